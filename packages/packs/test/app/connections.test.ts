import { applyEdits, parseFile, toYaml } from '@formwork/document';
import { builtInDefinitions, createCatalog, identify, indexResources } from '@formwork/schemas';
import { connectionsBetween } from '@formwork/schemas/references';
import { expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { relations } from '../../src/relations.ts';
import { findingsOf } from '../all-packs/support/inspect.ts';
import {
  account,
  autoscaler,
  binding,
  budget,
  certificate,
  configMap,
  deployment,
  gateway,
  HTTPS,
  helmRelease,
  helmRepository,
  ingress,
  issuer,
  monitor,
  object,
  role,
  route,
  secret,
  service,
} from './objects.ts';

const catalog = createCatalog(builtInDefinitions(packs));

function waysBetween(...objects) {
  const [from, to] = objects.map((each, index) => ({ ...identify(each), id: String(index), object: each }));
  return connectionsBetween(from, to, { packs, catalog, workspace: indexResources([from, to]) }, relations);
}

const keyPair = secret('pair', 'tls.crt: a, tls.key: b');
const twoPorts = service('api', { ports: '{name: a, port: 80}, {name: b, port: 81}' });

test.each([
  [object('v1', 'Service', 'web'), deployment(), ['Select its pods']],
  [budget(''), deployment(), ['Select its pods']],
  [ingress(), service('api'), ['Use it in place of storefront']],
  [object('networking.k8s.io/v1', 'Ingress', 'a'), twoPorts, ['Send / to it, port 80', 'Send / to it, port 81']],
  [ingress(), issuer(), ['Get certificates from it']],
  [ingress(), keyPair, ['Serve TLS with it']],
  [gateway('edge', HTTPS), keyPair, ['Serve TLS for *.example.com with it']],
  [route('a/shop', { rules: '' }), service('a/api'), ['Send traffic to it']],
  [
    route('a/shop'),
    gateway('b/edge', '{name: a, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}'),
    ['Attach the route to the Gateway'],
  ],
  [deployment(), configMap(), ['Read it as environment variables', 'Mount it at /etc/config/settings']],
  [deployment(), account(), ['Run the pods as it']],
  [autoscaler('kind: a, name: b'), deployment(), ['Scale it']],
  [binding('a', 'kind: Role, name: b'), role(), ['Grant this role']],
  [binding('a', 'kind: Role, name: b'), account('b/runner'), ['Grant the role to it']],
  [monitor('m/a', 'app: b'), service('s/storefront', { metadata: 'labels: {app: shop}' }), ['Select it']],
  [certificate('a.com'), issuer('Issuer', 'local'), ['Name it in spec.issuerRef']],
  [
    helmRelease('a/web', 'chart: {spec: {sourceRef: {kind: GitRepository, name: b}}}'),
    helmRepository('b/charts'),
    ['Name it in spec.chart.spec.sourceRef'],
  ],
])('%#: each way makes the reference, once, and leaves no problem', async (from, to, titles) => {
  const ways = waysBetween(from, to);
  expect(ways.map(({ title }) => title)).toEqual(titles);
  for (const { edits } of ways) {
    const connected = applyEdits(parseFile(toYaml(from)), 0, edits).file.documents[0].content.value;
    expect(waysBetween(connected, to)).toEqual([]);
    const findings = await findingsOf([connected, to]);
    expect(findings.filter(({ severity, code }) => severity !== 'info' && code !== 'unchecked')).toEqual([]);
  }
});

test.each([
  [configMap(), secret()],
  [ingress(), secret()],
  [deployment('a/shop'), configMap('b/settings')],
  [service('a/web'), deployment('b/shop')],
  [certificate('a.com'), deployment()],
])('%#: there is no way where none would work', (from, to) => {
  expect(waysBetween(from, to)).toEqual([]);
});
