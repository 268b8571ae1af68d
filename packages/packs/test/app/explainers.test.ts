import { childEntries, withValueAt } from '@formwork/document';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockOf, explain, findingsOf, textsOf } from '../all-packs/support/inspect.ts';
import {
  acmeIssuer,
  certificate,
  deployment,
  gateway,
  grant,
  HTTP,
  HTTPS,
  ingress,
  ingressPath,
  monitor,
  route,
  service,
} from './objects.ts';

const app = [service(), deployment()];
const paths = [ingressPath('/app'), ingressPath('/app/health', 'storefront', 'number: 81', 'Exact')];
const shop = ingress('shop', {
  paths,
  tls: '{hosts: [shop.example.com], secretName: shop-tls}',
  annotations: 'cert-manager.io/cluster-issuer: ca',
});
const byIngress = [
  shop,
  ...app,
  acmeIssuer('{http01: {ingress: {ingressClassName: nginx}}}'),
  ingress('admin', { paths: ingressPath('/app/admin', 'back') }),
];
const rules = [
  '{matches: [{path: {value: /old}}], filters: [{type: RequestRedirect, requestRedirect: {hostname: new.example.com}}]}',
  '{matches: [{path: {value: /app}, headers: [{name: a, value: b}]}], backendRefs: [{name: canary, port: 80}]}',
  '{matches: [{path: {value: /app}}], backendRefs: [{name: storefront, port: 80, weight: 3}, {name: next, port: 80}]}',
];
const byRoute = [
  route('shop', { rules, hosts: 'shop.example.com, a.b.example.com' }),
  gateway('edge', `${HTTP}, ${HTTPS}`),
  certificate('"*.example.com"'),
  ...app,
];

const stepsTo = (objects, url?) =>
  textsOf(blockOf(explain(objects, { inputs: url ? { url } : {} }), 'request', 'table'));

test("an Ingress opens on its first rule's address, followed to the pods", () => {
  expect(stepsTo(byIngress)).toEqual([
    ['Certificate', 'Covered by the Certificate that Ingress shop asks for, signed by ClusterIssuer ca.'],
    ['Rule', 'shop.example.com, Prefix /app'],
    ['Service', 'Service storefront'],
    ['Port', "web (80), which leads to the pods' port http"],
    ['Pods', 'Deployment shop, on port 8080'],
  ]);
  expect(textsOf(blockOf(explain(byIngress), 'certificates', 'table'))).toEqual([
    ['shop.example.com', 'shop-tls', 'ClusterIssuer ca', expect.stringMatching(/^1 · HTTP-01/)],
  ]);
});

test('a route is followed through its listener to each weighted backend', () => {
  expect(stepsTo(byRoute, 'shop.example.com/app/x?y=1')).toEqual([
    ['Gateway', 'Gateway edge, listener https (HTTPS on 443)'],
    ['Certificate', 'Covered by Certificate shop.'],
    ['Rule', 'PathPrefix /app'],
    ['Service', 'Service storefront (75% of requests)'],
    ['Port', "web (80), which leads to the pods' port http"],
    ['Pods', 'Deployment shop, on port 8080'],
    ['Service', 'Service next (25% of requests) is not in these files, so the way ends here.'],
  ]);
});

test.each([
  [byIngress, 'https://shop.example.com/apple', 'Stops at rule', 'No path takes /apple'],
  [byIngress, 'https://blog.example.com/app', 'Stops at rule', 'No rule is for blog.example.com'],
  [byIngress, 'http://SHOP.example.com/app/health', 'Stops at port', 'no port 81'],
  [byIngress, 'http://shop.example.com/app/admin/x', 'Rule', 'of Ingress admin'],
  [
    [shop, service('storefront', { ports: '{port: 80, targetPort: web}' }), deployment()],
    '',
    'Stops at pods',
    'no port named web',
  ],
  [byRoute, 'http://shop.example.com/old', 'Redirect', 'new.example.com'],
  [byRoute, 'http://shop.example.com:8080/app', 'Stops at gateway', 'on port 8080'],
  [byRoute, 'http://blog.example.com/app', 'Stops at rule', 'not for blog.example.com'],
  [byRoute, 'https://a.b.example.com/app', 'Stops at certificate', 'is for *.example.com'],
  [[route('a/shop', { parent: 'name: edge, namespace: b' }), gateway('b/edge')], '', 'Stops at gateway', 'namespace a'],
])('%#: a request shows where it ends', (objects, url, stage, words) => {
  expect(stepsTo(objects, url)).toContainEqual([stage, expect.stringContaining(words)]);
});

test('what is no web address is not followed', () => {
  expect(blockOf(explain(byIngress, { inputs: { url: 'ftp://a' } }), 'request', 'table')).toBeUndefined();
});

test('rules and explainers cope with a half-typed app', async () => {
  const objects = [...byIngress, ...byRoute.slice(0, 3), grant('a', 'b'), monitor('a', 'app: shop')];
  const pathsIn = (value, path) => {
    const entries = childEntries(value);
    return [path, ...entries.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
  };
  const places = pathsIn(objects, []).filter((path) => ['spec', 'metadata'].includes(path[1]));
  const odd = fc.constantFrom(null, '', 'text', -1, 2n ** 60n, false, [], [null], {}, { toString: 1 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), odd, async (path, value) => {
      const changed = withValueAt(objects, path, value);
      const plain = JSON.parse(JSON.stringify(changed, (_, each) => (typeof each === 'bigint' ? Number(each) : each)));
      const messages = (await findingsOf(plain))
        .filter(({ source }) => source === 'reference')
        .map(({ message }) => message);
      const explanations = changed.map((object) => explain([object, ...changed.filter((other) => other !== object)]));
      expect(JSON.stringify([messages, explanations])).not.toMatch(/could not be run|undefined|NaN|\[object/);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("an issuer's table of solvers has the hosts of the Ingresses that name it", () => {
  const [row] = textsOf(blockOf(explain([byIngress[3], shop]), 'solvers', 'table'));
  expect(row.slice(0, 2)).toEqual(['shop.example.com', 'shop']);
});
