// The body cannot hold a dash, so a run of unclosed headers is still read in linear time.
const BLOCK = /^-----BEGIN ([A-Z0-9 ]+)-----[ \t\r]*\n([^-]*)-----END \1-----[ \t\r]*$/gm;

function fromBase64(text: string): string | undefined {
  try {
    return atob(text);
  } catch {
    return undefined;
  }
}

/** The PEM blocks in a base64 field. Text around them is passed over, as Go does. */
export function pemBlocks(field: string): { label: string; der: Uint8Array }[] {
  return [...(fromBase64(field) ?? '').matchAll(BLOCK)].flatMap(([, label = '', body = '']) => {
    const binary = fromBase64(body);
    return binary ? [{ label, der: Uint8Array.from(binary, (character) => character.charCodeAt(0)) }] : [];
  });
}
