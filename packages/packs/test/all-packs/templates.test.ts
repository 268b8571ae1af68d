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

test.each([
  [{ group: 'acme.io', kind: 'No', plural: '' }, 'nos.acme.io'],
  [{ group: 'acme.io', kind: 'Proxy', plural: '' }, 'proxies.acme.io'],
  [{ group: 'acme.io', kind: 'Address', plural: '' }, 'addresses.acme.io'],
  [{ group: 'acme.io', kind: 'Index', plural: 'indices' }, 'indices.acme.io'],
])('a new platform API writes %o everywhere', async (answers, name) => {
  const { yaml } = templates.find(({ id }) => id === 'platform-api').asks.write(answers);
  expect(yaml).toContain(`name: ${name}`);
  expect(yaml).not.toMatch(/example\.com|webapp/i);
  expect((await findingsOfText(yaml)).filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('templates have distinct ids', () => {
  expect(new Set(templates.map(({ id }) => id)).size).toBe(templates.length);
});
