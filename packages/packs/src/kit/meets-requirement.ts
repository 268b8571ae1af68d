import { stringAt, stringsAt, type Value } from '@formwork/document';

/** The operators `Gt` and `Lt`, which read both sides as integers. */
export function compares(operator: string | undefined, actual: string | undefined, bound: string | undefined): boolean {
  if (actual === undefined || bound === undefined || ![actual, bound].every((text) => /^[+-]?\d{1,19}$/.test(text)))
    return false;
  return (operator === 'Gt' && BigInt(actual) > BigInt(bound)) || (operator === 'Lt' && BigInt(actual) < BigInt(bound));
}

/** Whether the value of a label passes a test of a label selector or node selector. */
export function meetsRequirement(requirement: Value, actual: string | undefined): boolean {
  const operator = stringAt(requirement, ['operator']);
  const values = stringsAt(requirement, ['values']);
  const listed = actual !== undefined && values.includes(actual);
  if (operator === 'In') return listed;
  if (operator === 'NotIn') return values.length > 0 && !listed;
  if (operator === 'Exists') return values.length === 0 && actual !== undefined;
  if (operator === 'DoesNotExist') return values.length === 0 && actual === undefined;
  return values.length === 1 && compares(operator, actual, values[0]);
}
