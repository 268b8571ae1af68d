import { type Edit, stringAt, type Value, valueAt } from '@formwork/document';
import { identify } from '@formwork/schemas';
import { matchPattern } from '@formwork/schemas/fields';
import { startingFields } from '../../catalog/form-guides.ts';
import { typingEdits } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { startingName } from './new-object.ts';

/** The name that a new object's labels were made from, which outlasts an emptied input. Nothing for any other object. */
function leadingName(name: Place, object: Value | undefined): string | undefined {
  const written = stringAt(object, name.path);
  const isUnnamed = written?.replace(/-\d+$/, '') === startingName(stringAt(object, ['kind']) ?? '');
  return isUnnamed || name.mark.led !== undefined ? written || name.mark.led : undefined;
}

/** Makes anew what the object's start made of its name, except where the user has changed that since. */
function followingEdits(object: Value | undefined, from: string, to: string): Edit[] {
  const key = identify(object);
  if (!key) return [];
  const [before, after] = [startingFields(key, from), startingFields(key, to)];
  return matchPattern(after, '**').flatMap(({ path, value }): Edit[] => {
    const former = valueAt(before, path);
    const follows = typeof value === 'string' && value !== former && valueAt(object, path) === former;
    return follows ? [{ op: 'set', path, value }] : [];
  });
}

/** One keystroke in an object's own name. The labels and selector of a new object follow, in the same undo step. */
export function typeName(name: Place, typed: string): void {
  const { session, pointer } = name;
  session.rewrite(pointer, (base) => {
    const led = leadingName(name, base);
    session.marks.set(pointer, { led });
    const following = led && typed ? followingEdits(base, led, typed) : [];
    return [...typingEdits(name, base, typed || undefined), ...following];
  });
}
