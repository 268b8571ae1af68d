import { expect, test } from 'vitest';
import { placeholderOf } from '../../src/form/plan/describe-field.ts';
import { foldedRun } from '../../src/form/plan/fold-wrappers.ts';
import { calmFindings, noteSkipped } from '../../src/form/state/calm-findings.ts';
import { typeValue } from '../../src/form/state/edit-field.ts';
import { drawnPointers, formHtml, openSpec } from './support.tsx';

const text = { type: 'string' };
const object = (properties) => ({ type: 'object', properties });
const spare = Object.fromEntries([...'abcdefgh'].map((name) => [name, text]));
const widget = (properties) => ({ kind: 'Widget', group: 'a.io', schema: object({ spec: object(properties) }) });
const headings = (html) => [...html.matchAll(/class="[^"]*title[^"]*">([^<]*)/g)].map(([, title]) => title);
const adds = (html) => [...html.matchAll(/aria-label="Add field to ([^"]*)"/g)].map(([, owners]) => owners);

test('wrappers share one heading and one Add, and keep their paths', () => {
  const form = [
    widget({ runner: object({ ...spare, pod: object({ ...spare, limits: object({ cpu: text, ...spare }) }) }) }),
    { spec: { runner: { pod: { limits: { cpu: '1' } } } } },
  ];
  expect(headings(formHtml(...form))).toEqual(['Runner › Pod › Limits']);
  expect(adds(formHtml(...form))).toEqual(['Metadata', 'Limits or above']);
  expect(drawnPointers(...form).slice(-4)).toEqual(
    ['', '/pod', '/pod/limits', '/pod/limits/cpu'].map((below) => `/spec/runner${below}`),
  );
});

test('a heading does not repeat its wrapper', () => {
  const definition = widget({ auth: object({ basicAuth: object({ user: text }) }) });
  expect(headings(formHtml(definition, { spec: { auth: { basicAuth: {} } } }))).toEqual(['Basic auth']);
});

test('the first key typed into a section does not fold it away', () => {
  const { spec } = openSpec(object({ auth: object({ basic: object({ user: text }) }) }), 'spec: {auth: {}}');
  typeValue(spec.at('auth', 'basic', 'user'), 'a');
  expect(foldedRun(spec.child('auth'))).toHaveLength(1);
});

test.each([
  [{ placeholder: 'us-east-1' }, 'e.g. us-east-1'],
  [{ default: ['a', 'b'] }, 'a, b (default)'],
  [{ placeholder: 'Any host' }, 'Any host'],
  [{ placeholder: 'a', default: 'NodePort' }, 'NodePort (default)'],
])('with the hint %j an empty input reads "%s"', (hint, shown) => {
  const { spec } = openSpec(object({ a: text }), 'spec: {}', { 'spec.a': hint });
  expect(placeholderOf(spec.child('a').field)).toBe(shown);
});

test('only what a new object lacks is calm, until its field is skipped', () => {
  const { spec } = openSpec(object({ a: text, b: text }), 'spec: {b: wrong}');
  const root = spec.parent;
  const findings = [
    { severity: 'error', code: 'required', path: ['spec', 'a'] },
    { severity: 'error', code: 'pattern', path: ['spec', 'b'] },
  ];
  const severities = () => calmFindings(root, findings).map(({ severity }) => severity);
  expect(severities()).toEqual(['error', 'error']);
  root.session.mark('', { isNew: true });
  expect(severities()).toEqual(['info', 'error']);
  typeValue(spec.child('a'), 'x');
  expect(severities()).toEqual(['info', 'error']);
  typeValue(spec.child('a'), undefined);
  noteSkipped(root, spec.child('a'));
  expect(severities()).toEqual(['error', 'error']);
});
