import { type Edit, type Value, valueAt } from '@formwork/document';
import type { Choice, ChoiceOption } from '@formwork/schemas';
import { fieldsOf } from '../plan/choices.ts';
import { blankValue } from '../plan/describe-field.ts';
import { discardEdits, noteWrite, removeEdits, setEdits, sizeOf } from './edit-field.ts';
import type { Place } from './place.ts';

/** Whether a branch can be written before the user has given its value. A 0 would be a value that nobody chose. */
function hasBlank({ field: { schema, hint } }: Place): boolean {
  if (hint.initial !== undefined || schema.enum?.length === 1) return true;
  if (schema.enum || schema['x-kubernetes-int-or-string']) return false;
  if (schema.type === 'string') return !(schema.pattern || schema.format || schema.minLength || hint.control);
  return schema.type !== 'integer' && schema.type !== 'number';
}

/** Swaps the branch in one undo step. Coming back to a branch before leaving the picker restores it as written. */
export function pickOption(object: Place, choice: Choice, option: ChoiceOption | undefined): void {
  const { session } = object;
  const { discriminator } = choice;
  const leaving = fieldsOf(choice).filter((name) => !option?.fields.includes(name));
  if (discriminator && option?.value === undefined) leaving.push(discriminator);
  session.remapChildren(object, (name) => (leaving.includes(name) ? undefined : name));

  const editsFor = (base: Value | undefined): Edit[] => {
    const isSet = (name: string): boolean => valueAt(base, object.child(name).path) !== undefined;
    const additions: Edit[] = [];
    if (discriminator && option?.value !== undefined) {
      additions.push(...setEdits(object.child(discriminator), base, option.value));
    }
    const [first] = option?.fields ?? [];
    if (first !== undefined && !option?.fields.some((name) => isSet(name) && isOwn(name))) {
      const branch = object.child(first);
      // Where a discriminator names the branch, its fields are often optional.
      if (!isSet(first) && (!discriminator || branch.field.schema.type === 'object')) {
        if (hasBlank(branch)) additions.push(...setEdits(branch, base, blankValue(branch.field)));
        else noteWrite(branch, base);
      }
    }
    const inherited = leaving.map((name) => object.child(name)).filter((place) => place.inherited !== undefined);
    additions.push(...inherited.flatMap((place) => discardEdits(place, base)));
    const removals = leaving
      .filter(isSet)
      .map((name) => object.child(name))
      .filter((place) => !inherited.includes(place));
    const [only] = removals;
    if (only && additions.length === 0 && sizeOf(valueAt(base, object.path)) === 1) return removeEdits(only, base);
    return [...additions, ...removals.map(({ path }): Edit => ({ op: 'remove', path }))];
  };
  const isOwn = (name: string): boolean =>
    choice.options.every((each) => each === option || !each.fields.includes(name));

  session.rewrite(`${object.pointer}#${choice.label}`, editsFor, { oneStep: false });
  session.marksChanged();
}
