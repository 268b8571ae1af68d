import { testRules } from '../all-packs/support/rule-cases.ts';
import { COMPOSITION_CASES } from './composition-cases.ts';
import { MRD_CASES } from './mrd-cases.ts';
import { composition, cron, operation, steps, watch } from './objects.ts';
import { KEYWORD_CASES, UNUSABLE_CASES, XRD_CASES } from './xrd-cases.ts';

const LONG = 'a'.repeat(64);
const credential = (fields) => steps(`credentials: [{name: c, ${fields}}]`);
const SECRET_REF = 'secretRef: {name: a, namespace: b}';
const requires = (name) =>
  steps(`requirements: {requiredResources: [{requirementName: ${name}, apiVersion: v1, kind: Pod}]}`);
const schedule = (text) => cron(`schedule: "${text}"`);

testRules('crossplane', {
  ...COMPOSITION_CASES,
  'name-length': {
    breaks: [cron(undefined, steps(), LONG), watch('', steps(), LONG), composition(steps(), LONG)].map((o) => [
      o,
      'name',
    ]),
    passes: [operation(steps(), LONG), composition(steps(), LONG.slice(1))],
  },
  'credential-unused': {
    breaks: [
      [operation(credential('source: Secret')), 'credentials[0]'],
      [cron(undefined, credential(`source: None, ${SECRET_REF}`)), 'credentials[0]'],
      [watch('', credential('source: None')), 'credentials[0]'],
    ],
    passes: [watch('', credential(`source: Secret, ${SECRET_REF}`))],
  },
  'retry-limit': {
    breaks: [
      [operation(`retryLimit: 0, ${steps()}`), 'spec.retryLimit'],
      [watch('', `retryLimit: -1, ${steps()}`), 'operationTemplate.spec.retryLimit'],
    ],
    passes: [cron(undefined, `retryLimit: 1, ${steps()}`)],
  },
  'cron-syntax': {
    breaks: ['', '0 0 * * 7', '* * * * * *', '*/0 * * * *', '@reboot', 'TZ=Nowhere @daily'].map((text) => [
      schedule(text),
      'schedule',
    ]),
    passes: ['CRON_TZ=Europe/Paris 0 8 ? JAN mon-fri', '@every 90m'].map(schedule),
  },
  'cron-deadline': {
    breaks: [[cron('schedule: "@daily", startingDeadlineSeconds: -5'), 'Seconds']],
    passes: [cron('schedule: "@daily", startingDeadlineSeconds: 1')],
  },
  'watch-reserved-name': {
    breaks: [[watch('', requires('ops.crossplane.io/watched-resource')), 'requirementName']],
    passes: [watch('', requires('pods')), cron(undefined, requires('ops.crossplane.io/watched-resource'))],
  },
  ...Object.fromEntries(
    Object.entries({ ...MRD_CASES, ...XRD_CASES, ...UNUSABLE_CASES, 'schema-keyword': KEYWORD_CASES }).map(
      ([name, cases]) => [name, { ...cases, beside: [...(cases.beside ?? []), 'unusable-crd'] }],
    ),
  ),
});
