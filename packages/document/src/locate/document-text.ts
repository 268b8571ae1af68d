import { columnOf, indentOf, lineBreakOf, withLineBreaks } from '../lines.ts';
import { layoutOf } from '../read/parse-file.ts';
import { parseValue } from '../read/parse-value.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { descend, isFlow, parentOf, type Tree } from '../syntax/tree.ts';
import type { ParsedFile, Path } from '../types.ts';
import { equal, mapAt } from '../values.ts';
import { toYaml } from '../write/write-yaml.ts';

/** One resource as text that stands alone, with its comments. It ends with a line break. */
export function documentText(file: ParsedFile, index: number): string {
  const home = layoutOf(file).homes[index];
  if (!home) return '';
  const lineBreak = lineBreakOf(file.text);
  const { chunk, prefix } = home;
  if (prefix.length === 0) return chunk.text.endsWith('\n') ? chunk.text : chunk.text + lineBreak;

  const value = file.documents[index]?.content.value ?? null;
  const tree = chunk.tree();
  const written = mapAt(chunk.content.value, prefix);
  const inherited = Object.entries(mapAt(value, [])).filter(([key]) => !Object.hasOwn(written, key));
  const text =
    (inherited.length > 0 ? toYaml(Object.fromEntries(inherited)) : '') + (tree ? dedentItem(tree, prefix) : '');
  // Some items do not read the same on their own, such as one that uses an anchor outside it.
  const read = parseValue(text);
  return withLineBreaks(read.ok && equal(read.value, value) ? text : toYaml(value), lineBreak);
}

function dedentItem(tree: Tree, path: Path): string {
  const { text } = tree;
  const { node, depth } = descend(tree, path);
  const list = parentOf(tree, node);
  if (!list || depth < path.length) return '';
  if (isFlow(list)) return `${dedent(text.slice(node.start, node.end), indentOf(text, node.start).length)}\n`;
  const { start, end } = linesOfEntry(tree, list, Number(path.at(-1)));
  const undashed = `${text.slice(start, node.entry)} ${text.slice(node.mark, end)}`.replace(/^ *\r?\n/, '');
  return dedent(undashed.endsWith('\n') ? undashed : `${undashed}\n`, columnOf(text, node.start));
}

function dedent(text: string, columns: number): string {
  return text.replace(new RegExp(`^[ \\t]{0,${columns}}`, 'gm'), '');
}
