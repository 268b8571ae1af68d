import { parseFile } from '@formwork/document';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression } from '../../src/kit/compile-expression.ts';
import { exampleOf } from '../../src/status-transformer/explainers/example-of.ts';
import { readObserved } from '../../src/status-transformer/explainers/read-observed.ts';
import templates from '../../src/status-transformer/templates/index.ts';
import { explain, textsOf, yaml } from '../all-packs/support/inspect.ts';
import { input, onSynced, setter } from './objects.ts';

const composition = parseFile(templates[0].yaml).documents[0].content.value;

function simulatorOf(object, observed?) {
  const find = (inputs) => explain([object], { inputs }).find(({ id }) => id.startsWith('observed'));
  const { blocks } = find(observed === undefined ? {} : { [find({}).blocks[0].id]: observed });
  const tables = blocks.filter(({ type }) => type === 'table');
  return { tables, rows: tables.map(textsOf), sentences: blocks.at(-1).sentences?.map(({ text }) => text) };
}

test("the sample fires a step's first hook, and each cell leads into the step", () => {
  const { rows, tables } = simulatorOf(composition);
  expect(rows).toEqual([
    [
      ['1 fires', '^instance$: Synced=False', 'Matches instance', 'Error = sample error'],
      ['2 does not fire', '^instance$: Synced=True, Ready=True', 'Synced of instance is False', ''],
      ['3 fires', 'the composite: Ready', 'Matches the composite', ''],
    ],
    [
      [
        'DatabaseReady=False',
        'FailedToCreate',
        'The database could not be created: sample error',
        '1',
        'On the composite',
      ],
      ['DatabaseReady=Unknown', 'Waiting', '', '3', 'Skipped: set earlier, and not forced'],
    ],
    [['Warning', 'FailedToCreate', 'sample error', '1', 'On the composite']],
  ]);
  expect(tables[2].rows[0][2].link.path.join('.')).toBe(
    'spec.pipeline.1.input.statusConditionHooks.0.createEvents.0.event.message',
  );
});

const KUBECTL = `apiVersion: v1
kind: List
items:
- apiVersion: rds.example.com/v1
  kind: Instance
  metadata:
    name: shop-x7k2p
    annotations: {crossplane.io/composition-resource-name: instance}
  status:
    conditions: [{type: Synced, status: "True"}, {type: Ready, status: "True"}]
- {apiVersion: example.com/v1, kind: Database, metadata: {name: shop}, spec: {crossplane: {}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: stray}}
`;

test("kubectl's output is keyed by its annotation", () => {
  expect([...readObserved(KUBECTL.replaceAll('\n', '\r\n')).observed.keys()]).toEqual([
    'instance',
    '(composite)',
    'stray',
  ]);
  const { rows, sentences } = simulatorOf(composition, KUBECTL);
  expect(rows[1][0].slice(0, 2)).toEqual(['DatabaseReady=True', 'Available']);
  expect(sentences).toEqual([
    expect.stringContaining('True, with the reason Available'),
    expect.stringContaining('stray has no'),
  ]);
});

test('the composite is there even when none is entered', () => {
  expect(simulatorOf(composition, '').rows[0].map(([verdict]) => verdict)).toEqual([
    '1 does not fire',
    '2 does not fire',
    '3 fires',
  ]);
});

test.each([
  ['reasn: Broken', 'The field "reasn" is unknown.'],
  ['status: False', 'status is a boolean'],
])('an input with %s runs no hook', (fields, cause) => {
  const { rows, sentences } = simulatorOf(input(`{matchers: [${onSynced(fields)}], setConditions: [${setter()}]}`));
  expect(rows).toEqual([]);
  expect(sentences).toEqual([expect.stringContaining(`False, with the reason InputFailure. ${cause}`)]);
});

const extraHook = (name) =>
  `{matchers: [{includeExtraResources: true, resources: [{name: '${name}'}], conditions: [{type: Up, status: "True"}]}]}`;
const pasted = (type, metadata) =>
  `{${type}, metadata: {${metadata}}, status: {conditions: [{type: Up, status: "True"}]}}`;
const DEPLOYMENT = pasted('apiVersion: apps/v1, kind: Deployment', 'name: web, namespace: shop');

test.each([
  ['extra-resource.Deployment.apps.Deployment.shop.web', DEPLOYMENT, '1 fires'],
  ['^extra-resource\\.servers\\.apps\\..*', DEPLOYMENT, '1 fires'],
  ['extra-resource.roles.a.io.Role..admin', pasted('apiVersion: a.io/v1, kind: Role', 'name: admin'), '1 fires'],
  ['extra-resource.Deployment.apps.Deployment.shop.api', DEPLOYMENT, '1 does not fire'],
])('a pasted object is tried as an extra resource against %s', (name, object, verdict) => {
  expect(simulatorOf(input(extraHook(name)), object).rows[0][0][0]).toBe(verdict);
});

test("an extra resource's key takes its into from the step that fetches it", () => {
  const fetching = yaml(
    '{spec: {pipeline: [{input: {spec: {extraResources: [{apiVersion: apps/v1, kind: Deployment, into: all}]}}}]}}',
  );
  const { observed } = readObserved(DEPLOYMENT, input(extraHook('extra-resource.other.*')), fetching);
  expect([...observed.keys()]).toEqual(['extra-resource.all.apps.Deployment.shop.web']);
});

test.each([
  [`{setConditions: [${setter()}]}`, 'shows hooks with no matchers'],
  ['{matchers: [{resourceKey: db}]}', 'shows resourceKey'],
  [`{matchers: [${onSynced('status: Unknown')}]}`, 'says that a missing condition is Unknown'],
])("where the function's README and code differ, it says so (%#)", (hook, words) => {
  expect(simulatorOf(input(hook), 'db: {}').sentences.at(-1)).toContain(`README ${words}`);
});

test('observed resources that do not parse name their line', () => {
  expect(simulatorOf(composition, 'a: []\na: []')).toMatchObject({
    rows: [],
    sentences: [expect.stringMatching(/^Line 2: /)],
  });
});

test('a construct that cannot be rendered is said to be so, and the condition is still set', () => {
  const alone = input(
    `{matchers: [${onSynced('message: "(?P<E>.+)"')}], setConditions: [${setter('message: "{{ js .E }}"')}]}`,
  );
  expect(simulatorOf(alone).rows[1][0].slice(2)).toEqual([
    expect.stringContaining('cannot render the function js'),
    '1',
    'On the composite',
  ]);
});

test.each([
  ['^bucket-\\d{2}$', 'bucket-11'],
  ['(?i)(?:db|cache)-[a-z]+', 'db-a'],
  ['Policy-.*', 'Policy-sample'],
  ['failed \\((?P<Code>[^)]+)\\): (?P<Cause>.*)', 'failed (a): sample cause'],
  ['a$b', undefined],
])('the example of %s', (source, example) => {
  expect(exampleOf(source)).toBe(example);
});

test('an example always matches its expression', () => {
  const source = fc
    .array(fc.constantFrom(...'ab.*+?|()[]^$\\', '{2}', '{999}', '(?P<n>', '\\d', '(?i)'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(source, (pattern) => {
      const example = exampleOf(pattern);
      return example === undefined || compileExpression(pattern).match(example) !== undefined;
    }),
    { seed: 7, numRuns: 1000 },
  );
});
