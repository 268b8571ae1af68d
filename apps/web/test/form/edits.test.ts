import { toYaml } from '@formwork/document';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainHelpOf } from '../../src/form/plan/describe-field.ts';
import { planFields } from '../../src/form/plan/plan-fields.ts';
import { summarize } from '../../src/form/plan/summarize.ts';
import { addField, appendItem, duplicateItem, moveItem } from '../../src/form/state/edit-entries.ts';
import { removeField, setValue, typeValue } from '../../src/form/state/edit-field.ts';
import { pickOption } from '../../src/form/state/pick-option.ts';
import { placeFindings } from '../../src/form/state/place-findings.ts';
import { openSpec } from './support.tsx';

const text = { type: 'string' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const rowsOf = (place) => planFields(place).rows.map((row) => row.name ?? place.field.choices[row.choice].label);

test('clearing a value and typing another keeps its line, comment and quotes', () => {
  const file = (zone) => `spec:\n  # where\n  zone: '${zone}' # here\n  size: a\n`;
  const { spec, text: written } = openSpec(object({ zone: text, size: text }), file('west'));
  typeValue(spec.child('zone'), undefined);
  expect(spec.value).toEqual({ size: 'a' });
  for (const typed of ['n', 'no', 'north']) typeValue(spec.child('zone'), typed);
  expect(written()).toBe(file('north'));
});

test('parents go with their last value only when they were made for it', () => {
  const { spec } = openSpec(object({ a: object({ b: object({ c: text }) }) }), 'spec: {}');
  const leaf = spec.at('a', 'b', 'c');
  const typeAndClear = () => {
    typeValue(leaf, 'x');
    spec.session.endEditing();
    typeValue(leaf, undefined);
  };
  typeAndClear();
  expect(spec.value).toEqual({});
  addField(spec.child('a'));
  typeAndClear();
  expect(spec.value).toEqual({ a: {} });
});

test('an input that was empty text is empty text again once cleared, and a map keeps its key', () => {
  const { spec } = openSpec(
    object({ a: text, tags: { type: 'object', additionalProperties: text } }),
    'spec: {a: "", tags: {k: v}}',
  );
  typeValue(spec.child('a'), 'x');
  typeValue(spec.child('a'), undefined);
  typeValue(spec.at('tags', 'k'), undefined);
  expect(spec.value).toEqual({ a: '', tags: { k: '' } });
});

test('what is open follows an item that moves or whose neighbour goes', () => {
  const { spec } = openSpec(
    object({ items: { type: 'array', items: object({ a: text }) } }),
    'spec: {items: [{a: x}, {a: w}, {a: z}]}',
  );
  const items = spec.child('items');
  const opened = () => items.value.filter((_, index) => items.child(index).mark.open);
  spec.session.mark(items.child(1).pointer, { open: true });
  moveItem(items.child(1), 1);
  removeField(items.child(0));
  expect(items.value).toEqual([{ a: 'z' }, { a: 'w' }]);
  expect(opened()).toEqual([{ a: 'w' }]);
});

const source = {
  label: 'Source',
  mode: 'at-most-one',
  options: [
    { label: 'Git', fields: ['repo', 'branch', 'commit', 'dir'] },
    { label: 'Image', fields: ['image'] },
  ],
};
const revision = {
  label: 'Revision',
  mode: 'exactly-one',
  options: ['branch', 'commit'].map((name) => ({ label: name, fields: [name] })),
};
const sources = object({ name: text, repo: text, branch: text, commit: text, dir: text, image: text });
const hints = { spec: { common: ['name'], choices: [source, revision] } };

test('a choice within a branch shows only while that branch is picked', () => {
  const yaml = 'spec:\n  repo: r # ours\n  branch: main\n  name: a\n';
  const { spec, text: written } = openSpec(sources, yaml, hints);
  expect(rowsOf(spec)).toEqual(['name', 'Source', 'repo', 'Revision', 'branch']);
  expect(planFields(spec).addable).toEqual(['dir']);
  pickOption(spec, source, source.options[1]);
  expect(spec.value).toEqual({ name: 'a', image: '' });
  expect(rowsOf(spec)).toEqual(['name', 'Source', 'image']);
  pickOption(spec, source, source.options[0]);
  expect(written()).toBe(yaml);
});

test.each([{ type: 'integer' }, { ...text, enum: ['a', 'b'] }, { ...text, format: 'duration' }])(
  'picking a branch of %j invents no value, and stays picked',
  (schema) => {
    const { spec } = openSpec(object({ name: text, branch: text, commit: schema }), 'spec: {name: a, branch: b}', {
      spec: { common: ['name'], choices: [revision] },
    });
    pickOption(spec, revision, revision.options[1]);
    expect(spec.value).toEqual({ name: 'a' });
    expect(rowsOf(spec)).toEqual(['name', 'Revision', 'commit']);
  },
);

test('a new item or a copy repeats neither a sole flag nor an allowed value', () => {
  const versions = { type: 'array', items: object({ storage: { type: 'boolean' } }) };
  const modes = { type: 'array', items: { ...text, enum: ['read', 'write'] } };
  const { spec } = openSpec(object({ versions, modes }), 'spec: {modes: [read]}', {
    'spec.versions.*': { initial: { storage: true }, soleFlags: ['storage'] },
  });
  for (const name of ['versions', 'versions', 'modes']) appendItem(spec.child(name));
  duplicateItem(spec.at('versions', 0));
  expect(spec.value).toEqual({
    versions: [{ storage: true }, { storage: false }, { storage: false }],
    modes: ['read', 'write'],
  });
});

test("a new key is written where its row is, and the file's own order stays", () => {
  const items = { type: 'array', items: object({ schema: object({ a: text }), served: text, tier: text, name: text }) };
  const file = (...lines) => `spec:\n  versions:\n    - ${lines.join('\n      ')}\n`;
  const { spec, text: written } = openSpec(object({ versions: items }), file('schema: {}', 'served: a # kept'), {
    'spec.versions.*': { common: ['name', 'served', 'tier'] },
  });
  typeValue(spec.at('versions', 0, 'name'), 'v1');
  typeValue(spec.at('versions', 0, 'tier'), 'b');
  expect(written()).toBe(file('name: v1', 'schema: {}', 'served: a # kept', 'tier: b'));
});

test('both sides of a conflict, and a field that the schema lacks, keep their rows', () => {
  const { spec } = openSpec(sources, 'spec: {image: i, repo: r, constructor: c}', hints);
  expect(rowsOf(spec)).toEqual(expect.arrayContaining(['image', 'repo', 'constructor']));
});

test('a summary tells no Secret value, nor what an open field holds', () => {
  const schema = object({
    user: text,
    password: text,
    extra: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  });
  const { spec } = openSpec(schema, 'spec: {user: ann, password: CANARY, extra: {pw: CANARY}}', {
    'spec.password': { secret: true },
  });
  expect(summarize(spec.field, spec.value)).toBe('User: ann · Password · Extra: pw');
});

test('a finding goes to the nearest field that is shown, and counts in all above it', () => {
  const finding = { severity: 'error', path: ['spec', 'a/b', 0, 'c'] };
  const { shownAt, countsWithin } = placeFindings([finding], (pointer) => ['/spec', '/spec/a~1b'].includes(pointer));
  expect([...shownAt]).toEqual([['/spec/a~1b', [finding]]]);
  expect(countsWithin.get('/spec')).toEqual({ errors: 1, warnings: 0 });
});

test('setting a field gives it that value, whatever it held', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', 'no', true),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', 'c.d'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const turnsInto = (before, after) => {
    const { spec } = openSpec({}, toYaml({ spec: { v: before } }));
    setValue(spec.child('v'), after);
    expect(spec.value).toEqual({ v: after });
  };
  fc.assert(fc.property(value, value, turnsInto), { seed: 1, numRuns: 300 });
});

