import { describe, expect, test } from 'vitest';
import { simulate } from '../../src/status-transformer/engine/simulate.ts';
import { readObserved } from '../../src/status-transformer/explainers/read-observed.ts';
import { input, onSynced, setter } from './objects.ts';

const run = (hooks, observed) => simulate(input(hooks), readObserved(`{${observed}}`).observed);
const hookOf = (matchers, observed) => run(`{matchers: [${matchers}]}`, observed).hooks[0];
const FAILED = 'db: [{type: Synced, status: False, reason: Broken, message: "failed: no quota"}]';
const CAPTURING = onSynced('message: "failed: (?P<Error>.+)"');

test.each([
  ['all its matchers match', `${onSynced()}, ${onSynced('reason: Broken')}`, true],
  ['one matcher fails', `${onSynced()}, ${onSynced('reason: Other')}`, false],
  ['it has no matchers', '', false],
  ['a matcher has no conditions', '{resources: [{name: db}]}', false],
])('whether a hook fires when %s', (_, matchers, fired) => {
  expect(hookOf(matchers, FAILED).fired).toBe(fired);
});

test.each([
  ['a name is unanchored', 'resources: [{name: db}]', ['db', 'my-db-2']],
  ['anchors narrow it', 'resources: [{name: ^db$}]', ['db']],
  ['any name is enough', 'resources: [{name: ^db$}, {name: cache}, {name: ach}]', ['db', 'cache']],
  ['metadata.name is not looked at', 'resources: [{name: redis}]', []],
  ['no name selects the composite', 'resources: [{name: composite}]', []],
  [
    'the composite can be added',
    'resources: [{name: cache}], includeCompositeAsResource: true',
    ['cache', '(composite)'],
  ],
  ['extra resources are left out', 'resources: [{name: Deployment}]', []],
  [
    'extra resources can be tested',
    'resources: [{name: Deployment}], includeExtraResources: true',
    ['extra-resource.x.apps.Deployment.ns.db'],
  ],
])('selection: %s', (_, fields, selected) => {
  const observed =
    'db: [], my-db-2: [], cache: {metadata: {name: redis}}, (composite): [], extra-resource.x.apps.Deployment.ns.db: []';
  const { fired, matchers } = hookOf(`{${fields}, conditions: [{type: Ready}]}`, observed);
  expect([matchers[0].selected, fired]).toEqual([selected, selected.length > 0]);
});

test.each([
  ['status: "False", reason: Broken', FAILED, true],
  ['status: "false"', FAILED, false],
  ['reason: Broke', FAILED, false],
  ['reason: ""', FAILED, false],
  ['message: quota', FAILED, true],
  ['message: ^quota', FAILED, false],
  ['', 'db: [{type: synced, status: True}]', true],
  ['status: Unknown, reason: "", message: ^$', 'db: [{type: synced, status: True}]', true],
  ['status: Unknown', 'db: {spec: {}}', false],
  ['status: ""', 'db: {spec: {}}', true],
])('a condition with {%s} against {%s}', (fields, observed, fired) => {
  expect(hookOf(onSynced(fields), observed).fired).toBe(fired);
});

describe('matcher types', () => {
  const TYPES = [
    'AnyResourceMatchesAnyCondition',
    'AnyResourceMatchesAllConditions',
    'AllResourcesMatchAnyCondition',
    'AllResourcesMatchAllConditions',
  ];
  const having = (types) => `[${[...types].map((type) => `{type: ${type}, status: True}`)}]`;
  const fires = (type, observed) =>
    hookOf(
      `{${type} resources: [{name: r}], conditions: [{type: A, status: "True"}, {type: B, status: "True"}]}`,
      observed,
    ).fired;

  test.each([
    ['AB', 'AB', [true, true, true, true]],
    ['AB', 'A', [true, true, true, false]],
    ['', 'AB', [true, true, false, false]],
    ['A', 'B', [true, false, true, false]],
    ['', 'B', [true, false, false, false]],
    ['', '', [false, false, false, false]],
  ])('with resources that have "%s" and "%s"', (first, second, expected) => {
    const observed = `r1: ${having(first)}, r2: ${having(second)}`;
    expect(TYPES.map((type) => fires(`type: ${type},`, observed))).toEqual(expected);
    expect([fires('', observed), fires('type: MatchAny,', observed)]).toEqual([expected[3], expected[3]]);
  });

  test.each(TYPES)('%s never matches an empty selection', (type) => {
    expect(fires(`type: ${type},`, `x: ${having('AB')}`)).toBe(false);
  });
});

