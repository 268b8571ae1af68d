import { applyEdits, parseFile, toYaml } from '@formwork/document';
import { identify, indexResources } from '@formwork/schemas';
import { offersFor } from '../../src/actions.ts';
import { acmeIssuer, certificate, deployment, gateway, HTTP, HTTPS, ingress, route, service } from './objects.ts';

/** What is offered for the first object, among the others. */
export function offersAmong(objects) {
  const resources = objects.map((object, index) => ({ ...identify(object), id: String(index), object }));
  const workspace = indexResources(resources);
  return offersFor({ resource: resources[0], workspace, everything: workspace });
}

/** All the objects after an action on the first. A question that is not answered keeps what it starts with. */
export function act(title, objects, given = {}) {
  const { questions, make } = offersAmong(objects).get(title);
  const starts = questions.map(({ id, initial, options }) => [id, initial ?? options?.[0].value ?? '']);
  const { adds = [], changes = [] } = make({ ...Object.fromEntries(starts), ...given });
  const changed = objects.map((object, index) => {
    const edits = changes.flatMap((change) => (change.resourceId === String(index) ? change.edits : []));
    const result = applyEdits(parseFile(toYaml(object)), 0, edits);
    if (!result.ok) throw new Error(result.reason);
    return result.file.documents[0].content.value;
  });
  return [...changed, ...adds];
}

const host = 'shop.example.com';
const app = [service(), deployment()];
const scaled = deployment();
scaled.spec.replicas = 3;
const openToAll = (listener) => listener.replace('port:', 'allowedRoutes: {namespaces: {from: All}}, port:');
const awkwardPorts = '{containerPort: 53, protocol: UDP}, {containerPort: 53}, {name: http, containerPort: 8080}';

/** Each is a name, the action, the objects, the answers, and what the objects then contain. */
export const actionCases = [
  [
    'Expose',
    'Expose',
    [deployment()],
    {},
    [
      {
        kind: 'Service',
        spec: { selector: { app: 'shop', tier: 'web' }, ports: [{ port: 8080, targetPort: 'http' }] },
      },
    ],
  ],
  [
    'Expose, for a name and ports that a Service cannot have as they are',
    'Expose',
    [deployment('3d.shop', { ports: awkwardPorts })],
    {},
    [
      {
        metadata: { name: 'app-3d-shop' },
        spec: { ports: [{ name: 'udp-53' }, { name: 'tcp-53' }, { name: 'http' }] },
      },
    ],
  ],
  [
    'Expose, where the name is taken',
    'Expose',
    [deployment(), service('shop', { selector: 'app: other' }), deployment('other', { labels: 'app: other' })],
    {},
    [{ kind: 'Service', metadata: { name: 'shop-2' } }],
  ],
  [
    'Autoscale',
    'Autoscale',
    [scaled],
    {},
    [
      { spec: { template: { spec: { containers: [{ resources: { requests: { cpu: '100m' } } }] } } } },
      { spec: { scaleTargetRef: { kind: 'Deployment', name: 'shop' }, minReplicas: 3, maxReplicas: 6 } },
    ],
  ],
  [
    'Add a route, by Ingress',
    'Add a route',
    app,
    { host, className: 'traefik' },
    [{ kind: 'Ingress', spec: { ingressClassName: 'traefik', rules: [{ host }] } }],
  ],
  [
    'Add a route, on a Gateway of another namespace',
    'Add a route',
    [...app, gateway('infra/edge', [HTTP, HTTPS].map(openToAll).join())],
    { host },
    [{ kind: 'HTTPRoute', spec: { parentRefs: [{ name: 'edge', namespace: 'infra', sectionName: 'https' }] } }],
  ],
  [
    'Add TLS, with a new Issuer',
    'Add TLS',
    [ingress(), ...app],
    {},
    [
      {
        metadata: { annotations: { 'cert-manager.io/issuer': 'shop-letsencrypt' } },
        spec: { tls: [{ hosts: [host] }] },
      },
      { kind: 'Issuer', metadata: { name: 'shop-letsencrypt' } },
    ],
  ],
  [
    'Add TLS, with an issuer of the files',
    'Add TLS',
    [ingress(), ...app, acmeIssuer('{http01: {ingress: {}}}')],
    {},
    [{ metadata: { annotations: { 'cert-manager.io/cluster-issuer': 'ca' } } }],
  ],
  [
    'Add TLS, with a Certificate that has the host',
    'Add TLS',
    [ingress('store'), ...app, certificate('"*.example.com"')],
    {},
    [{ spec: { tls: [{ hosts: [host], secretName: 'shop-tls' }] } }],
  ],
  [
    'Add TLS, on a Gateway whose route names its listener',
    'Add TLS',
    [gateway(), route('shop', { parent: 'name: edge, sectionName: http' }), ...app],
    {},
    [
      { spec: { listeners: [{ name: 'http' }, { name: 'https', port: 443, hostname: host }] } },
      { spec: { parentRefs: [{ sectionName: 'http' }, { name: 'edge', sectionName: 'https' }] } },
      { spec: { acme: { solvers: [{ http01: { gatewayHTTPRoute: { parentRefs: [{ name: 'edge' }] } } }] } } },
    ],
  ],
];
