import { expect, test } from 'vitest';
import { blockOf, explain, textsOf } from '../all-packs/support/inspect.ts';
import { composition, cron, operation, watch } from './objects.ts';

const sentencesOf = (object, id) => blockOf(explain([object]), id, 'sentences').sentences.map(({ text }) => text);

test('a pipeline is a chain of steps, each fed by what it requires', () => {
  const object = operation(`retryLimit: 2, pipeline: [
    {step: read, functionRef: {name: f}, input: {apiVersion: a/v1, kind: Script},
      requirements: {requiredResources: [{requirementName: pods, apiVersion: v1, kind: Pod, namespace: ops}]},
      credentials: [{name: api, source: Secret, secretRef: {name: s, namespace: ops}}, {name: lost, source: None}]},
    {step: write, functionRef: {name: g}}]`);
  const { nodes, edges } = blockOf(explain([object]), 'pipeline', 'flow');
  expect(nodes.map((node) => [node, ...node.details].map(({ text }) => text))).toEqual([
    ['Once, when created'],
    ['1. read', 'f', 'Input: Script'],
    ['2. write', 'g'],
    ['Changes are applied', 'Gives up after 2 failures'],
    ['Fetched first', 'pods: every Pod · in ops', 'api: Secret ops/s', 'lost: no Secret, so nothing is passed'],
  ]);
  expect(edges.map(({ from, to }) => `${from}>${to}`)).toEqual([
    'start>step-0',
    'step-0>step-1',
    'step-1>end',
    'supplies-0>step-0',
  ]);
});

test.each([
  [composition(), 'Each App', ['spec', 'pipeline', 0, 'step']],
  [cron(), 'On schedule', ['spec', 'operationTemplate', 'spec', 'pipeline', 0, 'step']],
  [watch(), 'On a change', ['spec', 'operationTemplate', 'spec', 'pipeline', 0, 'step']],
])('a pipeline starts at its trigger and links to its steps (%#)', (object, trigger, path) => {
  const [start, step] = blockOf(explain([object]), 'pipeline', 'flow').nodes;
  expect([start.text, step.link.path]).toEqual([trigger, path]);
});

test.each([
  ['30 2 * * *', '2031-01-01T02:30', '2031-01-02T02:30', '02:30'],
  ['CRON_TZ=Asia/Tokyo 0 8 * * mon', '2031-01-05T23:00', '2031-01-12T23:00', '08:00'],
  ['@every 90m', '2031-01-01T01:30', '2031-01-01T03:00', '01:30'],
])('the next runs of %s', (schedule, first, second, shown) => {
  const { marks } = blockOf(explain([cron(`schedule: "${schedule}"`)]), 'next-runs', 'timeline');
  expect(marks.slice(0, 2).map(({ at }) => new Date(at).toISOString().slice(0, 16))).toEqual([first, second]);
  expect(marks[0].text).toContain(shown);
});

test('a schedule with no runs says why', () => {
  expect(sentencesOf(cron('schedule: 0 0 30 2 *'), 'next-runs')).toEqual([expect.stringContaining('never runs')]);
  expect(sentencesOf(cron('schedule: daily'), 'next-runs')).toEqual([expect.stringContaining('five fields')]);
});

test('a watch says which objects of the workspace trigger it', () => {
  const configMap = (name, namespace, labels = { a: 'b' }) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace, labels },
  });
  const object = watch('namespace: ops, matchLabels: {a: b}');
  const others = [
    configMap('hit', 'ops'),
    configMap('far', 'dev'),
    configMap('bare', 'ops', {}),
    configMap('loose', undefined),
  ];
  expect(textsOf(blockOf(explain([object, ...others]), 'trigger', 'table'))).toEqual([
    ['hit', 'Yes'],
    ['far', 'No: it is in dev'],
    ['bare', 'No: it lacks a=b'],
    ['loose', 'Yes, if applied to ops'],
  ]);
  expect(sentencesOf(object, 'trigger')[0]).toContain('ConfigMap in the namespace ops with a=b');
});
