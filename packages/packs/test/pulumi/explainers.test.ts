import { expect, test } from 'vitest';
import { blockOf, explain, textsOf } from '../all-packs/support/inspect.ts';
import { FLUX, git, HASH, inline, LITERAL, program, secret, stack, waits } from './objects.ts';

const linesOf = (node) => [node, ...(node.details ?? [])].map(({ text }) => text);

test.each([
  [git('branch: main, repoDir: infra'), ['example.com/acme/site', 'Follows main', 'Folder infra']],
  [git(`commit: ${HASH}, ${FLUX}`), ['example.com/acme/site', 'Stays on ab12ab12ab12']],
  [inline(FLUX), ['OCIRepository infra', 'Fetched by Flux']],
  [inline(''), ['Program p', 'Manages bucket']],
  [stack('workspaceTemplate: {spec: {local: {dir: /a}}}'), ['Set by the workspace template']],
  [stack(''), ['No source']],
])('the source drawn is the one that the operator uses (%#)', (object, lines) => {
  const explanations = explain([object, program('resources: {bucket: {type: t}}')]);
  expect(linesOf(blockOf(explanations, 'stack-source', 'flow').nodes[0])).toEqual(lines);
});

test('the interval is never below a minute, and a preview destroys nothing', () => {
  const object = git('branch: a, resyncFrequencySeconds: 5, preview: true, destroyOnFinalize: true');
  const text = blockOf(explain([object]), 'stack-source', 'sentences')
    .sentences.map((one) => one.text)
    .join(' ');
  expect(text).toMatch(/every minute.*leaves its cloud resources/);
});

test('each value is traced to its origin, and no secret is shown', () => {
  const explanations = explain([
    git(
      `backend: "postgres://u:CANARY@db/state?password=CANARY", accessTokenSecret: old, envSecrets: [cloud],
      envRefs: {PULUMI_ACCESS_TOKEN: ${secret()}, B: ${LITERAL}}, config: {size: 2}, configRef: {zone: {name: cm, key: z}},
      secrets: {old: CANARY}, secretsRef: {password: ${LITERAL}}, gitAuth: {accessToken: ${LITERAL}}`,
      'https://user:CANARY@example.com/a/b',
    ),
  ]);
  expect(JSON.stringify(explanations)).not.toContain('CANARY');
  const table = blockOf(explanations, 'stack-values', 'table');
  expect(textsOf(table)).toEqual([
    ['(every key)', 'Variable', 'Secret cloud'],
    ['PULUMI_BACKEND_URL', 'Variable', 'postgres://db/state'],
    ['PULUMI_ACCESS_TOKEN', 'Variable', 'Secret old · accessToken (overridden below)'],
    ['PULUMI_ACCESS_TOKEN', 'Variable', 'Secret creds · k'],
    ['B', 'Variable', 'Written in this Stack'],
    ['size', 'Setting', 'Written in this Stack: 2'],
    ['zone', 'Setting', 'ConfigMap cm · z'],
    ['old', 'Secret setting', 'Written in this Stack, in plain text'],
    ['password', 'Secret setting', 'Written in this Stack, in plain text'],
  ]);
  expect(table.rows[4][2].link.path).toEqual(['spec', 'envRefs', 'B']);
});

function orderOf(objects) {
  const { nodes, edges } = blockOf(explain(objects), 'stack-order', 'flow');
  const name = (id) => nodes.find((node) => node.id === id).text;
  return { nodes, arrows: edges.map(({ from, to }) => `${name(from)}>${name(to)}`) };
}

test('the order holds indirect prerequisites, absent ones and direct dependants', () => {
  const { arrows } = orderOf([
    waits('app', 'db', 'dns'),
    waits('db', 'net'),
    waits('net'),
    waits('cdn', 'app'),
    waits('x', 'net'),
  ]);
  expect(arrows).toEqual(['db>app', 'dns>app', 'net>db', 'app>cdn']);
  expect(blockOf(explain([waits('alone')]), 'stack-order', 'flow')).toBeUndefined();
});

test('the Stacks of a cycle are marked', () => {
  const { nodes } = orderOf([waits('a', 'b'), waits('b', 'c'), waits('c', 'b')]);
  expect(nodes.map(({ tone }) => tone)).toEqual([undefined, 'bad', 'bad']);
});

test('a long chain is cut short, and says so', () => {
  const chain = Array.from({ length: 100 }, (_, i) => waits(`s${i}`, `s${i + 1}`));
  expect(orderOf(chain).nodes).toHaveLength(40);
  expect(blockOf(explain(chain), 'stack-order', 'sentences').sentences.at(-1).text).toContain('nearest 40');
});
