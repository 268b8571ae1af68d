import { memoize } from '../memoize.ts';
import type { Schema } from '../model/schema.ts';

/** Asks whether a schema, or any below it, passes a test. Each schema is looked at once. */
function anywhere(test: (schema: Schema) => boolean): (schema: Schema) => boolean {
  const holds = memoize((schema: Schema): boolean => {
    const below = [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})];
    return test(schema) || below.some((child) => typeof child === 'object' && holds(child));
  });
  return holds;
}

export const holdsRules = anywhere((schema) => Boolean(schema['x-kubernetes-validations']?.length));

/** Values whose type the server cannot tell until it runs a rule. */
export const holdsLooseTypes = anywhere((schema) =>
  Boolean(!schema.type || schema.nullable || schema['x-kubernetes-int-or-string']),
);
