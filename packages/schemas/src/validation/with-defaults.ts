import type { Value } from '@formwork/document';
import type { Schema } from '../model/schema.ts';
import type { Check } from './server/check.ts';
import { decode } from './server/decode.ts';

/** An object as the API server would store it: with its defaults, and without unknown fields. */
export function withDefaults(object: Value, schema: Schema): Value {
  const source: Check['source'] = { written: () => undefined, hideSecrets: (text) => text, isSecret: () => false };
  return decode(object, schema, { path: [], resource: true }, { source, native: false, findings: [] });
}
