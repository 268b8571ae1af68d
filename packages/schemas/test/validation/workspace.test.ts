import { parseFile, toYaml } from '@formwork/document';
import { describe, expect, test, vi } from 'vitest';
import { definitionsFromCrd } from '../../src/index.ts';
import { createValidator } from '../../src/validation/index.ts';
import { brief, crdOf, filesOf, findingsIn, GROUP, integer, object, text, widget } from './widget.ts';

const WIDGET = { group: GROUP, kind: 'Widget' };
const VAULT = { group: GROUP, version: 'v1', kind: 'Vault' };
const strings = { type: 'object', additionalProperties: text };
const input = { type: 'object', 'x-kubernetes-embedded-resource': true, 'x-kubernetes-preserve-unknown-fields': true };
const fields = { git: text, image: text, vault: object({ name: text, key: text }), writes: text, pin: text, input };
const choice = {
  label: 'Source',
  mode: 'exactly-one',
  options: ['git', 'image'].map((name) => ({ label: name, fields: [name] })),
  rule: { id: 'demo/one-source', severity: 'error' },
};
const pack = {
  name: 'demo',
  title: 'Demo',
  crds: [crdOf(object(fields)), crdOf(strings, { kind: 'Vault' })],
  definitions: [
    { ...definitionsFromCrd(crdOf(integer, { kind: 'Step' }), 'built-in', 'demo')[0], functionInput: true },
  ],
  guides: [
    {
      ...WIDGET,
      hints: {
        spec: { choices: [choice] },
        'spec.vault.name': { reference: () => ({ ...VAULT, keyField: 'key' }) },
        'spec.writes': { reference: () => ({ ...VAULT, written: true }) },
        'spec.pin': { secret: true },
      },
    },
    { ...VAULT, hints: {}, keys: { of: ({ spec }) => Object.keys(spec), field: 'spec' } },
    { group: GROUP, kind: 'Step', hints: {}, decodeRule: 'demo/decode' },
  ],
};
const packs = [pack];
const briefly = async (yaml, options = {}) => brief(await findingsIn(yaml, { packs, ...options }));
const rule = (more) => ({ id: 'demo/rule', severity: 'warning', kinds: [WIDGET], summary: '', ...more });

describe("a pack's knowledge", () => {
  test.each([
    [{ git: 'a' }, false],
    [{ git: 'a', image: '' }, false],
    [{ git: 'a', image: 'b' }, true],
    [{ git: '' }, true],
  ])('a choice judges %j', async (spec, refused) => {
    expect(await briefly(widget(spec))).toEqual(refused ? ['error operator demo/one-source spec'] : []);
  });

  test('a choice allows for a branch that only a newer CRD has', async () => {
    expect(await briefly(widget({ oci: 'a' }), { crds: [crdOf(object({ ...fields, oci: text }))] })).toEqual([]);
  });

  test('a rule that throws is unchecked, and stops no other', async () => {
    const rules = [
      rule({ check: () => JSON.parse('CANARY') }),
      rule({ check: ({ report }) => report(['spec'], 'No.') }),
    ];
    const findings = await findingsIn(widget({ git: 'a' }), { packs, rules });
    expect(brief(findings)).toEqual(['warning operator unchecked ', 'warning operator demo/rule spec']);
    expect(JSON.stringify(findings)).not.toContain('CANARY');
  });

  test("an embedded resource is checked by its own kind, on the operator's behalf", async () => {
    const embed = (kind, spec) => widget({ git: 'a', input: { apiVersion: `${GROUP}/v1`, kind, spec } });
    const quickFix = { title: 'Remove', edits: [{ op: 'remove', path: ['spec'] }] };
    const rules = [rule({ check: ({ embedded, report }) => embedded && report(['spec'], 'Inside.', quickFix) })];
    const findings = await findingsIn(embed('Widget', { git: 1 }), { packs, rules });
    expect(brief(findings)).toEqual([
      'warning operator demo/rule spec.input.spec',
      'error operator type spec.input.spec.git',
    ]);
    expect(findings[0].quickFix.edits).toEqual([{ op: 'remove', path: ['spec', 'input', 'spec'] }]);
    expect(await briefly(embed('Step', 'x'))).toEqual(['error operator demo/decode spec.input.spec']);
    expect(await briefly(widget('x', 'a', 'Step'))).toEqual(['error operator demo/decode spec']);
    expect(await briefly(embed('Other', 1))).toEqual(['warning operator unchecked spec.input.kind']);
  });

  test("no message holds a Secret value, not even a CRD's own", async () => {
    const leak = { rule: 'false', messageExpression: "'Bad: ' + self" };
    const crds = [crdOf(object({ ...fields, pin: { ...text, 'x-kubernetes-validations': [leak] } }))];
    const findings = await findingsIn(
      [73914, 'x73914'].map((pin) => widget({ git: 'a', pin }, `w${typeof pin}`)).join('---\n'),
      { packs, crds },
    );
    expect(findings.map(({ message }) => message)).toEqual([
      'pin must be a string, but YAML reads this value as a number. Put it in quotes.',
      'Bad: •••',
    ]);
  });
});

