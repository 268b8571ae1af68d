import { expect, test } from 'vitest';
import { solverSummary } from '../../src/cert-manager/hints/summaries.ts';
import { blockOf, explain, textsOf, yaml } from '../all-packs/support/inspect.ts';
import { acme, certificate, DNS, HTTP } from './objects.ts';

const dns = (selector = '') => `{${DNS}, selector: {${selector}}}`;
const http = (selector = '') => `{${HTTP}, selector: {${selector}}}`;

// The Certificate has the labels team=a and tier=web. Solvers count from 1.
test.each([
  ['a wildcard skips HTTP-01', '*.a.com', [http(), dns()], 2, 'needs DNS-01'],
  [
    'a wildcard skips even an HTTP-01 solver that lists it',
    '*.a.com',
    [http('dnsNames: ["*.a.com"]')],
    'None',
    'needs a DNS-01',
  ],
  ['an IP address skips DNS-01', '192.0.2.1', [dns(), http()], 2, 'no other solver fits'],
  ['empty parts match anything', 'a.com', [dns('dnsNames: [], dnsZones: [], matchLabels: {}')], 1, 'any name'],
  ['a listed wildcard matches only itself', 'www.a.com', [dns('dnsNames: ["*.a.com"]')], 'None', 'lists other names'],
  [
    'a wildcard keeps its star',
    '*.a.com',
    [dns('dnsNames: [a.com]'), dns('dnsNames: ["*.a.com"]')],
    2,
    'lists this name',
  ],
  ['names are case-sensitive', 'A.com', [dns('dnsNames: [a.com]')], 'None', 'lists other names'],
  ['a zone holds itself', 'a.com', [dns('dnsZones: [a.com]')], 1, 'in its zone a.com'],
  ['a zone holds its wildcard', '*.a.com', [dns('dnsZones: [a.com]')], 1, 'in its zone'],
  ['zones ignore case and a final dot', 'x.y.A.com', [dns('dnsZones: [a.COM.]')], 1, 'in its zone'],
  ['zones match by whole labels', 'banana.com', [dns('dnsZones: [ana.com]')], 'None', 'other zones'],
  ['a zone does not hold its parent', 'com', [dns('dnsZones: [a.com]')], 'None', 'other zones'],
  ['all labels must match', 'a.com', [dns('matchLabels: {team: a, tier: db}')], 'None', 'other labels'],
  ['some of the labels are enough', 'a.com', [dns('matchLabels: {team: a}')], 1, 'has its labels'],
  [
    'a listed name must be in the zone too',
    'a.com',
    [dns('dnsNames: [a.com], dnsZones: [b.com]')],
    'None',
    'other zones',
  ],
  [
    'a listed name needs the labels too',
    'a.com',
    [dns('dnsNames: [a.com], matchLabels: {team: b}'), dns()],
    2,
    'any name',
  ],
  [
    'a name outranks a zone and labels',
    'x.a.com',
    [dns('dnsZones: [x.a.com], matchLabels: {team: a}'), dns('dnsNames: [x.a.com]')],
    2,
    'outranks solver 1',
  ],
  [
    'the longest zone wins',
    'x.y.a.com',
    [dns('dnsZones: [a.com]'), dns('dnsZones: [com, y.a.com]')],
    2,
    'zone y.a.com is a closer',
  ],
  ['a zone outranks labels', 'a.com', [dns('matchLabels: {team: a, tier: web}'), dns('dnsZones: [com]')], 2, 'closer'],
  [
    'a zone settles a tie of names',
    'a.com',
    [dns('dnsNames: [a.com]'), dns('dnsNames: [a.com], dnsZones: [com]')],
    2,
    'closer',
  ],
  [
    'labels settle a tie of zones',
    'a.com',
    [dns('dnsZones: [a.com]'), dns('dnsZones: [a.com], matchLabels: {team: a}')],
    2,
    'more labels',
  ],
  [
    'more labels win',
    'a.com',
    [dns('matchLabels: {team: a}'), dns('matchLabels: {team: a, tier: web}')],
    2,
    'more labels',
  ],
  ['a tie of catch-alls goes to the first', 'a.com', [http(), dns()], 1, 'ties with solver 2'],
  [
    'a tie of names goes to the first',
    'a.com',
    [dns(), dns('dnsNames: [b.com, a.com]'), http('dnsNames: [a.com]')],
    2,
    'ties with solver 3',
  ],
  [
    'a tie of labels goes to the first',
    'a.com',
    [dns('matchLabels: {tier: web}'), dns('matchLabels: {team: a}')],
    1,
    'ties',
  ],
  ['no solver at all', 'a.com', [], 'None', 'Add a solver'],
])('%s', (_, name, solvers, winner, why) => {
  const objects = [
    certificate(`dnsNames: ["${name}"]`, { labels: { team: 'a', tier: 'web' } }),
    acme(`solvers: [${solvers}]`),
  ];
  const [[, solver, reason]] = textsOf(blockOf(explain(objects), 'solvers', 'table'));
  expect(solver.split(' ')[0]).toBe(String(winner));
  expect(reason).toContain(why);
});

