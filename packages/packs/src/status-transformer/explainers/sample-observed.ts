import { stringAt, toYaml, type Value, type ValueMap, valueAt } from '@formwork/document';
import { walk, walkStrings } from '../../kit/walk.ts';
import { COMPOSITE_KEY } from '../vocabulary.ts';
import { exampleOf } from './example-of.ts';

const HEADER = `# Each resource's name in the composition, with its conditions.
# Change them, or paste the output of kubectl get -o yaml.
`;

function sampleCondition(wanted: Value, type: string): ValueMap {
  const reason = stringAt(wanted, ['reason']);
  const pattern = stringAt(wanted, ['message']);
  const message = pattern && exampleOf(pattern);
  const status = stringAt(wanted, ['status']) ?? (pattern ? 'False' : 'True');
  return { type, status, ...(reason && { reason }), ...(message && { message }) };
}

/** Observed resources that make the first hook fire, and any later one that asks for nothing contrary. */
export function sampleObserved(input: Value): string {
  const resources = new Map<string, Map<string, ValueMap>>();
  for (const { value: matcher } of walk(input, 'statusConditionHooks.*.matchers.*')) {
    const keys = walkStrings(matcher, 'resources.*.name').map(({ value }) => exampleOf(value) || 'resource');
    if (valueAt(matcher, ['includeCompositeAsResource']) === true) keys.push(COMPOSITE_KEY);
    for (const key of keys) {
      const conditions = resources.get(key) ?? new Map<string, ValueMap>();
      resources.set(key, conditions);
      for (const { value: wanted } of walk(matcher, 'conditions.*')) {
        const type = stringAt(wanted, ['type']) ?? '';
        if (!conditions.has(type)) conditions.set(type, sampleCondition(wanted, type));
      }
    }
  }
  const entries = [...resources].map(([key, conditions]) => [key, [...conditions.values()]]);
  return (
    HEADER +
    toYaml(entries.length > 0 ? Object.fromEntries(entries) : { database: [{ type: 'Ready', status: 'True' }] })
  );
}
