import type { Node } from '../syntax/tree.ts';
import type { Value } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { Refusal } from './problems.ts';

/** As in kubectl, a merge overrides the keys above it, and the first map of a list wins. */
export function merge(map: Record<string, Value>, source: Value, node: Node): void {
  for (const part of isList(source) && node.shape !== 'alias' ? source.toReversed() : [source]) {
    if (!isMap(part)) {
      const message = 'A merge key ("<<") takes a map, an alias of a map, or a list of those.';
      throw new Refusal('unsupported-value', message, node.keyStart, node.keyEnd);
    }
    for (const [key, value] of Object.entries(part)) define(map, key, value);
  }
}

/** Assigning to `__proto__` would set the prototype. */
export function define(map: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
