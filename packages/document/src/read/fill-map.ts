import type { Node } from '../syntax/tree.ts';
import type { Value, ValueMap } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { Refusal } from './problems.ts';

/** The maps that a merge key gives, in the order to copy them: as in kubectl, the first of a list wins. */
export function mergedMaps(source: Value, node: Node): ValueMap[] {
  return (isList(source) && node.shape !== 'alias' ? source.toReversed() : [source]).map((part) => {
    if (isMap(part)) return part;
    const message = 'A merge key ("<<") takes a map, an alias of a map, or a list of those.';
    throw new Refusal('unsupported-value', message, node.keyStart, node.keyEnd);
  });
}

/** The keys that YAML reads as numbers or booleans. To kubectl, `9000` and `"9000"` differ until it writes JSON. */
export class TypedKeys {
  private readonly byMap = new Map<ValueMap, Set<string>>();

  has(map: ValueMap, name: string): boolean {
    return this.byMap.get(map)?.has(name) ?? false;
  }

  /** Call it before the key is defined. Throws where the map has the same name with the other type. */
  note(map: ValueMap, name: string, typed: boolean, entry: Node): void {
    if (Object.hasOwn(map, name) && typed !== this.has(map, name)) {
      const message = `The key ${JSON.stringify(name.slice(0, 80))} is in this map both with and without quotes, once through "<<", so kubectl would pick either value at random. Write it the same way in both places.`;
      throw new Refusal('duplicate-key', message, entry.keyStart, entry.keyEnd);
    }
    if (typed) this.byMap.set(map, (this.byMap.get(map) ?? new Set<string>()).add(name));
  }
}