describe('several objects', () => {
  const user = widget({ git: 'a', vault: { name: 'v', key: 'token' } });

  test.each([
    ['absent', '', ['info reference missing-target spec.vault.name']],
    ['present', widget({ token: 'x' }, 'v', 'Vault'), []],
    ['without the key', widget({ other: 'x' }, 'v', 'Vault'), ['warning reference missing-key spec.vault.key']],
    ['to be written by an operator', widget({ git: 'a', writes: 'v' }, 'b'), []],
  ])('a target that is %s', async (_, other, expected) => {
    expect(await briefly(`${user}---\n${other}`)).toEqual(expected);
  });

  test('two objects of one name clash only within a namespace', async () => {
    const inside = (namespace) => widget({ git: 'a' }, `a\n  namespace: ${namespace}`);
    expect(await briefly(['x', 'z', 'x'].map(inside).join('---\n'))).toEqual([
      'warning reference duplicate-name metadata.name',
    ]);
  });

  test('of two definitions the first by path wins, and a broken one stops nothing', async () => {
    const files = filesOf({
      'z.yaml': toYaml({ ...crdOf(text), metadata: { name: 'later' } }),
      'broken.yaml': toYaml(crdOf({ type: 'object', required: 'a' }, { kind: 'Broken' })),
      'm.yaml': toYaml(crdOf(integer)),
      'widget.yaml': widget('x'),
    });
    const reports = await createValidator({ packs: [], rules: [] }).validate(files, { definitions: [] });
    expect(reports.map(({ findings }) => findings.map(({ code }) => code))).toEqual([
      ['unchecked', 'duplicate-definition'],
      ['unchecked', 'unusable-crd'],
      ['unchecked'],
      ['type'],
    ]);
  });
});

test('a document is checked again only when it, its schema or its live object changes', async () => {
  const spy = vi.fn();
  const validator = createValidator({ packs, rules: [rule({ check: ({ resource }) => spy(resource.name) })] });
  let parsed = parseFile('');
  const run = async (yaml, options = {}) => {
    spy.mockClear();
    parsed = parseFile(yaml, parsed);
    const reports = await validator.validate([{ name: 'a.yaml', parsed }], { definitions: [], ...options });
    return [spy.mock.calls.flat(), reports[1].findings[0].line];
  };
  const second = `---\n${widget({ git: 1 }, 'b')}`;
  const edited = `${widget({ git: 'b' })}# note\n${second}`;
  const definitions = (kind) => definitionsFromCrd(crdOf(object(fields), { kind }), 'flag', 'x');

  expect(await run(widget({ git: 'a' }) + second)).toEqual([['a', 'b'], 11]);
  expect(await run(edited)).toEqual([['a'], 12]);
  expect(await run(edited, { definitions: definitions('Other') })).toEqual([[], 12]);
  expect(await run(edited, { live: ({ name }) => (name === 'a' ? {} : undefined) })).toEqual([['a'], 12]);
  expect(await run(edited, { definitions: definitions('Widget') })).toEqual([['a', 'b'], 12]);
});
