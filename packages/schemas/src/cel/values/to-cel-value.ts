import { type CelList, type CelMap, type CelValue, celList, celMap, isCelMap } from '@bufbuild/cel';
import { isList, type Value, type ValueList, type ValueMap } from '@formwork/document';
import { childSchema, type Schema } from '../../model/schema.ts';
import { parseDurationField } from '../../syntax/parse-duration.ts';
import { keyedList } from './compare.ts';
import { opaqueType } from './opaque-type.ts';
import { durationOf, parseTimestamp, timestampOf } from './time.ts';

/** Stands for a string that does not parse as its format. It is an error only for a rule that reads it. */
const unreadable = opaqueType<string>('kubernetes.Unreadable', (format) => format);
const structs = new WeakMap<CelMap, Schema>();
const fromObject = new WeakSet<object>();
const converted = new WeakMap<object, { readonly schema: Schema | undefined; readonly result: CelValue }>();

/** An object with declared fields, as opposed to a map. */
export function isStruct(map: CelMap): boolean {
  return structs.has(map);
}

/** A field that the object's schema lacks, other than those that the server declares on every resource. */
export function isUndeclared(map: CelMap, field: string): boolean {
  const declared = structs.get(map)?.properties;
  return !!declared && !Object.hasOwn(declared, field) && !/^(apiVersion|kind|metadata|name|generateName)$/.test(field);
}

/** A list or map of the object, as opposed to one that a rule builds. */
export function isFromObject(collection: object): boolean {
  return fromObject.has(collection);
}

export function readable<T extends CelValue | undefined>(value: T): T {
  if (value && unreadable.holds(value)) throw new Error(`a value cannot be read as ${unreadable.unwrap(value)}`);
  return value;
}

function fromString(text: string, format: string | undefined): CelValue {
  const time = (nanos: bigint | undefined, wrap: (nanos: bigint) => CelValue): CelValue =>
    nanos === undefined ? unreadable.wrap(`a ${format}`) : wrap(nanos);
  switch (format) {
    case 'duration':
      return time(parseDurationField(text), durationOf);
    case 'date':
      return time(parseTimestamp(`${text}T00:00:00Z`), timestampOf);
    case 'date-time':
      return time(parseTimestamp(text), timestampOf);
    case 'byte':
      // The server checks the format against the standard alphabet, and then decodes with the URL-safe one.
      if (text.length % 4 > 0 || !/^[\w-]*={0,2}$/.test(text)) return unreadable.wrap('URL-safe base64');
      return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    default:
      return text;
  }
}

function fromList(list: ValueList, schema: Schema | undefined): CelList {
  const items = list.map((item) => toCelValue(item, schema?.items));
  const keys = schema?.['x-kubernetes-list-map-keys'] ?? [];
  switch (schema?.['x-kubernetes-list-type']) {
    case 'set':
      return keyedList(items, (item) => item);
    case 'map':
      return keyedList(items, (item) => (isCelMap(item) ? celList(keys.map((key) => item.get(key) ?? null)) : item));
    default:
      return celList(items);
  }
}

function fromMap(map: ValueMap, schema: Schema | undefined): CelMap {
  const entries = Object.entries(map).map(
    ([key, value]) => [key, toCelValue(value, childSchema(schema, key))] as const,
  );
  const result = celMap(new Map(entries));
  if (schema?.properties) structs.set(result, schema);
  return result;
}

/** A value as the server hands it to a rule. Lists and maps are converted once, however many rules see them. */
export function toCelValue(value: Value, schema: Schema | undefined): CelValue {
  if (typeof value === 'string')
    return schema?.['x-kubernetes-int-or-string'] ? value : fromString(value, schema?.format);
  if (typeof value === 'number' || typeof value === 'bigint') {
    return schema?.type === 'number' || !Number.isInteger(Number(value)) ? Number(value) : BigInt(value);
  }
  if (value === null || typeof value === 'boolean') return value;
  const known = converted.get(value);
  if (known && known.schema === schema) return known.result;
  const result = isList(value) ? fromList(value, schema) : fromMap(value, schema);
  converted.set(value, { schema, result });
  fromObject.add(result);
  return result;
}
