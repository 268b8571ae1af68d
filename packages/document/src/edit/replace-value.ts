import { columnOf, indentOf, lineEnd, matchAt, nextLine, startsLine } from '../lines.ts';
import { isBlockCollection, isFlow, type Node, parentOf } from '../syntax/tree.ts';
import type { Splice, Value } from '../types.ts';
import type { Style } from '../write/style.ts';
import { writeJson } from '../write/write-json.ts';
import { writeBlockScalar, writeScalar } from '../write/write-scalar.ts';
import { hasEntries, writeAfterMark, writeEntries, writeFlow, writeRoot } from '../write/write-yaml.ts';
import type { EditContext } from './edit-context.ts';

/** How the author chose to write a string: in which quotes, or as which kind of block. Undefined for no choice. */
export type Manner = Style['quote'] | '|' | '>' | undefined;

export function mannerOf(text: string, node: Node): Manner {
  // An empty string has to be quoted, so its quotes say nothing of the author's style.
  const chosen = node.shape === 'block-scalar' || (node.shape === 'quoted' && node.end - node.start > 2);
  return chosen ? (text[node.start] as Manner) : undefined;
}

/** Writes a value in place of a node. The entry keeps its key, its anchor and the comment on its line. */
export function replaceValue(context: EditContext, node: Node, value: Value, manner?: Manner): Splice[] {
  const { text, tree, style } = context;
  const parent = parentOf(tree, node);
  // A lone `{}` on its line is only how an empty map is written, and no choice of style.
  const isBare = node.after === node.id + 1 && columnOf(text, node.start) === 0;
  if (parent ? isFlow(parent) : isFlow(node) && hasEntries(value) && !isBare)
    return [replaceInFlow(context, node, value, manner)];
  if (style.json !== undefined) return [replaceInFlow(context, node, value, manner)];
  if (parent) return replaceInBlock(context, node, value, manner);
  return [{ start: node.lead - columnOf(text, node.lead), end: node.end, text: writeRoot(value, style).join('\n') }];
}

/** A value for a place in a flow collection. JSON that is spread over lines stays so. */
export function writeInFlow({ text, style }: EditContext, value: Value, at: number, spread: boolean): string {
  return style.json && spread ? writeJson(value, style.json, indentOf(text, at)) : writeFlow(value, style, true);
}

function replaceInFlow(context: EditContext, node: Node, value: Value, manner: Manner): Splice {
  const { text, tree, style } = context;
  const quote = manner === '"' || manner === "'" ? manner : undefined;
  const written =
    typeof value === 'string'
      ? writeScalar(value, style, true, quote)
      : writeInFlow(context, value, node.start, startsLine(text, node.entry));
  const keyed = tree.names[node.id] !== undefined;
  const colon = keyed && node.mark === node.keyEnd ? ':' : '';
  const space = keyed && node.shape === 'empty' && node.lead === node.start ? ' ' : '';
  return { start: node.lead, end: node.end, text: colon + space + `${anchorOf(text, node)} `.trimStart() + written };
}

function anchorOf(text: string, node: Node): string {
  return matchAt(/(?:!\S*\s+)?&[\w-]+/y, text, node.lead).replace(/^!\S*\s+/, '');
}

function replaceInBlock(context: EditContext, node: Node, value: Value, manner: Manner): Splice[] {
  const { text } = context;
  const anchor = node.lead < node.start ? anchorOf(text, node) : '';
  const [head = '', ...body] = writeLines(context, node, value, manner, anchor !== '');
  const lines = body.map((line) => `\n${line}`).join('');
  const inline = !isBlockCollection(node) && node.shape !== 'block-scalar';
  if (inline && node.shape !== 'empty' && body.length === 0) {
    return [{ start: node.lead, end: node.end, text: (anchor + head).trimStart() }];
  }
  const markLineEnd = lineEnd(text, node.mark);
  const onMarkLine = node.start <= markLineEnd;
  // The spaces that align a value with its neighbours are kept.
  const opening = ((anchor && ` ${anchor}`) + head).replace(/^ /, () => {
    return onMarkLine && node.shape !== 'empty' && !hasEntries(value) ? text.slice(node.mark, node.lead) : ' ';
  });
  const end = lineEnd(text, node.end);
  let comment = /(?:^|[ \t]+)#.*/.exec(text.slice(node.mark, Math.min(node.start, markLineEnd)))?.[0] ?? '';
  if (inline) comment += text.slice(node.end, end);
  else if (node.shape === 'block-scalar') comment += matchAt(/[^\r\n]*/y, text, node.start).replace(/^[|>][-+\d]*/, '');
  return [
    { start: node.mark, end, text: opening + (comment.includes('#') ? comment.replace(/^#/, ' #') : '') + lines },
  ];
}

function writeLines(context: EditContext, node: Node, value: Value, manner: Manner, anchored: boolean): string[] {
  const { text, tree, style } = context;
  const column = columnOf(text, node.entry);
  const isItem = tree.names[node.id] === undefined;
  if (typeof value === 'string') {
    const wantsBlock = style.blockScalars && (manner === '|' || manner === '>' || value.includes('\n'));
    const [header, ...body] = (wantsBlock && writeBlockScalar(value, column, blockStep(context, node, column))) || [];
    // Folding changes nothing in a single line, so that one can keep its `>`.
    if (header) return [` ${manner === '>' && body.length === 1 ? header.replace('|', '>') : header}`, ...body];
    return [` ${writeScalar(value, style, false, manner === '"' || manner === "'" ? manner : undefined)}`];
  }
  if (isFlow(node) && node.after > node.id + 1) return [` ${writeFlow(value, style, false)}`];
  // On the dash's line, an anchor would belong to the first key instead.
  if (anchored && isItem && hasEntries(value)) return ['', ...writeEntries(value, column + 2, style)];
  return writeAfterMark(value, column, isItem, style);
}

/** How much deeper than its entry a block's text stands: as before, where it was a block already. */
function blockStep({ text, tree, style }: EditContext, node: Node, column: number): number {
  const usual = tree.names[node.id] === undefined ? 2 : style.indent;
  if (node.shape !== 'block-scalar') return usual;
  const stated = /\d/.exec(matchAt(/[|>][-+\d]*/y, text, node.start));
  if (stated) return Number(stated[0]);
  const first = /^( *)\S/m.exec(text.slice(nextLine(text, node.start), node.end));
  return first?.[1] ? first[1].length - column : usual;
}
