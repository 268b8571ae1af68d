import { equal, isMap, startsWith, type ValueMap, valueAt } from '@formwork/document';
import { editable } from '../fields/editable.ts';
import { APPLY_MANAGER, type OwnedField, ownedFields, readerOfFields, topmost } from '../fields/managed-fields.ts';
import { withoutPaths } from '../fields/replace-paths.ts';
import type { RemoteObject } from '../remote-object.ts';
import { parseFieldPath } from '../report/parse-field-path.ts';
import { Refusal } from '../report/refusal.ts';

/** Managers that write a person's whole manifest, so their labels and annotations are no controller's bookkeeping. */
const MANIFEST_WRITERS = new Set(['kubectl', 'kubectl-create', 'kubectl-client-side-apply', 'before-first-apply']);

/**
 * Fields of a dry run's result that the user took out of the document, and that stay because someone else owns them.
 * On the first apply to an object there is no history, so every field that the document lacks counts.
 */
export async function findLeftovers(
  remote: RemoteObject,
  live: ValueMap,
  result: ValueMap,
  documentHad: (field: OwnedField) => boolean,
): Promise<OwnedField[]> {
  const before = ownedFields(live);
  const firstApply = ![...before.values()].some((field) => field.managersWithin.has(APPLY_MANAGER));
  const visible = editable(result);
  const candidates = [...ownedFields(result).values()].filter((field) => {
    const value = valueAt(visible, field.path);
    if (value === undefined || field.managersWithin.has(APPLY_MANAGER)) return false;
    // The keys of `data`, `spec` or `metadata.labels` are asked about one by one.
    const inMetadata = field.path[0] === 'metadata';
    if (inMetadata ? field.path.length < 3 : field.path.length < 2 && isMap(value)) return false;
    if (documentHad(field) || before.get(field.id)?.managersWithin.has(APPLY_MANAGER)) return true;
    const written = field.owners.some(
      (owner) => !owner.subresource && (!inMetadata || MANIFEST_WRITERS.has(owner.manager)),
    );
    return firstApply && written;
  });
  return withoutDefaults(remote, live, result, topmost(candidates));
}

/** A client that creates an object also owns its defaults. Those come back when removed, which a dry run shows. */
async function withoutDefaults(
  remote: RemoteObject,
  live: ValueMap,
  result: ValueMap,
  fields: readonly OwnedField[],
): Promise<OwnedField[]> {
  if (fields.length === 0) return [];
  try {
    const paths = fields.map((field) => field.path);
    const { object } = await remote.patch(live, withoutPaths(result, paths))('dry-run');
    const valueAfter = readerOfFields(result, object);
    return fields.filter((field) => !equal(valueAfter(field), valueAt(result, field.path)));
  } catch (error) {
    if (!(error instanceof Refusal) || error.isRace) throw error;
    const named = error.causes.map((cause) => parseFieldPath(cause.field, result)).filter((path) => path.length > 0);
    const isNeeded = ({ path }: OwnedField): boolean => named.some((other) => startsWith(other, path));
    const needed = fields.filter(isNeeded);
    if (needed.length === 0) return [...fields];
    const optional = fields.filter((field) => !isNeeded(field));
    return [...needed, ...(await withoutDefaults(remote, live, result, optional))];
  }
}
