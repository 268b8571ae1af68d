import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkCelRules } from '../../src/cel/index.ts';
import { ruleConstraint } from '../../src/fields/choices/rule-constraint.ts';
import { rootField } from '../../src/fields/index.ts';

const text = { type: 'string' };
const fields = { a: text, b: text, c: text, d: text, 'e-f': text, type: { ...text, enum: ['A', 'B', 'None'] } };
const rules = (...all) => ({ 'x-kubernetes-validations': all.map((rule) => ({ rule })) });
const needs = (...required) => ({ required });
const choicesOf = (spec, hints = {}) =>
  rootField({ properties: { spec: { type: 'object', properties: fields, ...spec } } }, { hints }).child('spec').choices;
const brief = (spec) =>
  choicesOf(spec).map(
    ({ mode, options }) =>
      `${mode} ${options.map(({ value, fields }) => (value ? `${value}:` : '') + fields.join('+')).join(' ')}`,
  );
const istio = (...names) => ({
  oneOf: [{ not: { anyOf: names.map((name) => needs(name)) } }, ...names.map((name) => needs(name))],
});

describe('choices from oneOf', () => {
  it('offers none, git or image, and leaves the shared field alone', () => {
    const properties = { name: text, git: { type: 'object' }, image: text };
    expect(choicesOf({ properties, ...istio('git', 'image') })).toEqual([
      {
        label: 'Git or Image',
        mode: 'at-most-one',
        options: [
          { label: 'Git', fields: ['git'] },
          { label: 'Image', fields: ['image'] },
        ],
      },
    ]);
  });

  const when = (value, ...required) => ({ properties: { type: { enum: [value] } }, required });
  it.each([
    [{ oneOf: [needs('a'), needs('b'), needs('c')] }, ['exactly-one a b c']],
    [{ oneOf: ['a', 'b'].map((name) => ({ properties: { [name]: {} }, ...needs(name) })) }, ['exactly-one a b']],
    [{ allOf: [istio('a', 'b'), istio('c', 'd')] }, ['at-most-one a b', 'at-most-one c d']],
    [{ oneOf: [needs('a', 'b'), needs('c')] }, ['exactly-one a+b c']],
    [{ oneOf: [needs('d', 'a'), needs('d', 'b')] }, ['exactly-one a b']],
    [{ not: needs('a', 'b') }, ['at-most-one a b']],
    [{ ...needs('type'), oneOf: [when('A', 'c'), when('B', 'a', 'd'), when('None')] }, ['exactly-one A:c B:a+d None:']],
    [
      { ...needs('type'), properties: { ...fields, type: text }, oneOf: [when('X', 'a'), when('Y', 'b')] },
      ['exactly-one X:a Y:b'],
    ],
    [{ anyOf: [needs('a'), needs('b')] }, []],
    [{ oneOf: [needs('a'), needs('undeclared')] }, []],
    [{ oneOf: [{ ...needs('a'), properties: { a: { minLength: 3 } } }, needs('b')] }, []],
  ])('reads %j', (spec, expected) => expect(brief(spec)).toEqual(expected));
});

