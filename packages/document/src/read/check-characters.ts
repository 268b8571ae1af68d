import { columnOf, lineEnd } from '../lines.ts';
import { isFlow, lineageOf, nodeBefore, parentOf, type Tree } from '../syntax/tree.ts';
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
