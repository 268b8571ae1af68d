import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markOptionals } from '../../src/cel/compile/mark-optionals.ts';
import { checkCelRules } from '../../src/cel/index.ts';
import { tokenize } from '../../src/rule-syntax/tokenize.ts';

const seeded = { seed: 7, numRuns: 300 };
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
const tricky = ['.?', '[?', '{?', ', ?', '//', 'r', ' '];
const literal = fc.oneof(
  textOf(...tricky, '"', "\\'", '\\\\').map((text) => `'${text}'`),
  textOf(...tricky, "'", '\\"', '\\\\').map((text) => `"${text}"`),
  textOf(...tricky, '"', '\\').map((text) => `r'${text}'`),
  textOf(...tricky, '" ', "'", '\n').map((text) => `"""${text}"""`),
);

it('cuts any text into tokens that join to it', () => {
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), textOf(...tricky, '"', "'", '\\', '\n'));
  fc.assert(
    fc.property(anyText, (text) => tokenize(text).join('') === text),
    seeded,
  );
});

it('leaves strings and conditionals as they are', () => {
  const property = fc.property(literal, literal, literal, (a, b, c) => {
    const expression = `[${a} == ${b} ? ${c} : ${a}, ${b}]`;
    expect(markOptionals(expression)).toBe(expression);
  });
  fc.assert(property, seeded);
});

it('gives a chain of optional steps the value at its path, however it is spaced', () => {
  const gap = fc.constantFrom('', ' ', '\n', " // it's [?\n");
  const step = fc.tuple(fc.constantFrom('a', 'b'), fc.nat(2), gap, literal);
  const value = { a: { a: { b: {} }, b: {} } };
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 4 }), (steps) => {
    const chain = steps.map(
      ([key, form, space, text]) =>
        [`${space}.${space}?${key}`, `[${space}?'${key}']`, `[?${space}false ? ${text} : '${key}']`][form],
    );
    const present = steps.reduce((held, [key]) => held?.[key], value) !== undefined;
    const rule = `size([?self${chain.join('')}]) == ${Number(present)}`;
    expect(checkCelRules({ 'x-kubernetes-validations': [{ rule }] }, value)).toEqual([]);
  });
  fc.assert(property, seeded);
});
