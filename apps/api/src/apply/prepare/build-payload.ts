import { isMap, mapAt, type ValueMap, valueAt } from '@formwork/document';
import type { ObjectRef } from '../../contract/apply.ts';
import { withoutServerMetadata } from '../fields/editable.ts';
import { withoutPaths } from '../fields/replace-paths.ts';
import { Unsendable } from '../report/refusal.ts';

/** What is sent for a document: no server fields, the destination's name and namespace, and a Secret's values as `data`. */
export function buildPayload(object: ValueMap, { name, namespace }: ObjectRef): ValueMap {
  const exported = valueAt(object, ['metadata', 'uid']) !== undefined;
  const own = withoutPaths(withoutServerMetadata(object), [
    ['metadata', 'namespace'],
    ...(exported ? [['status']] : []),
  ]);
  const payload = { ...own, metadata: { ...mapAt(own, ['metadata']), name, ...(namespace && { namespace }) } };
  return isSecret(object) ? encodeStringData(payload) : payload;
}

/** The server would quote the value in its refusal, or take a null for an empty value. */
export function checkSecretValues(object: ValueMap): void {
  if (!isSecret(object)) return;
  for (const field of ['data', 'stringData']) {
    const entries = valueAt(object, [field]) ?? {};
    if (!isMap(entries)) throw new Unsendable('invalid', [field], `${field} must be a map of keys to values.`);
    for (const [key, value] of Object.entries(entries)) {
      if (typeof value === 'string') continue;
      const advice = value === null ? 'Enter a value or remove the key.' : 'Put it in quotes.';
      throw new Unsendable('invalid', [field, key], `A Secret's value must be a string. ${advice}`);
    }
  }
}

export function isSecret(object: ValueMap): boolean {
  return object.apiVersion === 'v1' && object.kind === 'Secret';
}

/** The server never stores `stringData`, so a key that was applied there could not be removed by applying again. */
function encodeStringData(secret: ValueMap): ValueMap {
  const encoded = Object.entries(mapAt(secret, ['stringData'])).map(([key, value]) => [
    key,
    typeof value === 'string' ? Buffer.from(value).toString('base64') : value,
  ]);
  const rest = withoutPaths(secret, [['stringData']]);
  return encoded.length > 0 ? { ...rest, data: { ...mapAt(secret, ['data']), ...Object.fromEntries(encoded) } } : rest;
}
