import { mapAt, type ValueMap } from '@formwork/document';
import { apiVersionOf, type KindKey } from '@formwork/schemas';
import { loadFormGuide, startingFields } from '../../catalog/form-guides.ts';

/** The name of a new object until the user gives one, such as `my-cron-job`. */
export function startingName(kind: string): string {
  return `my-${kind.replace(/([a-z\d])([A-Z])/g, '$1-$2').toLowerCase()}`;
}

/** An object as its pack starts it, or else the least that makes one. */
export async function newObject(key: KindKey, name: string, namespace?: string): Promise<ValueMap> {
  // The bare object will do, and its form reports the failure.
  await loadFormGuide(key).catch(() => {});
  const fields = startingFields(key, name);
  const { metadata: _, ...body } = fields;
  const metadata = { name, ...(namespace && { namespace }), ...mapAt(fields, ['metadata']) };
  return { apiVersion: apiVersionOf(key), kind: key.kind, metadata, ...body };
}
