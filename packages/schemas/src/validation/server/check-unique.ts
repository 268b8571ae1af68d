import { isList, isMap, type Path, type Value, type ValueList, valueAt } from '@formwork/document';
import type { Schema } from '../../model/schema.ts';
import { listWords, nameOf } from '../../wording.ts';
import { type Check, refuseUnlessNative, removal } from './check.ts';

/** Equal values give equal text, whatever the order of their keys. */
function fingerprint(value: Value | undefined): string {
  if (isList(value)) return `[${value.map(fingerprint)}]`;
  if (!isMap(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${fingerprint(value[key])}`)}}`;
}

/** A `set` list holds no value twice, and a `map` list no key twice. */
export function checkUnique(list: ValueList, schema: Schema, path: Path, check: Check): void {
  const type = schema['x-kubernetes-list-type'];
  if (type !== 'set' && type !== 'map') return;
  const keys = schema['x-kubernetes-list-map-keys'] ?? [];
  const seen = new Map<string, number>();
  list.forEach((item, i) => {
    if (type === 'map' && !isMap(item)) return;
    const id = type === 'set' ? fingerprint(item) : keys.map((key) => fingerprint(valueAt(item, [key]))).join();
    const first = seen.get(id);
    if (first === undefined) {
      seen.set(id, i);
      return;
    }
    const here = [...path, i];
    const [name, other] = [nameOf(here), nameOf([...path, first])];
    if (type === 'set') {
      const quickFix = removal(here, 'Remove the repeat');
      refuseUnlessNative(check, 'duplicate-item', here, `${name} repeats ${other}. Remove one of them.`, quickFix);
    } else {
      const message = `${name} has the same ${listWords(keys, 'and')} as ${other}. Change or remove one of them.`;
      refuseUnlessNative(check, 'duplicate-item', here, message);
    }
  });
}
