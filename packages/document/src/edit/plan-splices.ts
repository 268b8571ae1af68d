import { childrenOf, descend, familyOf, isFlow, isListNode, type Node, nodeOf, parentOf } from '../syntax/tree.ts';
import type { Path, Splice, Value } from '../types.ts';
import { isList, withValueAt } from '../values.ts';
import { writeScalar } from '../write/write-scalar.ts';
import { blockEntries } from './block-entries.ts';
import { type EditContext, EditRefusal, type EntryEditor, type SingleEdit } from './edit-context.ts';
import { flowEntries } from './flow-entries.ts';
import { type Manner, replaceValue } from './replace-value.ts';

export function editorFor(collection: Node): EntryEditor {
  return isFlow(collection) ? flowEntries : blockEntries;
}

/** The splices for an edit that suits the document's value, and whose path crosses no alias or merge key. */
export function planSplices(context: EditContext, edit: SingleEdit, manner: Manner): Splice[] {
  const { tree } = context;
  const { node, depth } = descend(tree, edit.path);
  const parent = parentOf(tree, node) ?? node;
  if (depth < edit.path.length) {
    return edit.op === 'set' || edit.op === 'insert' ? create(context, node, edit.path, depth, edit.value) : [];
  }
  if (edit.op === 'set') return replaceValue(context, node, edit.value, manner);
  const index = familyOf(tree, parent).ids.indexOf(node.id);
  switch (edit.op) {
    case 'insert':
      return addEntries(context, parent, index, [edit.value]);
    case 'remove':
      return editorFor(parent).remove(context, parent, index);
    case 'move':
      return editorFor(parent).move(context, parent, index, indexOfEntry(context, parent, edit.to));
    case 'duplicate':
      return editorFor(parent).duplicate(context, parent, index);
    case 'rename':
      return [rename(context, node, edit.key)];
  }
}

function indexOfEntry({ tree }: EditContext, collection: Node, segment: number | string): number {
  if (typeof segment === 'number') return segment;
  const index = familyOf(tree, collection).ids.findIndex((id) => tree.names[id] === segment);
  if (index < 0)
    throw new EditRefusal(`${JSON.stringify(segment)} is not written in this map, so nothing can take its place.`);
  return index;
}

/** Writes the part of the path that is missing below `holder`. */
function create(context: EditContext, holder: Node, path: Path, depth: number, value: Value): Splice[] {
  const entries = withValueAt(undefined, path.slice(depth), value);
  const { ids } = familyOf(context.tree, holder);
  if (ids.length === 0) return replaceValue(context, holder, entries);
  const index = isListNode(holder)
    ? ids.length
    : placeForKey(context, holder, path.slice(0, depth), String(path[depth]));
  return addEntries(context, holder, index, entries);
}

/** A new string is quoted like the list's items, if all are quoted and some need not be. */
function addEntries(context: EditContext, collection: Node, index: number, entries: Value): Splice[] {
  const { text, tree, style } = context;
  const items = isList(entries) && typeof entries[0] === 'string' ? childrenOf(tree, collection) : [];
  const quote = items[0] && text[items[0].start];
  const isChosen = ({ start, end }: Node): boolean => {
    const inside = text.slice(start + 1, end - 1);
    return !inside.includes('\\') && writeScalar(inside, style, isFlow(collection)) === inside;
  };
  const follows =
    (quote === '"' || quote === "'") && items.every(({ start }) => text[start] === quote) && items.some(isChosen);
  const styled = follows ? ({ ...context, style: { ...style, alwaysQuote: quote } } as const) : context;
  return editorFor(collection).add(styled, collection, index, entries);
}

const ROOT_ORDER = ['apiVersion', 'kind', 'metadata'];
const METADATA_ORDER = ['name', 'namespace'];

/** A new key follows the last written one that the order puts before it. One that has no place in it goes last. */
function placeForKey({ tree, keyOrder }: EditContext, map: Node, mapPath: Path, key: string): number {
  const { ids, merges } = familyOf(tree, map);
  const atRoot = mapPath.length === 0 || (mapPath.length === 2 && mapPath[0] === 'items');
  const first = atRoot ? ROOT_ORDER : mapPath.at(-1) === 'metadata' ? METADATA_ORDER : [];
  const order = [...first, ...(keyOrder?.(mapPath) ?? [])];
  // Above a merge key, the new key could be overridden.
  if (!order.includes(key) || merges.length > 0) return ids.length;
  const earlier = new Set<unknown>(order.slice(0, order.indexOf(key)));
  return ids.findLastIndex((id) => earlier.has(tree.names[id])) + 1;
}

function rename({ text, tree, style }: EditContext, entry: Node, key: string): Splice {
  const inFlow = isFlow(nodeOf(tree, entry.parent));
  const first = text[entry.keyStart];
  const name = String(tree.names[entry.id]);
  // The old key's quotes carry over only if it did not need them.
  const chosen = (first === '"' || first === "'") && writeScalar(name, style, inFlow) === name;
  const written = writeScalar(key, style, inFlow, chosen ? first : undefined);
  return { start: entry.keyStart, end: entry.keyEnd, text: written };
}
