import { listAt, mapAt, stringAt, stringsAt, type Value } from '@formwork/document';
import { type Hints, mergeHints, type Schema } from '@formwork/schemas';
import { ATOMIC_MAP, atomicList, atomicStrings, object, required, string, stringMap } from './build-schema.ts';
import { presetsOf, under } from './hints.ts';

/** A list of tests on labels, as label selectors and node selectors hold them. */
export function requirements(description: string): Schema {
  return atomicList(
    description,
    object('', {
      key: required(string('The label to test.')),
      operator: required(string('How to test it.')),
      values: atomicStrings('What to compare it with. Exists and DoesNotExist take none.'),
    }),
  );
}

export function labelSelector(description: string): Schema {
  return object(
    description,
    {
      matchLabels: stringMap('Labels that must all be there, with these values.'),
      matchExpressions: requirements('Further tests, which must all pass.'),
    },
    ATOMIC_MAP,
  );
}

const OPERATOR_WORDS = new Map([
  ['In', { fact: 'is', wish: 'to be' }],
  ['NotIn', { fact: 'is not', wish: 'not to be' }],
  ['Exists', { fact: 'is set', wish: 'to be set' }],
  ['DoesNotExist', { fact: 'is not set', wish: 'not to be set' }],
  ['Gt', { fact: 'is above', wish: 'to be above' }],
  ['Lt', { fact: 'is below', wish: 'to be below' }],
]);

function wordRequirement(requirement: Value, mood: 'fact' | 'wish'): string {
  const operator = stringAt(requirement, ['operator']) ?? '';
  const values = stringsAt(requirement, ['values']).join(' or ');
  return [stringAt(requirement, ['key']), OPERATOR_WORDS.get(operator)?.[mood] ?? operator, values]
    .filter(Boolean)
    .join(' ');
}

/** Such as `zone is a or b`. */
export function describeRequirement(requirement: Value): string {
  return wordRequirement(requirement, 'fact');
}

/** Such as `needs zone to be a or b`. */
export function describeNeed(requirement: Value): string {
  return `needs ${wordRequirement(requirement, 'wish')}`;
}

/** Such as `app is web and tier is set`; empty for a selector that takes everything. */
export function describeSelector(selector: Value | undefined): string {
  return [
    ...Object.entries(mapAt(selector, ['matchLabels'])).map(([key, value]) =>
      describeRequirement({ key, operator: 'In', values: [value] }),
    ),
    ...listAt(selector, ['matchExpressions']).map(describeRequirement),
  ].join(' and ');
}

export function requirementsHints(...moreOperators: readonly string[]): Hints {
  return {
    '': { itemName: 'test' },
    '*': { common: ['key', 'operator', 'values'], summary: describeRequirement },
    '*.operator': { presets: presetsOf('In', 'NotIn', 'Exists', 'DoesNotExist', ...moreOperators) },
    '*.values': { itemName: 'value' },
  };
}

export const labelSelectorHints: Hints = mergeHints(
  {
    '': { common: ['matchLabels'], summary: (value) => describeSelector(value) || 'everything' },
    matchLabels: { label: 'Labels', itemName: 'label' },
    matchExpressions: { label: 'Label tests' },
  },
  under('matchExpressions', requirementsHints()),
);
