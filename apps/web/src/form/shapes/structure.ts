import { isList, isMap, type Value, valueAt } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import { type Control, holdsScalar } from '../controls/control.ts';

export function hasFields({ schema: { properties } }: Field, ...names: readonly string[]): boolean {
  return properties !== undefined && names.every((name) => Object.hasOwn(properties, name));
}

export function hasTextFields(field: Field, ...names: readonly string[]): boolean {
  return hasFields(field, ...names) && names.every((name) => field.child(name)?.schema.type === 'string');
}

/** Whether a value has the structure of its field. One that does not is left to the plain controls, which flag it. */
export function fits(value: Value, field: Field | undefined): boolean {
  if (!field) return false;
  if (isList(value)) return !!field.schema.items && value.every((item, index) => fits(item, field.child(index)));
  if (!isMap(value)) return holdsScalar(field.schema);
  return field.schema.type === 'object' && Object.entries(value).every(([key, item]) => fits(item, field.child(key)));
}

/** For a control that draws some fields of an object on one line. */
export function covering(...covers: readonly string[]): Pick<Control, 'layout' | 'covers' | 'accepts'> {
  const accepts = (value: Value, field: Field): boolean =>
    isMap(value) &&
    covers.every((name) => {
      const part = valueAt(value, [name]);
      return part === undefined || fits(part, field.child(name));
    });
  return { layout: 'row', covers, accepts };
}
