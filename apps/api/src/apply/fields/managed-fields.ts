import {
  fromJson,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  stringAt,
  toJson,
  type Value,
  type ValueList,
  type ValueMap,
  valueAt,
} from '@formwork/document';

export const APPLY_MANAGER = 'formwork';
export const EDIT_MANAGER = 'formwork-edit';

export function isOwnManager(name: string): boolean {
  return name === APPLY_MANAGER || name === EDIT_MANAGER;
}

export interface Owner {
  readonly manager: string;
  /** Set when the field was written through `status`, `scale` or the like. */
  readonly subresource: string | undefined;
}

export interface OwnedField {
  /** Names list items by their keys, so it is the same in every version of the object. */
  readonly id: string;
  readonly parent: OwnedField | undefined;
  readonly path: Path;
  /** Empty for a map or list that only leads to owned fields. */
  readonly owners: Owner[];
  /** The managers of this field or of any below it. */
  readonly managersWithin: Set<string>;
}

/** The fields that `metadata.managedFields` names and the object has, by id, parents first. */
export type OwnedFields = ReadonlyMap<string, OwnedField>;

export function ownedFields(object: ValueMap): OwnedFields {
  const fields = new Map<string, OwnedField>();
  const visit = (set: ValueMap, value: Value | undefined, parent: OwnedField | undefined, owner: Owner): void => {
    for (const [step, below] of Object.entries(set)) {
      const segment = follow(value, step);
      if (segment === undefined || !isMap(below)) continue;
      const id = `${parent?.id ?? ''}/${JSON.stringify(step)}`;
      const path = [...(parent?.path ?? []), segment];
      const field = fields.get(id) ?? { id, parent, path, owners: [], managersWithin: new Set() };
      fields.set(id, field);
      field.managersWithin.add(owner.manager);
      if ('.' in below || Object.keys(below).length === 0) field.owners.push(owner);
      visit(below, valueAt(value, [segment]), field, owner);
    }
  };
  for (const entry of listAt(object, ['metadata', 'managedFields'])) {
    const owner = { manager: stringAt(entry, ['manager']) ?? '', subresource: stringAt(entry, ['subresource']) };
    visit(mapAt(entry, ['fieldsV1']), object, undefined, owner);
  }
  return fields;
}

/** Reads a field of `before` in `after`, where list items may have moved and the field may have no owner. */
export function readerOfFields(before: ValueMap, after: ValueMap): (field: OwnedField) => Value | undefined {
  const managedFields = listAt(before, ['metadata', 'managedFields']);
  const remaining = ownedFields({ ...after, metadata: { ...mapAt(after, ['metadata']), managedFields } });
  return ({ id }) => {
    const path = remaining.get(id)?.path;
    return path && valueAt(after, path);
  };
}

/** Of some fields, those with no ancestor among them. */
export function topmost(fields: readonly OwnedField[]): OwnedField[] {
  const all = new Set(fields);
  const covered = (field: OwnedField | undefined): boolean => !!field && (all.has(field) || covered(field.parent));
  return fields.filter((field) => !covered(field.parent));
}

/** Follows one step of a FieldsV1 set: `f:name`, `k:{keys}`, `v:value` or `i:index`. */
function follow(value: Value | undefined, step: string): string | number | undefined {
  const text = step.slice(2);
  if (step.startsWith('f:')) return valueAt(value, [text]) === undefined ? undefined : text;
  if (step === '.' || !isList(value)) return undefined;
  const wanted = fromJson(text);
  if (step.startsWith('i:')) return Number(wanted) < value.length ? Number(wanted) : undefined;
  const keys = step.startsWith('k:') && isMap(wanted) ? Object.keys(wanted) : undefined;
  return indexesOf(value, keys).get(itemKey(wanted, keys));
}

/** A string that is equal for list items with equal keys. With no keys, the item is its own key. */
export function itemKey(item: Value, keys: readonly string[] | undefined): string {
  return toJson(keys ? keys.map((key) => valueAt(item, [key]) ?? null) : item);
}

const listIndexes = new WeakMap<ValueList, Map<string, Map<string, number>>>();

function indexesOf(list: ValueList, keys: readonly string[] | undefined): Map<string, number> {
  const byKeys = listIndexes.get(list) ?? new Map<string, Map<string, number>>();
  listIndexes.set(list, byKeys);
  const indexes = byKeys.get(String(keys)) ?? new Map(list.map((item, index) => [itemKey(item, keys), index]));
  byKeys.set(String(keys), indexes);
  return indexes;
}
