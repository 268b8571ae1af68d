import { expect, test } from 'vitest';
import { checkCelRules } from '../../src/cel/index.ts';

test.each([
  'self.size( ) > 1',
  'self.size () > 1',
  'self . size() > 1',
  'size ( self ) > 1',
  'has ( {"a": 1} . b )',
  'self == "b"\t',
  'self in["b"]',
  'self in [ ]',
  '{ }.size() > 0',
])('the blanks of %j do not keep it from running', (rule) => {
  const schema = { properties: { a: { type: 'string', 'x-kubernetes-validations': [{ rule }] } } };
  expect(checkCelRules(schema, { a: 'a' })).toMatchObject([{ code: 'rule' }]);
});
