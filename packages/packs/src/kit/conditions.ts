import { stringAt } from '@formwork/document';
import type { Hints, Schema } from '@formwork/schemas';
import { dateTime, enumOf, int64, keyedList, object, string } from './build-schema.ts';
import { summaryOf } from './hints.ts';

/** The usual fields of a condition. Operators differ in their bounds and in which they require. */
export const conditionFields = {
  type: string('What is being reported on, such as Ready.'),
  status: enumOf('Whether it holds.', ['True', 'False', 'Unknown']),
  reason: string('The cause, as one word for programs.'),
  message: string('The cause, for people.'),
  lastTransitionTime: dateTime('When the status last changed.'),
  observedGeneration: int64('Which generation of the object this is about.'),
} as const;

export function conditions(
  mandatory: readonly (keyof typeof conditionFields)[],
  fields: Readonly<Record<string, Schema>> = conditionFields,
): Schema {
  return keyedList('What the controller last reported.', ['type'], object('', fields, { required: mandatory }));
}

export const conditionsHints: Hints = {
  '': { itemName: 'condition' },
  '*': { summary: (value) => summaryOf(...['type', 'status', 'reason'].map((field) => stringAt(value, [field]))) },
};
