import { PLACEHOLDER_MARK } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { templates } from '../../src/templates.ts';
import { gatewayApiDefinitions } from '../app/gateway-api.ts';
import { findingsOfText } from './support/inspect.ts';

test.each(templates)('$id opens with no error or warning', async ({ yaml }) => {
  const findings = await findingsOfText(yaml, undefined, gatewayApiDefinitions);
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test.each(templates)('$id says what to fill in, on the line of each value', ({ yaml }) => {
  const marked = yaml.split('\n').filter((line) => line.includes(PLACEHOLDER_MARK));
  expect(marked.filter((line) => !/[^\s:] # FILL IN: \S/.test(line))).toEqual([]);
});

test('templates have distinct ids', () => {
  expect(new Set(templates.map(({ id }) => id)).size).toBe(templates.length);
});
