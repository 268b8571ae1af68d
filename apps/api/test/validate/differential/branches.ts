// Random `oneOf` and `anyOf` schemas over one small object, to see which branch the API server blames.
import fc from 'fast-check';
import { crd, object } from './specimens.ts';

const text = { type: 'string' };
const pair = object({ x: text, y: text });
const SHAPE = { type: text, on: { type: 'boolean' }, host: text, a: pair, b: pair, c: { type: 'array', items: pair } };

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const needsSome = (...names) => fc.subarray(names, { minLength: 1, maxLength: 2 });

const pairRule = fc.oneof(
  some({ required: needsSome('x', 'y'), properties: some({ x: fc.constant({ minLength: 2 }), y: fc.constant({}) }) }),
  fc.constant({ oneOf: [{ required: ['x'] }, { required: ['y'] }] }),
);
const branch = some({
  required: needsSome(...Object.keys(SHAPE)),
  not: fc.record({ required: needsSome('on', 'a', 'b') }),
  properties: some({
    type: fc.constantFrom({ enum: ['A'] }, { enum: ['B'] }, { not: { enum: ['A'] } }),
    on: fc.constant({ enum: [true] }),
    host: fc.constantFrom({ format: 'ipv4' }, { anyOf: [{ format: 'ipv4' }, { format: 'ipv6' }] }),
    a: pairRule,
    b: pairRule,
    c: fc.record({ items: pairRule }),
  }),
});
const field = fc
  .tuple(fc.constantFrom('oneOf', 'anyOf'), fc.array(branch, { minLength: 3, maxLength: 5 }))
  .map(([keyword, branches]) => object(SHAPE, { [keyword]: branches }));

const pairValue = some({ x: fc.constantFrom('x', 'xx'), y: fc.constant('y') });
const value = some({
  type: fc.constantFrom('A', 'B', 'C'),
  on: fc.boolean(),
  host: fc.constantFrom('192.0.2.1', '::1', 'name'),
  a: pairValue,
  b: pairValue,
  c: fc.array(pairValue, { maxLength: 2 }),
});

/** A CRD of many such fields, and `count` objects that each set one of them. */
export function branchCases(count, seed) {
  const fields = fc.sample(fc.noBias(field), { numRuns: 100, seed });
  const spec = object(Object.fromEntries(fields.map((schema, i) => [`f${i}`, schema])));
  const objects = fc.sample(fc.noBias(value), { numRuns: count, seed }).map((given, i) => ({
    apiVersion: 'demo.example.com/v1',
    kind: 'Fork',
    metadata: { name: 'a' },
    spec: { [`f${i % fields.length}`]: given },
  }));
  return { definition: crd('Fork', 'Cluster', object({ spec })), objects };
}
