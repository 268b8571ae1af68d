import { valueAt } from '@formwork/document';
import type { Choice, ChoiceOption } from '@formwork/schemas';
import type { Place } from '../state/place.ts';

export function fieldsOf(choice: Choice): string[] {
  return [...new Set(choice.options.flatMap((option) => option.fields))];
}

/** The branches that an object is in. More than one is a conflict. */
export function activeOptions(object: Place, { options, discriminator, isUnset }: Choice): ChoiceOption[] {
  if (discriminator) {
    const { value, inherited, field } = object.child(discriminator);
    const named = value ?? inherited ?? field.schema.default;
    if (named !== undefined) return options.filter((option) => option.value === named);
  }
  const isSet = (name: string): boolean => (valueAt(object.value, [name]) ?? null) !== null;
  const tests = [
    (name: string): boolean => {
      const value = valueAt(object.value, [name]) ?? '';
      return value !== '' && !isUnset?.(name, value);
    },
    isSet,
    (name: string): boolean => object.child(name).value === undefined && object.child(name).inherited !== undefined,
    // A branch whose only value has just been cleared stays picked.
    (name: string): boolean => !!object.child(name).mark.shown && object.child(name).field.schema.type !== 'object',
  ];
  const isShared = (name: string): boolean => options.filter(({ fields }) => fields.includes(name)).length > 1;
  for (const test of discriminator ? [] : tests) {
    const active = options.filter(({ fields }) => fields.some((name) => !isShared(name) && test(name)));
    if (active.length > 0) return active;
    const within = options.find(({ fields }) => fields.length > 0 && fields.every(test));
    if (within) return [within];
  }
  return options.filter(({ fields, value }) => fields.length === 0 && value === undefined).slice(0, 1);
}
