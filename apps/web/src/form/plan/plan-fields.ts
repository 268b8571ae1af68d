import { mapAt } from '@formwork/document';
import { isEncrypted } from '@formwork/repository';
import type { Choice } from '@formwork/schemas';
import type { Place } from '../state/place.ts';
import { activeOptions, fieldsOf } from './choices.ts';
import { deprecationOf } from './describe-field.ts';
import { fieldOrderOf } from './field-order.ts';

/** A picker, by its index in `Field.choices`, or a field. `branch` marks the only field of the picked option. */
export type PlannedRow = { readonly choice: number } | { readonly name: string; readonly branch: boolean };

interface Plan {
  readonly rows: readonly PlannedRow[];
  /** What "Add field" offers. */
  readonly addable: readonly string[];
}

const SMALL_BRANCH = 3;

export interface PlanOptions {
  /** Fields that something else draws. */
  readonly omit?: readonly string[];
  /** The fields to show while they are unset, in place of the usual ones. Required ones always show. */
  readonly common?: readonly string[];
}

/** Which rows an object has: what is set, required or commonly wanted, and a picker before the fields of a choice. */
export function planFields(object: Place, { omit = [], common }: PlanOptions = {}): Plan {
  const { field, value } = object;
  const { order, wanted } = fieldOrderOf(field);
  const present = new Set([value, object.inherited].flatMap((map) => Object.keys(mapAt(map, []))));
  if ([value, object.inherited].some(isEncrypted)) present.delete('sops');
  const isAskedFor = (name: string): boolean => present.has(name) || object.child(name).mark.shown === 'asked';
  const isServers = (name: string): boolean =>
    field.child(name)?.hint.serverOwned === true || (name === 'status' && object.resource === object);
  const isWanted = (name: string): boolean =>
    isAskedFor(name) ||
    !!object.child(name).mark.shown ||
    (common ? common.includes(name) || object.child(name).required : wanted.has(name) && !isServers(name));
  const membersOf = (choice: Choice): string[] =>
    [choice.discriminator ?? [], fieldsOf(choice)].flat().filter((name) => order.includes(name));

  const excluded = new Set<string>();
  const picked = new Set<string>();
  const branches = new Set<string>();
  const pickers = new Map<Choice, string[]>();
  for (const choice of field.choices) {
    const members = membersOf(choice);
    if (members.some((name) => omit.includes(name))) continue;
    if (members.every((name) => excluded.has(name) && !present.has(name))) continue;
    const isCentral = field.hint.choices?.includes(choice) || (choice.mode === 'exactly-one' && !choice.discriminator);
    if (!isCentral && !members.some(isWanted)) continue;
    const active = activeOptions(object, choice);
    const activeFields = active.flatMap((option) => option.fields);
    for (const name of fieldsOf(choice)) if (!activeFields.includes(name)) excluded.add(name);
    for (const { fields } of active) {
      const shown = fields.slice(0, fields.length <= SMALL_BRANCH ? undefined : 1);
      for (const name of shown) if (!deprecationOf(field.child(name))) picked.add(name);
    }
    if (active.length === 1 && activeFields.length === 1) branches.add(activeFields[0] ?? '');
    pickers.set(choice, members);
  }

  const rows: PlannedRow[] = [];
  const addable: string[] = [];
  const done = new Set([...omit, ...[...pickers.keys()].flatMap((choice) => choice.discriminator ?? [])]);
  const place = (name: string): void => {
    for (const [choice, members] of pickers) {
      if (!members.includes(name)) continue;
      pickers.delete(choice);
      rows.push({ choice: field.choices.indexOf(choice) });
      order.filter((each) => members.includes(each)).forEach(place);
    }
    if (done.has(name)) return;
    done.add(name);
    if (isAskedFor(name) || (!excluded.has(name) && (picked.has(name) || isWanted(name)))) {
      rows.push({ name, branch: branches.has(name) });
    } else if (!excluded.has(name) && !isServers(name)) addable.push(name);
  };
  order.forEach(place);
  present.forEach(place);
  for (const { name, mark, unknown } of object.visited) if (mark.shown && !unknown) place(name);
  return { rows, addable };
}
