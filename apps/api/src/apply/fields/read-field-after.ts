import { listAt, mapAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { type OwnedField, ownedFields } from './managed-fields.ts';

/** Reads a field of `before` in `after`, where list items may have moved and the field may have no owner. */
export function readerOfFields(before: ValueMap, after: ValueMap): (field: OwnedField) => Value | undefined {
  const managedFields = listAt(before, ['metadata', 'managedFields']);
  const remaining = ownedFields({ ...after, metadata: { ...mapAt(after, ['metadata']), managedFields } });
  return ({ id }) => {
    const path = remaining.get(id)?.path;
    return path && valueAt(after, path);
  };
}
