import { createHash } from 'node:crypto';
import { isMap, sortKeys, stringAt, toJson, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { Pack } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import type { Receipt } from '../../contract/apply.ts';
import { bookkeepingPaths, editable } from '../fields/editable.ts';
import { type OwnedField, ownedFields } from '../fields/managed-fields.ts';
import { withoutPaths } from '../fields/replace-paths.ts';
import { withoutSecretValues } from '../report/hide-secrets.ts';

const FIELD_DIGEST_LENGTH = 8;

export function digestOf(value: Value): string {
  return createHash('sha256').update(toJson(value)).digest('base64url');
}

export function uidOf(live: ValueMap): string {
  return stringAt(live, ['metadata', 'uid']) ?? '';
}

/**
 * A hash of the cluster, the UID and the content. A hash of a weak password could be guessed from browser storage,
 * so Secret values stay out, and the server's change counter is hashed instead.
 */
export function contentDigest(cluster: string, live: ValueMap, packs: readonly Pack[]): string {
  const content = editable(withoutPaths(live, bookkeepingPaths(live)));
  const counter = valueAt(live, ['metadata', 'generation']) ?? valueAt(live, ['metadata', 'resourceVersion']) ?? null;
  const metadata = Object.entries(isMap(content.metadata) ? content.metadata : {}).filter(
    ([, value]) => typeof value !== 'object' || Object.keys(value ?? {}).length > 0,
  );
  const masked = withoutSecretValues({ ...content, metadata: Object.fromEntries(metadata) }, packs);
  return digestOf([cluster, uidOf(live), sortKeys(masked), secretPaths(content, packs).length > 0 ? counter : null]);
}

/** `inDocument` picks the fields that the user's document has. */
export function receiptFor(
  cluster: string,
  live: ValueMap,
  inDocument: (field: OwnedField) => boolean,
  packs: readonly Pack[],
): Receipt {
  const fields = [...ownedFields(live).values()].filter(inDocument).map(fieldDigest).join('');
  return { uid: uidOf(live), digest: contentDigest(cluster, live, packs), fields };
}

/** Whether the document had a field when the receipt was made. */
export function hadField(receipt: Receipt | undefined): (field: OwnedField) => boolean {
  const digests = new Set(receipt?.fields?.match(new RegExp(`.{${FIELD_DIGEST_LENGTH}}`, 'g')));
  return (field) => digests.has(fieldDigest(field));
}

function fieldDigest(field: OwnedField): string {
  return digestOf(field.id).slice(0, FIELD_DIGEST_LENGTH);
}
