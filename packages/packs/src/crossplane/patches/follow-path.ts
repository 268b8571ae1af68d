import type { Path } from '@formwork/document';
import { childSchema, type Schema } from '@formwork/schemas';
import { objectMetaSchema } from '@formwork/schemas/fields';
import { WILDCARD } from './field-path.ts';

/** Nothing is known of the value, so any path below it may exist. */
export const OPEN: Schema = {};

const TEXT: Schema = { type: 'string' };
const RESOURCE_FIELDS: Readonly<Record<string, Schema>> = { apiVersion: TEXT, kind: TEXT, metadata: objectMetaSchema };

/** The segment at index `at` does not exist in `parent`. */
export interface DeadEnd {
  readonly at: number;
  readonly parent: Schema;
}

/** A CRD says next to nothing of the three fields that every object has. */
export function asResource(schema: Schema): Schema {
  return { ...schema, properties: { ...schema.properties, ...RESOURCE_FIELDS } };
}

function step(parent: Schema, segment: string | number, expands: boolean): Schema | undefined {
  const isWildcard = expands && segment === WILDCARD;
  if (parent.type === 'array') return typeof segment === 'number' || isWildcard ? (parent.items ?? OPEN) : undefined;
  if (parent['x-kubernetes-int-or-string']) return undefined;
  if (parent.type === undefined) return childSchema(parent, String(segment)) ?? OPEN;
  if (parent.type !== 'object' || typeof segment === 'number') return undefined;
  const isOpen =
    isWildcard ||
    !parent.properties ||
    parent.additionalProperties === true ||
    parent['x-kubernetes-preserve-unknown-fields'] ||
    parent['x-formwork-unchecked'];
  const own = parent['x-kubernetes-embedded-resource'] ? asResource(parent) : parent;
  return childSchema(own, segment) ?? (isOpen ? OPEN : undefined);
}

/** The schema at the end of a field path, or where the path leaves the schema. */
export function followPath(root: Schema, path: Path, expands = false): Schema | DeadEnd {
  let schema = root;
  for (const [at, segment] of path.entries()) {
    const next = step(schema, segment, expands);
    if (!next) return { at, parent: schema };
    schema = next;
  }
  return schema;
}

/** Open where there is no path, or it leads nowhere. */
export function schemaAt(root: Schema, path: Path | undefined, expands = false): Schema {
  const end = path ? followPath(root, path, expands) : OPEN;
  return 'at' in end ? OPEN : end;
}
