import { defineKey, isList, isMap, type Path, type Value, type ValueMap } from '@formwork/document';
import { objectMetaSchema } from '../../fields/index.ts';
import { memoize } from '../../memoize.ts';
import type { Schema } from '../../model/schema.ts';
import { nameOf } from '../../wording.ts';
import { aside, type Check, removal, warn } from './check.ts';
import { refuseUnknownField } from './unknown-field.ts';

const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata'];

/** What the server holds for `additionalProperties: true` or missing `items`: any scalar, but no field below. */
const FIELDLESS: Schema = { nullable: true };

interface Place {
  readonly path: Path;
  /** The schema of the map that holds this value. */
  readonly parent?: Schema;
  /** Inside a list that keeps unknown fields. */
  readonly open?: boolean;
  /** A whole object, whose `apiVersion`, `kind` and `metadata` need no schema. */
  readonly resource?: boolean;
}

export function propertyOf(schema: Schema, key: string): Schema | undefined {
  const { properties, additionalProperties } = schema;
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return additionalProperties === true ? FIELDLESS : additionalProperties || undefined;
}

/** A copy as the API server would hold it: unknown fields reported and dropped, nulls pruned, defaults filled in. */
export function decode(value: Value, schema: Schema, place: Place, check: Check): Value {
  if (typeof value !== 'object') return value;
  const open = place.open || schema['x-kubernetes-preserve-unknown-fields'] || schema['x-formwork-unchecked'];
  const type = schema['x-kubernetes-int-or-string'] ? 'string' : schema.type;
  // A value of the wrong type earns one finding for that, rather than one for each field in it.
  if (isMap(value) && (type ?? 'object') === 'object') return decodeMap(value, schema, place, Boolean(open), check);
  if (!isList(value) || (type ?? 'array') !== 'array' || (open && !schema.items)) return value;
  const { items = FIELDLESS } = schema;
  return value.map((item, i) => {
    const itemPlace = { path: [...place.path, i], parent: place.parent, open };
    return item === null && !items.nullable ? defaultOf(items, check) : decode(item, items, itemPlace, check);
  });
}

function decodeMap(map: ValueMap, schema: Schema, place: Place, open: boolean, check: Check): ValueMap {
  const resource = place.resource || schema['x-kubernetes-embedded-resource'];
  const decoded: Record<string, Value> = {};
  for (const key of Object.keys(map)) {
    const value = map[key] as Value;
    const path = [...place.path, key];
    const field = propertyOf(schema, key);
    if (resource && RESOURCE_FIELDS.includes(key)) {
      if (value !== null) defineKey(decoded, key, isMap(value) ? withoutUnsetFields(value) : value);
    } else if (!field) {
      if (open) defineKey(decoded, key, value);
      else
        refuseUnknownField(check, path, { map, schema, parent: place.parent, more: resource ? RESOURCE_FIELDS : [] });
    } else if (value !== null || field.nullable || (check.native && field === schema.additionalProperties)) {
      // Go keeps a map's null entry, with its zero value.
      defineKey(decoded, key, decode(value, field, { path, parent: schema }, check));
    } else {
      if (field.default !== undefined) defineKey(decoded, key, defaultOf(field, check));
      if (!check.native) warnOfNull(check, path, field);
    }
  }
  for (const [key, field] of defaultedFields(schema)) {
    if (!Object.hasOwn(decoded, key)) defineKey(decoded, key, defaultOf(field, check));
  }
  return decoded;
}

/** Go decodes `metadata` first, and leaves out each of its fields that is null. */
function withoutUnsetFields(metadata: ValueMap): ValueMap {
  if (!Object.values(metadata).includes(null)) return metadata;
  const entries = Object.entries(metadata);
  return Object.fromEntries(entries.filter(([key, value]) => value !== null || !propertyOf(objectMetaSchema, key)));
}

function warnOfNull(check: Check, path: Path, field: Schema): void {
  const fate = field.default === undefined ? 'drops it' : 'uses the default';
  const message = `${nameOf(path)} has no value. A create ${fate}, and server-side apply refuses it. Give it a value or remove it.`;
  warn(check, 'pruned-null', path, message, removal(path, `Remove ${nameOf(path)}`));
}

function defaultOf(schema: Schema, check: Check): Value {
  return decode(schema.default ?? null, schema, { path: [] }, aside(check));
}

const defaultedFields = memoize((schema: Schema): [string, Schema][] =>
  Object.entries(schema.properties ?? {}).filter(([, field]) => field.default !== undefined),
);
