/** The bytes as text, or undefined if editing them in a text box could change any. */
export function asEditableText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const mixesLineEnds = text.includes('\r') && /\r(?!\n)|(?<!\r)\n/.test(text);
  return mixesLineEnds || /\ufffd|[^\P{Cc}\t\r\n]/u.test(text) ? undefined : text;
}
