// Checks for YAML that js-yaml accepts but kubectl's older parser refuses.
import { SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { columnOf, lineEnd, lineStart, matchAt } from '../lines.ts';
import { isFlow, lineageOf, type Node, nodeBefore, parentOf, type Tree } from '../syntax/tree.ts';
import { MESSAGES, Refusal } from './problems.ts';

/** kubectl refuses these anywhere in YAML, even in quotes and comments. */
export function checkControlCharacters(text: string): void {
  const at = text.search(/[^\t\n\r -~\u0085\u00A0-\uFFFD]/);
  if (at < 0) return;
  const code = text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0');
  const message = `YAML does not allow the invisible character U+${code} here. Remove it, or write it as \\u${code} in double quotes.`;
  throw new Refusal('syntax', message, at, at + 1);
}

/** kubectl also refuses a tab that opens a blank line, a comment or a value, which YAML 1.2 allows. */
export function checkTabs(tree: Tree): void {
  const { text } = tree;
  if (!text.includes('\t')) return;
  for (const match of text.matchAll(/^ *(?:- *)?\t/gm)) {
    const tab = match.index + match[0].length - 1;
    const node = nodeBefore(tree, tab);
    const inScalar = node.start <= tab && tab < node.end && node.shape !== 'map' && node.shape !== 'list';
    if (inScalar || lineageOf(tree, node).some((above) => isFlow(above) && above.start < tab && tab < above.end))
      continue;
    // White space after an unquoted value is read with the value, where a tab passes if it is indented far enough.
    const trailsPlain = node.shape === 'plain' && node.end <= tab && text.slice(node.end, tab).trim() === '';
    if (trailsPlain && columnOf(text, tab) > columnOf(text, parentOf(tree, node)?.start ?? 0)) continue;
    throw new Refusal('tab-indent', MESSAGES.tab, match.index, lineEnd(text, tab));
  }
}

/** Escapes, and symbols in unquoted values, that kubectl does not know. */
export function checkScalarDialect(text: string, event: ScalarEvent, inFlow: boolean): void {
  const { valueStart, valueEnd, style } = event;
  if (inFlow && style === SCALAR_STYLE.PLAIN && /\?|^:/.test(text.slice(valueStart, valueEnd))) {
    const message = 'Inside [ ] or { }, kubectl needs quotes around a value that holds "?" or starts with ":".';
    throw new Refusal('syntax', message, valueStart, valueEnd);
  }
  if (
    event.indent >= 0 &&
    matchAt(/[ \r\n]*\t/y, text, valueStart) &&
    !/[|>][-+]?\d/.test(text.slice(lineStart(text, valueStart - 1), valueStart))
  ) {
    const message =
      'kubectl cannot find the indentation of a block whose text starts with a tab. Use spaces, or state it, as in "|2".';
    throw new Refusal('tab-indent', message, valueStart, lineEnd(text, valueStart));
  }
  if (event.fast || style !== SCALAR_STYLE.DOUBLE_QUOTED) return;
  for (const { 1: refused, index } of text.slice(valueStart, valueEnd).matchAll(/\\(?:(\/|u[dD][89a-fA-F])|.)/g)) {
    if (!refused) continue;
    const message = 'kubectl takes this escape in JSON but not in YAML. Write the character itself.';
    throw new Refusal('syntax', message, valueStart + index, valueStart + index + 2);
  }
}

/** A key fits on one line, and in a block it opens that line. After an unclosed quote, one often does not. */
export function checkKeyPlace(text: string, entry: Node, map: Node): void {
  let before = entry.entry;
  while (' \t-?:'.includes(text[before - 1] ?? '\n')) before--;
  const opensLine = before === 0 || text[before - 1] === '\n' || text[before - 1] === '\r';
  const spansLines = text[entry.entry] !== '?' && text.slice(entry.entry, entry.mark).includes('\n');
  if (spansLines || (map.shape === 'map' && !opensLine)) {
    throw new Refusal('syntax', MESSAGES.misplaced, entry.entry, lineEnd(text, entry.entry));
  }
}

export function refuseKey(text: string, { start, end }: Node): Refusal {
  if (text.startsWith('{{', start - 1)) return new Refusal('helm-template', MESSAGES.helm, start - 1, end + 1);
  if (text.startsWith('{{', start)) return new Refusal('helm-template', MESSAGES.helm, start, end);
  const message = 'kubectl cannot make a key of null, a map, a list or a huge number. If it is text, put it in quotes.';
  return new Refusal('unsupported-value', message, start, end);
}