describe('choices from CEL', () => {
  const has = (rule) => rule.replace(/\b[a-d]\b/g, 'has(self.$&)');
  it.each([
    ['a != b', ['exactly-one a b']],
    ['!(a && b)', ['at-most-one a b']],
    ['!a || !b', ['at-most-one a b']],
    ['a ? !b : b', ['exactly-one a b']],
    ['(a && !b) || (!a && b)', ['exactly-one a b']],
    ['(a || b) && !(a && b)', ['exactly-one a b']],
    ['[a, b, c].filter(x, x).size() == 1', ['exactly-one a b c']],
    ['size([a, b, c].filter(x, x == true)) <= 1', ['at-most-one a b c']],
    ['[a, b, c].exists_one(x, x)', ['exactly-one a b c']],
    ['(a?1:0) + (b?1:0) + (c?1:0) < 2', ['at-most-one a b c']],
    ['[a, b].map(x, x ? 1 : 0).sum() == 1', ['exactly-one a b']],
    ['!(a && (b || c))', ['at-most-one a b+c']],
    ['a != self.?e__dash__f.hasValue()', ['exactly-one a e-f']],
    ["a != b && self.type.matches('x') // why", ['exactly-one a b']],

    ['a || b', []],
    ['a == b', []],
    ['!(a && b && c)', []],
    ['(a?1:0) + (b?1:0) + (c?1:0) <= 2', []],
    ["a != b || self.type.matches('x')", []],
    ['a != b && oldSelf == self', []],
    ['a != b && (', []],
  ])('reads %s', (rule, expected) => expect(brief(rules(has(rule)))).toEqual(expected));

  it.each([
    [["self.type == 'A' ? a : !a", "self.type == 'B' ? b : !b"], ['exactly-one A:a B:b None:']],
    [["!(c && self.type != 'A')", "!(!c && self.type == 'A')"], ['exactly-one A:c B: None:']],
    [["self.?type.orValue('') in ['B'] || !b"], ['exactly-one A: B:b None:']],
    [["self.type == 'B' || !d"], []],
    [["self.type != 'A' || a"], ['exactly-one A:a B: None:']],
    [["self.type != 'A' || d"], []],
    [['a || b', '!(a && b)'], ['exactly-one a b']],
  ])('reads %j together', (all, expected) => {
    expect(brief({ ...needs('type'), ...rules(...all.map(has)) })).toEqual(expected);
  });

  it('takes a field that is set to be filled in, unless it is set only because it must be', () => {
    const rule = "!(has(self.a) && size(self.a) > 0 && has(self.b) && self.b != '')";
    expect(brief(rules(rule))).toEqual(['at-most-one a b']);
    expect(brief({ ...needs('c'), ...rules("self.c == '' || has(self.a) != has(self.b)") })).toEqual([]);
  });

  it('offers no choice of a field that a default always sets', () => {
    expect(brief({ properties: { ...fields, a: { ...text, default: 'x' } }, ...rules(has('a != b')) })).toEqual([]);
  });

  it('lets a hinted choice replace an inferred one that shares a field', () => {
    const hinted = { label: 'Source', mode: 'at-most-one', options: [{ label: 'A', fields: ['a'] }] };
    const choices = choicesOf(rules(has('a != b'), has('c != d')), { spec: { choices: [hinted] } });
    expect(choices.map(({ label }) => label)).toEqual(['Source', 'C or D']);
  });

  it('is certain of a rule only where the CEL engine agrees', () => {
    const { rule } = fc.letrec((tie) => ({
      rule: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('a', 'b', 'c', 'true', "self.type == 'A'", "self.type in ['B']", 'size(self.type) > 1'),
        fc
          .tuple(
            fc.constantFrom(
              ...[
                'X && Y || Z',
                '!(X) != (Y)',
                'X || Y ? (Y) : Z',
                '[X, Y, Z].exists_one(x, x)',
                '[X, Y].all(x, x || Z)',
              ],
              ...['((X) ? 1 : 0) + ((Y) ? 2 : 0) >= 2', '[X, Y, Z].filter(x, !x).size() < 2'],
            ),
            fc.record({ X: tie('rule'), Y: tie('rule'), Z: tie('rule') }),
          )
          .map(([shape, parts]) => shape.replace(/[XYZ]/g, (hole) => parts[hole])),
      ),
    }));
    const value = fc.record(
      { a: fc.constant('x'), b: fc.constant('x'), c: fc.constant('x'), type: fc.constantFrom('A', 'B') },
      { requiredKeys: ['type'] },
    );
    let certain = 0;
    const property = fc.property(rule.map(has), value, fc.subarray(['a', 'b', 'c', 'type']), (text, object, known) => {
      const judged = ruleConstraint(text)?.judge(new Map(known.map((name) => [name, object[name] ?? false])));
      if (judged === undefined) return;
      certain++;
      expect(checkCelRules({ type: 'object', properties: fields, ...rules(text) }, object).length === 0).toBe(judged);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
    expect(certain).toBeGreaterThan(75);
  });
});