test("a template's request to fill a value in goes with the first keystroke and stays gone", () => {
  const { spec, text: written } = openSpec(object({ email: text }), 'spec:\n  email: you # FILL IN: your address\n');
  for (const typed of ['a', 'ab', 'abc']) {
    typeValue(spec.child('email'), typed);
    expect(written()).toBe(`spec:\n  email: ${typed}\n`);
  }
});

test('a summary names a branch once', () => {
  const mirror = { type: 'object', properties: { to: { type: 'string' } } };
  const { spec } = openSpec(
    { properties: { type: { type: 'string' }, mirror } },
    'spec: {type: Mirror, mirror: {to: b}}',
  );
  expect(summarize(spec.field, spec.value)).toBe('Mirror · To: b');
});

test.each([
  ['Replicas defines the number of pods.', 'The number of pods.'],
  ['replicas is a count.', 'A count.'],
  ['Replicas is ignored when paused.', 'Replicas is ignored when paused.'],
  ['Zero is the default.', 'Zero is the default.'],
])('beside its label, the help "%s" reads "%s"', (description, shown) => {
  const { spec } = openSpec({ properties: { replicas: { type: 'integer', description } } }, 'spec: {}');
  expect(plainHelpOf(spec.child('replicas').field, 'replicas')).toBe(shown);
});
