import { toYaml } from '@formwork/document';
import { expect, test } from 'vitest';
import { findingsOfText } from '../all-packs/support/inspect.ts';
import { act, actionCases, offersAmong } from './action-cases.ts';
import { gatewayApiDefinitions } from './gateway-api.ts';
import { acmeIssuer, deployment, gateway, ingress, object, route, service } from './objects.ts';

function contains(whole, part) {
  if (typeof part !== 'object') return whole === part;
  if (Array.isArray(part) && whole?.length !== part.length) return false;
  return Object.entries(part).every(([key, value]) => contains(whole?.[key], value));
}

test.each(actionCases)(
  '%s adds a part that fits, and is then offered no more',
  async (_, title, objects, answers, parts) => {
    const after = act(title, objects, answers);
    expect(parts.filter((part) => !after.some((each) => contains(each, part)))).toEqual([]);
    const findings = await findingsOfText(after.map(toYaml).join('---\n'), undefined, gatewayApiDefinitions);
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect([...offersAmong(after).keys()]).not.toContain(title);
  },
);

test('Autoscale leaves the number of pods to the autoscaler', () => {
  const [, title, objects] = actionCases.find(([name]) => name === 'Autoscale');
  expect(act(title, objects)[0].spec).not.toHaveProperty('replicas');
});

const claim = object('v1', 'PersistentVolumeClaim', 'data', 'spec: {accessModes: [ReadWriteOnce]}');
const keda = object('keda.sh/v1alpha1', 'ScaledObject', 'a', 'spec: {scaleTargetRef: {name: shop}}');
const mounting = deployment('shop', { pod: 'volumes: [{name: a, persistentVolumeClaim: {claimName: data}}]' });

test.each([
  ['pods with no port', [deployment('shop', { ports: '' })], ['Autoscale']],
  ['pods whose Service is in another namespace', [deployment('a/shop'), service('b/shop')], ['Expose', 'Autoscale']],
  ['pods with a volume of one node', [mounting, claim], ['Expose']],
  ['pods that KEDA scales', [deployment(), keda], ['Expose']],
  ['a headless Service', [service('a', { more: 'clusterIP: None' })], []],
  ["a database's Service", [service('db', { ports: '{port: 5432}' })], []],
  ['a Service that a route has', [service(), route()], []],
  ['an Ingress with no host', [ingress('a', { host: '' })], []],
  ['an Ingress under a wildcard', [ingress('a', { tls: '{hosts: ["*.example.com"]}' })], []],
])('for %s', (_, objects, titles) => {
  expect([...offersAmong(objects).keys()]).toEqual(titles);
});

const question = (objects, title, id) =>
  offersAmong(objects)
    .get(title)
    .questions.find((each) => each.id === id);
const optionsOf = (...asked) => question(...asked).options.map(({ value }) => value);

test('a route is offered only on a Gateway that would take it, and for a host that it listens for', () => {
  const objects = [service('shop/web'), gateway('infra/closed'), gateway('shop/own')];
  expect(optionsOf(objects, 'Add a route', 'through')).toEqual(['Gateway shop/own', 'ingress']);
  const { check } = question(objects, 'Add a route', 'host');
  expect(check('shop.example.org', { through: 'Gateway shop/own' })).toContain('listens only for *.example.com');
  expect(check('shop.example.org', { through: 'ingress' })).toBeUndefined();
});

test('no issuer is offered for a wildcard that it cannot prove', () => {
  const objects = [ingress('a', { host: '*.example.com' }), acmeIssuer('{http01: {ingress: {}}}')];
  expect(optionsOf(objects, 'Add TLS', 'source')).toEqual(['A ClusterIssuer that the cluster has']);
});
