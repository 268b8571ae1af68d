import { packs } from '@formwork/packs';
import { relations } from '@formwork/packs/relations';
import { createCatalog, identify, indexResources } from '@formwork/schemas';
import { expect, test } from 'vitest';
import {
  autoscaler,
  deployment,
  externalSecret,
  gateway,
  helmRelease,
  helmRepository,
  object,
  route,
  service,
} from '../../../packages/packs/test/app/objects.ts';
import { standingOf } from '../src/graph/describe-object.ts';
import { frameGroup, openingBox } from '../src/graph/frame-view.ts';
import { referenceGraph } from '../src/graph/reference-graph.ts';

function arrowsOf(...written) {
  const workspace = indexResources(written.map((each, index) => ({ ...identify(each), id: `${index}`, object: each })));
  const scope = { packs, catalog: createCatalog([]), workspace, everything: workspace, seenFrom: () => workspace };
  const { objects, links } = referenceGraph(scope, relations);
  const names = new Map(
    objects.map(({ id, kind, name, state }) => [id, `${kind} ${name}${state === 'absent' ? '?' : ''}`]),
  );
  return links.map(({ ownerId, otherId, isInbound }) =>
    (isInbound ? [otherId, ownerId] : [ownerId, otherId]).map((id) => names.get(id)).join(' > '),
  );
}

test('an XRD leads to its Compositions, composites and claims, and lacks nothing without them', () => {
  const named = (apiVersion, kind, name, spec = {}) => ({ apiVersion, kind, metadata: { name }, spec });
  const crossplane = 'apiextensions.crossplane.io/v1';
  const names = { group: 'a.io', names: { kind: 'XApp' }, claimNames: { kind: 'App' } };
  const xrd = named(crossplane, 'CompositeResourceDefinition', 'xapps', names);
  const composing = (name, apiVersion) =>
    named(crossplane, 'Composition', name, { compositeTypeRef: { apiVersion, kind: 'XApp' } });
  const users = [composing('own', 'a.io/v1'), named('a.io/v1', 'XApp', 'shop'), named('a.io/v1', 'App', 'blog')];
  expect(arrowsOf(xrd, ...users)).toEqual(
    ['Composition own', 'XApp shop', 'App blog'].map((user) => `CompositeResourceDefinition xapps > ${user}`),
  );
  expect(arrowsOf(xrd, composing('other', 'b.io/v1'))).toEqual([]);
});

test('arrows follow the traffic, through selectors and what operators generate', () => {
  const pods = deployment('shop', {
    container: 'envFrom: [{secretRef: {name: login}}]',
    pod: 'serviceAccountName: default',
  });
  const scaler = autoscaler('apiVersion: apps/v1, kind: Deployment, name: shop');
  expect(arrowsOf(gateway(), route(), service(), pods, scaler, externalSecret('')).sort()).toEqual([
    'Deployment shop > Secret login',
    'ExternalSecret login > Secret login',
    'Gateway edge > HTTPRoute shop',
    'HTTPRoute shop > Service storefront',
    'HorizontalPodAutoscaler shop > Deployment shop',
    'Host shop.example.com > HTTPRoute shop',
    'Service storefront > Deployment shop',
  ]);
});

test('references are drawn with no schema, guessed ones too', () => {
  const release = helmRelease('web', 'chart: {spec: {sourceRef: {kind: HelmRepository, name: charts}}}');
  const backup = object('example.com/v1', 'Backup', 'a', 'spec: {of: {kind: HelmRelease, name: web}, secretName: key}');
  expect(arrowsOf(release, helmRepository('charts'), backup)).toEqual([
    'HelmRelease web > HelmRepository charts',
    'Backup a > HelmRelease web',
    'Backup a > Secret key?',
  ]);
});

const box = (id, x, y) => ({ id, position: { x, y }, width: 100, height: 50 });
const drawing = {
  nodes: [box('a', 0, 0), box('b', 3000, 0), box('c', 0, 2000), box('d', 200, 2000), box('alone', 0, 4000)],
  groups: [['a', 'b'], ['c', 'd'], ['alone']],
};

test('the view never opens on a box with no arrows while another has some', () => {
  expect(['d', 'alone'].map((selected) => openingBox(drawing, selected, ['alone', 'c']))).toEqual(['d', 'c']);
  expect(openingBox(drawing, 'alone', [])).toBe('a');
});

test('a group is centred, or if too wide stays legible around the selected box', () => {
  const room = { width: 800, height: 600 };
  expect(frameGroup(drawing, 'c', room)).toEqual({ x: 250, y: -1725, zoom: 1 });
  const { x, zoom } = frameGroup(drawing, 'b', room);
  expect([zoom, Math.round(3100 * zoom + x)]).toEqual([0.85, 784]);
});

test('a Gateway leads to its class, where the files hold it', () => {
  expect(arrowsOf(gateway())).toEqual([]);
  expect(arrowsOf(gateway(), object('gateway.networking.k8s.io/v1', 'GatewayClass', 'a'))).toEqual([
    'Gateway edge > GatewayClass a',
  ]);
});

test('a Secret that another target makes is not called missing', () => {
  const pods = deployment('shop', { container: 'envFrom: [{secretRef: {name: login}}, {secretRef: {name: other}}]' });
  const all = [pods, externalSecret('')].map((each, index) => ({ ...identify(each), id: `${index}`, object: each }));
  const [workspace, everything] = [indexResources(all.slice(0, 1)), indexResources(all)];
  const scope = { packs, catalog: createCatalog([]), workspace, everything, seenFrom: () => workspace };
  const standings = referenceGraph(scope, relations).objects.map((each) => standingOf(each, 'offline'));
  expect(standings).toEqual([undefined, 'in another target', 'missing']);
});
