import { describe, expect, it } from 'vitest';
import { checkCelRules } from '../../src/cel/index.ts';
import { properties, spec, verdicts } from './expressions.ts';

const ruled = (schema, ...rules) => ({
  ...schema,
  'x-kubernetes-validations': rules.map((rule) => (typeof rule === 'string' ? { rule } : rule)),
});
const object = (fields) => ({ type: 'object', properties: fields });
const list = (items, more = {}) => ({ type: 'array', items, ...more });
const integer = { type: 'integer' };
const check = (rule, old) => checkCelRules(ruled(object(properties), rule), spec, old);
const codes = (findings) => findings.map(({ severity, code }) => `${severity} ${code}`);

describe('expressions', () => {
  it.each(verdicts.holds)('%s holds', (rule) => expect(check(rule)).toEqual([]));
  it.each(verdicts.fails)('%s fails', (rule) => expect(codes(check(rule))).toEqual(['error rule']));
  it.each(verdicts.breaks)('%s breaks', (rule) => expect(codes(check(rule))).toEqual(['error rule-error']));

  // A 1.34 server runs these in a stored CRD, but takes them in no new one, so they are not in the cluster test.
  it.each([
    'self.ints.sort() == [1, 1, 2, 3] && self.ints.distinct() == [3, 1, 2] && self.ints.reverse() == [1, 2, 1, 3]',

    'self.ints.slice(1, 3) == [1, 2] && lists.range(3) == [0, 1, 2]',
    '[[1], [2, 3]].flatten() == [1, 2, 3] && [[[1]], [[2]]].flatten(2) == [1, 2]',
    "self.portLists[1].sortBy(p, p.name).map(p, p.name) == ['a', 'b']",
    'self\n  .words // why\n  .all(w,\n  w != "")\n',
  ])('%s holds', (rule) => expect(check(rule)).toEqual([]));
});

describe('a rule that cannot run', () => {
  it.each([
    'self.int <',
    'true || self.text.shout()',
    'math.abs(self.int) > 0',
    'cel.bind(x, 1, x > 0)',
    'other.int == 1',
    'self.text.trim(1) == ""',
    'self.int',
    `${'('.repeat(50_000)}true${')'.repeat(50_000)}`,
    'lists.range(2000).all(a, lists.range(2000).all(b, a + b >= 0)) || true',
    'lists.range(1000000000).size() > 0',
    "quantity('1e999999999').isInteger()",
    `['ab']${'.map(s, s + s + s + s)'.repeat(20)}.size() > 0`,
    `[[1]]${'.map(l, [l, l, l, l])'.repeat(20)}.all(l, l == l)`,
  ])('is unchecked: case %#', (rule) => expect(codes(check(rule))).toEqual(['warning unchecked']));

  it('is unchecked where types are fixed and no overload fits', () => {
    const schema = ruled(object({ name: { type: 'string' } }), "self.name.reverse() == 'a'");
    expect(codes(checkCelRules(schema, { name: 'a' }))).toEqual(['warning unchecked']);
  });

  it("stops with one warning once the object's steps are spent", () => {
    const schema = object({ names: list(ruled({ type: 'string' }, "!self.contains('b')")) });
    const findings = checkCelRules(schema, { names: Array(50).fill('a'.repeat(5_000_000)) });
    expect(findings).toMatchObject([{ code: 'unchecked', message: expect.stringContaining('no more were run') }]);
  });

  it('leaves room for a long list', () => {
    const schema = object({ items: ruled(list(integer), 'self.map(i, i + 1).filter(i, i > 0).size() == 20000') });
    expect(checkCelRules(schema, { items: Array(20_000).fill(1) })).toEqual([]);
  });
});

