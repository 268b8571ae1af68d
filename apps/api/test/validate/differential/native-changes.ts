import { childEntries, isList, isMap, valueAt, withValueAt } from '@formwork/document';
import fc from 'fast-check';
import { changeText } from './mutate.ts';

const WORDS = [
  ...[
    '',
    'a',
    'web',
    'Web',
    'a.b',
    'a_b',
    'a b',
    '-a',
    'a-',
    '1',
    '80',
    'a'.repeat(16),
    'a'.repeat(53),
    'a'.repeat(64),
  ],
  ...['/', '/a', 'a/b', '../a', '..a', 'example.com/a', '*', '*.example.com', 'None', 'cpu', 'storage', 'pods'],
  ...['10.0.0.1', '127.0.0.1', '2001:db8::2', '10.0.0.0/8', '10.1.0.0/24', '0%', '50%', '101%', 'Always', 'Never'],
];
const NUMBERS = [-1, 0, 1, 2, 5, 31, 80, 100, 101, 256, 512, 601, 3601, 65535, 65536, 100001, 2 ** 31];
const QUANTITIES = [
  0,
  1,
  3,
  0.5,
  '-1',
  '1m',
  '1500m',
  '1k',
  '2Mi',
  '3Mi',
  '1Gi',
  '100Gi',
  '1e3',
  '1GB',
  '1 Gi',
  '',
  '1K',
];
const KEYS = ['a', 'app', 'A b', 'cpu', 'memory', 'storage', 'pods', 'hugepages-2Mi', 'example.com/gpu', 'job-name'];

/** A value of the schema's type, which may or may not make sense. Words of the object itself make clashes likely. */
function invent(schema, ownWords, roll) {
  const pick = (options) => options[roll(options.length)];
  if (schema.enum && roll(5) > 0) return pick(schema.enum);
  if (schema.format === 'quantity') return pick(QUANTITIES);
  if (schema['x-kubernetes-int-or-string']) return pick(roll(2) ? NUMBERS : WORDS);
  if (schema.type === 'boolean') return roll(2) === 0;
  if (schema.type === 'integer') return pick(NUMBERS);
  if (schema.type === 'string') return pick([WORDS, ownWords, ['a', 'web']][roll(3)]);
  if (schema.items) return Array.from({ length: pick([0, 1, 1, 1, 2]) }, () => invent(schema.items, ownWords, roll));
  if (schema.additionalProperties) return { [pick(KEYS)]: invent(schema.additionalProperties, ownWords, roll) };
  const fields = Object.entries(schema.properties ?? {});
  const chosen = fields.filter(([name]) => schema.required?.includes(name) || roll(fields.length) === 0);
  return Object.fromEntries(chosen.map(([name, field]) => [name, invent(field, ownWords, roll)]));
}

/** The server fills in these itself, whatever is sent. */
const LEFT_ALONE = /^(apiVersion|kind|status|metadata\.(?!(name|generateName|labels|annotations|finalizers)\b)\w+)\b/;

function placesIn(value, schema, path) {
  if (!schema || LEFT_ALONE.test(path.join('.'))) return [];
  const entries = childEntries(value);
  const inner = (key) => schema.items ?? schema.properties?.[key] ?? schema.additionalProperties;
  return [{ path, value, schema }, ...entries.flatMap(([key, child]) => placesIn(child, inner(key), [...path, key]))];
}

function without(object, path) {
  const [parent, last] = [valueAt(object, path.slice(0, -1)), path.at(-1)];
  const rest = isList(parent)
    ? parent.toSpliced(last, 1)
    : Object.fromEntries(Object.entries(parent).filter(([key]) => key !== last));
  return withValueAt(object, path.slice(0, -1), rest);
}

function changeOnce(object, root, roll) {
  const pick = (options) => options[roll(options.length)];
  const places = placesIn(object, root, []);
  const ownWords = ['a', ...places.map(({ value }) => value).filter((value) => typeof value === 'string')];
  const { path, value, schema } = pick(places);
  const set = (at, to) => (LEFT_ALONE.test(at.join('.')) ? object : withValueAt(object, at, to));
  const action = path.length === 0 ? 9 : roll(10);
  if (action === 0) return without(object, path);
  if (action === 1)
    return set(path, roll(2) ? null : isList(value) ? [] : isMap(value) ? {} : invent(schema, [''], roll));
  if (isList(value))
    return set(path, [...value, value.length > 0 && roll(2) ? pick(value) : invent(schema.items, ownWords, roll)]);
  if (isMap(value)) {
    const key = pick(schema.properties ? Object.keys(schema.properties) : [...KEYS, changeText(pick(KEYS), roll)]);
    return set([...path, key], invent(schema.properties?.[key] ?? schema.additionalProperties ?? {}, ownWords, roll));
  }
  if (action < 5 && typeof value === 'string') return set(path, changeText(value, roll));
  if (action < 5 && typeof value === 'number') return set(path, value + pick([1, -1]));
  return set(path, invent(schema, ownWords, roll));
}

/** Seeded changes that keep to the schema's fields and types, so that they reach the checks beyond it. */
export function varyWithinSchema(starts, count, seed) {
  const plan = fc.record({
    start: fc.noBias(fc.constantFrom(...starts)),
    dice: fc.noBias(fc.array(fc.nat(), { minLength: 200, maxLength: 200 })),
  });
  return fc.sample(plan, { numRuns: count, seed }).map(({ start: { object, schema }, dice }) => {
    const roll = (sides) => (dice.pop() ?? 1) % Math.max(sides, 1);
    const once = changeOnce(object, schema, roll);
    return roll(3) === 0 ? changeOnce(once, schema, roll) : once;
  });
}
