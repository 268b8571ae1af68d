import type { Path } from '@formwork/document';
import { LIST_KEYS, LIST_TYPE, MAP_TYPE } from '../model/extensions.ts';
import type { Schema } from '../model/schema.ts';
import { type Check, refuse } from '../validation/server/check.ts';
import { quote } from '../wording.ts';
import type { Site } from './sites.ts';

function keyProblem(key: string, { properties = {}, required = [] }: Schema): string | undefined {
  const field = Object.hasOwn(properties, key) ? properties[key] : undefined;
  if (!field) return `The items have no field ${quote(key)}. Add it, or correct the key.`;
  if (field.type === 'object' || field.type === 'array') return 'A key cannot be an object or a list.';
  if (field.nullable) return 'A key cannot be nullable.';
  const isCertain = required.includes(key) || field.default !== undefined;
  return isCertain ? undefined : `Every item needs its key. Make ${quote(key)} required, or give it a default.`;
}

function checkKeys(keys: readonly string[], items: Schema, path: Path, check: Check): void {
  const seen = new Set<string>();
  for (const [i, key] of keys.entries()) {
    const problem = seen.has(key) ? 'This key is listed already.' : keyProblem(key, items);
    if (problem) refuse(check, 'not-structural', [...path, LIST_KEYS, i], problem);
    seen.add(key);
  }
}

export function checkListType({ schema, path }: Site, check: Check): void {
  const { type, items, [LIST_TYPE]: listType, [LIST_KEYS]: keys = [] } = schema;
  const say = (steps: Path, message: string): void => refuse(check, 'not-structural', [...path, ...steps], message);
  if (listType && type !== 'array') say([LIST_TYPE], 'Only an array has a list type.');
  else if ((listType === 'map') !== keys.length > 0) {
    say([LIST_KEYS], `${LIST_TYPE}: map and its keys go together. Give both or neither.`);
  }
  if (!items || !listType || listType === 'atomic') return;
  if (items.nullable) say(['items', 'nullable'], `The items of a ${listType} list cannot be nullable.`);
  if (listType === 'map') {
    if (items.type === 'object') checkKeys(keys, items, path, check);
    else say(['items', 'type'], 'The items of a map list must be objects.');
  } else if (items.type === 'object' && items[MAP_TYPE] !== 'atomic') {
    say(['items', MAP_TYPE], `Objects in a set need ${MAP_TYPE}: atomic. Add that, or make this a map list.`);
  } else if (items.type === 'array' && (items[LIST_TYPE] ?? 'atomic') !== 'atomic') {
    say(['items', LIST_TYPE], 'Lists in a set must be atomic.');
  }
}
