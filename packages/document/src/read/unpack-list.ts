import { childOf, childrenOf, nodeOf } from '../syntax/tree.ts';
import type { Path, Range, Value, ValueList } from '../types.ts';
import { isList, isMap, stringAt, valueAt } from '../values.ts';
import type { Chunk } from './read-chunk.ts';

/** A resource inside a chunk. */
export interface Item extends Range {
  readonly path: Path;
  readonly value: Value;
}

/** kubectl takes any object with a list of `items` for a `List`, whatever its kind. */
export function listItems(value: Value | undefined): ValueList | undefined {
  const kind = stringAt(value, ['kind']);
  const items = valueAt(value, ['items']);
  if (kind === undefined) return undefined;
  if (kind.endsWith('List') && (items === null || isList(items))) return items ?? [];
  // In other kinds, an empty or half-typed `items` is left as a field, or the document would vanish.
  return isList(items) && items.length > 0 && items.every(isMap) ? items : undefined;
}

export function unpackList(chunk: Chunk, items: ValueList): Item[] {
  const tree = chunk.tree();
  const list = tree && childOf(tree, nodeOf(tree, 0), 'items');
  const nodes = tree && list ? childrenOf(tree, list) : [];
  return items.map((item, index) => {
    const { start, end } = nodes[index] ?? list ?? { start: 0, end: chunk.text.length };
    return { start, end, path: ['items', index], value: withInheritedType(item, chunk.content.value) };
  });
}

/** The items of a typed list, such as `IssuerList`, may leave their type to the list. */
function withInheritedType(item: Value, list: Value | undefined): Value {
  const kind = stringAt(list, ['kind'])?.replace(/List$/, '');
  if (!isMap(item) || !kind || item.kind !== undefined || item.apiVersion !== undefined) return item;
  return { apiVersion: stringAt(list, ['apiVersion']) ?? '', kind, ...item };
}
