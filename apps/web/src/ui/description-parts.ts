export type DescriptionPart =
  | { readonly type: 'text' | 'code' | 'block'; readonly text: string }
  | { readonly type: 'link'; readonly text: string; readonly url: string };

// Every part is bounded, so that a description full of unclosed marks is still read in linear time.
const ADDRESS = String.raw`https?://(?:[^\s<>()[\]"'\x60{}\\…]|\([^\s<>()]{0,99}\)){1,2000}`;
const MARKED = new RegExp(
  [
    String.raw`\x60{3}(?:\w{0,20}\r?\n)?(?<block>[^\x60]{1,4000})\x60{3}`,
    String.raw`\x60(?<code>[^\x60]{1,300})\x60`,
    String.raw`(?<!!)\[(?<label>[^[\]]{1,200})\]\((?<target>${ADDRESS})\)`,
    String.raw`\b(?<bare>${ADDRESS})(?<![.,:;!?*])`,
  ].join('|'),
  'g',
);

/** Neither a user name nor a label that reads as an address may pass one site off as another. */
function link(address: string, label: string | undefined): DescriptionPart | undefined {
  const url = URL.parse(address);
  if (!url || url.username || url.password) return undefined;
  const text = label === undefined || label === address ? address : label.replaceAll('`', '');
  const mayMislead = text !== address && /\S\.\S/.test(text);
  return { type: 'link', text: mayMislead ? `${text} (${url.host})` : text, url: url.href };
}

/** Reads the code and the http(s) links in a description's Markdown. All else, HTML and images too, is text. */
export function descriptionParts(description: string): DescriptionPart[] {
  const parts: DescriptionPart[] = [];
  let end = 0;
  for (const { 0: whole, index, groups: { block, code, label, target, bare = '' } = {} } of description.matchAll(
    MARKED,
  )) {
    const part: DescriptionPart | undefined = block
      ? { type: 'block', text: block.trimEnd() }
      : code
        ? { type: 'code', text: code.replace(/\s+/g, ' ') }
        : link(target ?? bare, label);
    if (!part) continue;
    parts.push({ type: 'text', text: description.slice(end, index) }, part);
    end = index + whole.length;
  }
  parts.push({ type: 'text', text: description.slice(end) });
  return parts.filter(({ text }) => text);
}