test("an issuer answers for its Certificates' names and for typed ones, and links to both objects", () => {
  const objects = [
    acme(`solvers: [${http()}, ${dns('matchLabels: {team: a}')}, ${dns('dnsZones: [b.com]')}]`),
    certificate(''),
    certificate('issuerRef: {name: main, kind: ClusterIssuer}', { name: 'other' }),
  ];
  const explanations = explain(objects, { inputs: { names: ['*.a.com', 'team=a'] } });
  const table = blockOf(explanations, 'solvers', 'table');

  expect(textsOf(table).map((row) => row.slice(0, 3))).toEqual([
    ['www.example.com', 'web', '1 · HTTP-01 · Ingress'],
    ['*.a.com', 'Typed in', '2 · DNS-01 · DigitalOcean'],
  ]);
  expect(table.rows[0][0].link).toEqual({ resourceId: '1', path: ['spec', 'dnsNames', 0] });
  expect(table.rows[1][2].link).toEqual({ resourceId: '0', path: ['spec', 'acme', 'solvers', 1] });
  expect(blockOf(explanations, 'solvers', 'sentences').sentences[0].text).toMatch(/^Solver 3 .* serves none/);
});

test.each([
  ['{dns01: {cloudflare: {}}, selector: {dnsZones: [example.com]}}', 'DNS-01 · Cloudflare · example.com'],
  ['{http01: {ingress: {ingressClassName: nginx}}}', 'HTTP-01 · Ingress nginx · any name'],
  ['{selector: {dnsNames: [a, b, c]}}', 'No challenge type · a, b and 1 more'],
])('%s reads as one line', (solver, line) => {
  expect(solverSummary(yaml(solver))).toBe(line);
});

test('each HTTP-01 solver has one table of nodes, under its own number, for the pod that cert-manager makes', () => {
  const nodes = ['linux', 'windows'].map((name) => ({ metadata: { name, labels: { 'kubernetes.io/os': name } } }));
  const onWindows = 'http01: {gatewayHTTPRoute: {podTemplate: {spec: {nodeSelector: {kubernetes.io/os: windows}}}}}';
  const tolerant = 'http01: {ingress: {podTemplate: {spec: {tolerations: [{operator: Exists}]}}}}';
  const placements = explain([acme(`solvers: [{${DNS}}, {${HTTP}}, {${onWindows}}, {${tolerant}}]`)], { nodes })
    .filter(({ id }) => id.startsWith('placement'))
    .map(({ title, blocks }) => [title, ...textsOf(blocks.at(-1)).map(([name, result]) => `${name} ${result}`)]);
  expect(placements).toEqual([
    ['Where the pod of solver 2 may run', 'linux Passes', 'windows Fails'],
    ['Where the pod of solver 3 may run', 'windows Passes', 'linux Fails'],
    ['Where the pod of solver 4 may run', 'linux Passes', 'windows Fails'],
  ]);
});
