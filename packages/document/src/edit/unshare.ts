import { columnOf, matchAt } from '../lines.ts';
import { resolvePlain } from '../read/resolve-scalar.ts';
import { mergedEntry } from '../syntax/origin.ts';
import {
  childOf,
  childrenOf,
  descend,
  familyOf,
  isFlow,
  lineageOf,
  MERGE,
  type Node,
  nodeOf,
  parentOf,
  pathOf,
} from '../syntax/tree.ts';
import type { Edit, Splice, Value, ValueMap } from '../types.ts';
import { isMap, mapAt, valueAt } from '../values.ts';
import { writeScalar } from '../write/write-scalar.ts';
import { hasEntries, writeEntries, writeFlow } from '../write/write-yaml.ts';
import { type EditContext, insertion } from './edit-context.ts';
import { editorFor } from './plan-splices.ts';
import { replaceValue } from './replace-value.ts';

/**
 * One rewrite of anchors, aliases or merges that changes no value and helps an edit change only its own path.
 * Undefined when none is left.
 */
export type Unsharing = (context: EditContext, root: Value, edit: Edit) => Splice[] | undefined;

/**
 * Writes the edited path out where it comes through an alias or a merge key, and adds braces where a map lacks
 * them.
 */
export const ownThePath: Unsharing = (context, root, edit) => {
  const { tree } = context;
  let node: Node | undefined = nodeOf(tree, 0);
  for (const [depth, segment] of edit.path.entries()) {
    if (!node) break;
    const value = valueAt(root, edit.path.slice(0, depth)) ?? null;
    if (node.shape === 'alias')
      return isMap(value) && hasEntries(value) ? aliasToMerge(context, node) : replaceValue(context, node, value);
    if (node.shape === 'flow-map' && context.text[node.start] !== '{')
      return [insertion(node.start, '{'), insertion(node.end, '}')];
    const own: Node | undefined = childOf(tree, node, segment);
    if (mergedEntry(tree, node, segment)) {
      const dropsKey = depth === edit.path.length - 1 && (edit.op === 'remove' || edit.op === 'rename');
      if (dropsKey || (own && mergedEntry(tree, node, segment, own.id)))
        return inlineMerge(context, node, mapAt(value, []));
      if (!own) return override(context, node, mapAt(value, []), String(segment));
    }
    node = own;
  }
  return undefined;
};

/** Keeps the value of every other place that repeats, through an anchor, what the edit is about to change. */
export const pinOtherUses: Unsharing = (context, root, edit) => {
  const { tree } = context;
  const { node, depth } = descend(tree, edit.op === 'move' ? edit.path.slice(0, -1) : edit.path);
  const lineage = lineageOf(tree, node).map(({ id }) => id);
  const rewritesInside =
    depth >= edit.path.length - (edit.op === 'move' ? 1 : 0) && ['set', 'remove', 'move'].includes(edit.op);
  const writtenOut: Splice[] = [];
  for (const [id, target] of tree.aliases) {
    if (rewritesInside && edit.op !== 'move' && id >= node.id && id < node.after) continue;
    const level = lineage.indexOf(target);
    const underMerge = lineageOf(tree, nodeOf(tree, target)).find((above) => tree.names[above.id] === MERGE);
    const inside = rewritesInside && target > node.id && target < node.after;
    if (level < 0 && !inside && !(underMerge && lineage.includes(underMerge.parent))) continue;

    const alias = nodeOf(tree, id);
    const merge = lineageOf(tree, alias).find((above) => tree.names[above.id] === MERGE);
    if (!merge) {
      writtenOut.push(...replaceValue(context, alias, valueAt(root, pathOf(tree, alias)) ?? null));
      continue;
    }
    const map = nodeOf(tree, merge.parent);
    const value = mapAt(root, pathOf(tree, map));
    const key = level < 0 ? undefined : edit.path[level];
    const direct = merge.id === id || merge.id === alias.parent;
    const renamed = edit.op === 'rename' && level === edit.path.length - 1;
    if (!direct || renamed || typeof key !== 'string' || !Object.hasOwn(value, key))
      return inlineMerge(context, map, value);
    const own = childOf(tree, map, key);
    if (!own) return override(context, map, value, key);
    if (own.id < merge.id) return inlineMerge(context, map, value);
  }
  return writtenOut.length > 0 ? writtenOut : undefined;
};

/** A `|+` block takes in the blank lines below it, so it is quoted where an edit would bring it others. */
export const quoteOpenBlocks: Unsharing = (context, root, edit) => {
  const { text, tree, style } = context;
  const { node } = descend(tree, edit.path.slice(0, -1));
  const open = childrenOf(tree, node)
    .map(({ after }) => nodeOf(tree, after - 1))
    .find((last) => last.shape === 'block-scalar' && matchAt(/[|>]\d?\+/y, text, last.start));
  const quoting = { ...context, style: { ...style, blockScalars: false } };
  return open && replaceValue(quoting, open, valueAt(root, pathOf(tree, open)) ?? null);
};

/** `*base` becomes `<<: *base`, so that one key can differ and the rest stay shared. */
function aliasToMerge({ text, tree, style }: EditContext, alias: Node): Splice[] {
  const parent = parentOf(tree, alias);
  if (parent && isFlow(parent))
    return [insertion(alias.start, `{${style.padding}<<: `), insertion(alias.end, `${style.padding}}`)];
  if (tree.names[alias.id] === undefined || text.slice(alias.mark, alias.start).includes('\n'))
    return [insertion(alias.start, '<<: ')];
  return [
    { start: alias.mark, end: alias.start, text: `\n${' '.repeat(columnOf(text, alias.entry) + style.indent)}<<: ` },
  ];
}

/** The key is spelt as where it is merged from, since kubectl does not take `"9000"` to override `9000`. */
function override(context: EditContext, map: Node, value: ValueMap, key: string): Splice[] {
  const { text, tree, style } = context;
  const entries = { [key]: valueAt(value, [key]) ?? null };
  const splices = editorFor(map).add(context, map, familyOf(tree, map).ids.length, entries);
  const merged = mergedEntry(tree, map, key);
  const spelling = merged ? text.slice(merged.keyStart, merged.keyEnd) : key;
  if (!merged || typeof resolvePlain(spelling) === 'string') return splices;
  const asString = writeScalar(key, style, isFlow(map));
  return splices.map((splice) => ({ ...splice, text: splice.text.replace(asString, spelling) }));
}

/** Writes out what the last merge key of a map gives, once the keys that it overrides are gone. */
function inlineMerge(context: EditContext, map: Node, value: ValueMap): Splice[] {
  const { text, tree, style } = context;
  const { ids, byName, merges } = familyOf(tree, map);
  const remove = (id: number): Splice[] => editorFor(map).remove(context, map, ids.indexOf(id));
  for (const [name, id] of byName) {
    if (mergedEntry(tree, map, String(name), id)) return remove(id);
  }
  const merge = nodeOf(tree, merges.at(-1) as number);
  const given = Object.fromEntries(Object.entries(value).filter(([key]) => !byName.has(key)));
  if (!hasEntries(given)) return remove(merge.id);
  const written = isFlow(map)
    ? writeFlow(given, { ...style, padding: '' }, true).slice(1, -1)
    : writeEntries(given, columnOf(text, merge.entry), { ...style, blockScalars: false })
        .join('\n')
        .trimStart();
  return [{ start: merge.entry, end: merge.end, text: written }];
}