describe('messages', () => {
  it('reports a rule that compares two fields, quoting it', () => {
    const schema = object({ spec: ruled(object({ low: integer, high: integer }), 'self.low <= self.high') });
    expect(checkCelRules(schema, { spec: { low: 9, high: 2 } })).toEqual([
      {
        severity: 'error',
        source: 'cel',
        code: 'rule',
        path: ['spec'],
        message: 'Change this so that the rule `self.low <= self.high` holds.',
      },
    ]);
  });

  it.each([
    ["' is ' + string(self.int)", 'is 7'],
    ['self.unset', 'plain'],
    ["'  '", 'plain'],
    ["'a\\nb'", 'plain'],
    ['nonsense(', 'plain'],
  ])('makes of the messageExpression %s: %s', (messageExpression, message) => {
    expect(check({ rule: 'false', message: 'plain', messageExpression })).toMatchObject([{ message }]);
  });

  it('follows fieldPath', () => {
    expect(check({ rule: 'false', fieldPath: ".tags['a.b\\'c']" })[0].path).toEqual(['tags', "a.b'c"]);
  });

  it('names the field whose absence breaks a rule', () => {
    expect(check("self.unset == 'x'")[0].message).toMatch(/^Set "unset"/);
  });

  it('blames the CRD, not the object, for a field that the schema lacks', () => {
    const findings = check('self.nowhere == 1');
    expect(codes(findings)).toEqual(['warning unchecked']);
    expect(findings[0].message).toContain('"nowhere", which the schema lacks. Fix the rule in the CRD.');
    expect(codes(check('dyn(self).nowhere == 1'))).toEqual(['error rule-error']);
  });

  it.each(['int', 'uint', 'double', 'bool', 'duration', 'timestamp', 'url', 'ip', 'cidr', 'quantity', 'semver'])(
    'does not quote the value that %s() refuses',
    (convert) => {
      const [finding] = check(`dyn(${convert}(self.text)) == 1`);
      expect(finding.code).toBe('rule-error');
      expect(finding.message).not.toContain(spec.text);
    },
  );
});

describe('the walk', () => {
  it('reaches list items and map values, and passes over null and unset ones', () => {
    const positive = ruled({ ...integer, nullable: true }, 'self > 0');
    const schema = object({ a: list(positive), b: { type: 'object', additionalProperties: positive }, c: positive });
    const findings = checkCelRules(schema, { a: [1, null, 0], b: JSON.parse('{"__proto__": 0, "x.y": 1}') });
    expect(findings.map(({ path }) => path)).toEqual([
      ['a', 2],
      ['b', '__proto__'],
    ]);
  });

  it("shows the root's rules its kind and name", () => {
    const schema = ruled(object({}), "self.kind == 'Widget' && self.metadata.name == 'a'");
    expect(checkCelRules(schema, { kind: 'Widget', metadata: { name: 'a' } })).toEqual([]);
    expect(checkCelRules(schema, { kind: 'Widget', metadata: { name: 'b' } })).toHaveLength(1);
  });
});

describe('an update', () => {
  const item = object({ name: { type: 'string' }, size: ruled(integer, 'self >= oldSelf') });
  const keyed = list(item, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] });

  it('runs a transition rule only where there is an old value', () => {
    expect(checkCelRules(item, { size: 1 })).toEqual([]);
    expect(checkCelRules(item, { size: 1 }, {})).toEqual([]);
    expect(codes(checkCelRules(item, { size: 1 }, { size: 2 }))).toEqual(['error transition-rule']);
  });

  it('matches the items of a map list by key', () => {
    const old = {
      disks: [
        { name: 'a', size: 1 },
        { name: 'b', size: 9 },
      ],
    };
    const disks = [
      { name: 'b', size: 5 },
      { name: 'a', size: 2 },
      { name: 'c', size: 0 },
    ];
    expect(checkCelRules(object({ disks: keyed }), { disks }, old)).toMatchObject([{ path: ['disks', 0, 'size'] }]);
  });

  it('runs a rule with optionalOldSelf on a create too', () => {
    const rule = { rule: 'self.int == oldSelf.?int.orValue(0)', optionalOldSelf: true };
    expect(codes(check(rule))).toEqual(['error rule']);
    expect(check(rule, spec)).toEqual([]);
  });

  it('only warns of a refused value that it leaves alone', () => {
    const schema = object({ size: ruled(integer, 'self > 0'), sizes: list(ruled(integer, 'self > 0')) });
    const old = { size: 0, sizes: [0] };
    expect(codes(checkCelRules(schema, old, old))).toEqual(['warning rule', 'warning rule']);
    expect(codes(checkCelRules(schema, { size: -1, sizes: [0, 1] }, old))).toEqual(['error rule', 'error rule']);
  });
});

describe('a regular expression on a long text', () => {
  const run = (rule, text) => codes(checkCelRules(object({ text: ruled({ type: 'string' }, rule) }), { text }));

  it.each(["self.findAll('a*b|a').size() > 0", "self.matches('[ab]{1000}[cd]')"])('%s runs out of steps', (rule) => {
    expect(run(rule, 'a'.repeat(200_000))).toEqual(['warning unchecked']);
  });

  it('is run to its end where each character is read once', () => {
    expect(run("self.findAll('[0-9]+').size() == 20000", 'ab12 '.repeat(20_000))).toEqual([]);
  });
});