describe('captures', () => {
  const TWO = 'resources: [{name: r}], conditions: [{type: A, message: "(?P<A>a.)"}, {type: B, message: "(?P<B>b.)"}]';
  const BOTH =
    'r1: [{type: A, message: a1 a9}, {type: B, message: b1}], r2: [{type: A, message: a2}, {type: B, message: b2}]';

  test.each([
    [
      'Any/Any keeps its first pair and first match',
      `{type: AnyResourceMatchesAnyCondition, ${TWO}}`,
      BOTH,
      { A: 'a1' },
    ],
    [
      'Any/All stops at its first resource',
      `{type: AnyResourceMatchesAllConditions, ${TWO}}`,
      BOTH,
      { A: 'a1', B: 'b1' },
    ],
    [
      'All/Any keeps every pair, later over earlier',
      `{type: AllResourcesMatchAnyCondition, ${TWO}}`,
      BOTH,
      { A: 'a2', B: 'b2' },
    ],
    [
      'Any/All overwrites what a partial match captured',
      `{type: AnyResourceMatchesAllConditions, ${TWO}}`,
      BOTH.replace('b1', 'none'),
      { A: 'a2', B: 'b2' },
    ],
    [
      'they pool across matchers',
      `${CAPTURING}, ${onSynced('message: "(?P<Verb>f.{3})"')}, ${onSynced('message: "(?P<Error>quota)"')}`,
      FAILED,
      { Error: 'quota', Verb: 'fail' },
    ],
    ['a group that took no part is empty', onSynced('message: "(?P<A>zzz)|(?P<B>no)"'), FAILED, { A: '', B: 'no' }],
    ['a resource name captures nothing', '{resources: [{name: "(?P<Name>db)"}], conditions: [{type: A}]}', FAILED, {}],
  ])('%s', (_, matchers, observed, captures) => {
    const hook = hookOf(matchers, observed);
    expect([hook.fired, Object.fromEntries(hook.captures)]).toEqual([true, captures]);
  });
});

test.each([
  ['a capture is filled in', CAPTURING, '{{ .Error }}!', 'no quota!'],
  ['with no capture the text stays', onSynced(), '{{ .Error', '{{ .Error'],
  ['an unknown name has no value', CAPTURING, '{{ .Other }}', '<no value>'],
  ['an unnamed group counts as a capture', onSynced('message: (no)'), '{{ .Error }}', '<no value>'],
])('messages: %s', (_, matcher, message, text) => {
  const parts = `reason: "{{ .Error }}", message: "${message}"`;
  const { conditions, events } = run(
    `{matchers: [${matcher}], setConditions: [{condition: {${parts}}}], createEvents: [{event: {${parts}}}]}`,
    FAILED,
  );
  expect([...conditions, ...events]).toMatchObject(Array(2).fill({ reason: '{{ .Error }}', message: { text } }));
});

describe('effects', () => {
  const hooks = (...setters) =>
    setters
      .map((one) => `{matchers: [${CAPTURING}], setConditions: [${one}], createEvents: [{event: {message: a}}]}`)
      .join();

  test.each([
    [
      'the first setter wins, whatever its target',
      [setter(), setter('', 'target: CompositeAndClaim')],
      ['set', 'skipped'],
    ],
    ['force replaces it', [setter(), setter('', 'force: true'), setter()], ['replaced', 'set', 'skipped']],
    ['the last force wins', [setter('', 'force: true'), setter('', 'force: true')], ['replaced', 'set']],
    ['another type is apart', [setter(), '{condition: {type: Other}}'], ['set', 'set']],
    ['a setter that fails claims nothing', [setter('message: "{{"'), setter()], ['failed', 'set']],
    ["Crossplane's own types are discarded", ['{condition: {type: Ready}}'], ['discarded']],
  ])('%s, and every event is recorded', (_, setters, outcomes) => {
    const { conditions, events, failure } = run(
      hooks(...setters),
      `${FAILED}, (composite): [{type: Up, status: False}]`,
    );
    expect(conditions.map(({ outcome }) => outcome)).toEqual(outcomes);
    expect(events.map(({ emitted }) => emitted)).toEqual(setters.map(() => true));
    expect(failure?.reason).toBe(outcomes.includes('failed') ? 'SetConditionFailure' : undefined);
  });

  test('an odd status is Unknown, an odd target the composite, and an odd event type a failure', () => {
    const effects =
      'setConditions: [{target: Claim, condition: {status: "true"}}], createEvents: [{event: {type: Error}}]';
    expect(run(`{matchers: [${onSynced()}], ${effects}}`, FAILED)).toMatchObject({
      conditions: [{ status: 'Unknown', reachesClaim: false }],
      events: [{ emitted: false }],
      failure: { reason: 'SetConditionFailure' },
    });
  });

  test('a broken expression fails its hook only once it is reached, and later hooks still run', () => {
    const outcome = (fields) => {
      const result = run(`{matchers: [${onSynced(`message: "(", ${fields}`)}]}, {matchers: [${onSynced()}]}`, FAILED);
      return [...result.hooks.map(({ fired }) => fired), result.failure?.reason];
    };
    expect(outcome('')).toEqual([false, true, 'MatchFailure']);
    expect(outcome('reason: Other')).toEqual([false, true, undefined]);
  });
});
