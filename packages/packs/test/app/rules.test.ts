import { applyEdits, formatPath, parseFile, toYaml } from '@formwork/document';
import { describe, expect, test } from 'vitest';
import { declaredRules, findingsOf } from '../all-packs/support/inspect.ts';
import {
  account,
  acmeIssuer,
  autoscaler,
  binding,
  budget,
  certificate,
  configMap,
  deployment,
  externalSecret,
  gateway,
  grant,
  HTTP,
  HTTPS,
  helmRelease,
  helmRepository,
  ingress,
  ingressPath,
  issuer,
  monitor,
  object,
  role,
  route,
  sealedSecret,
  secret,
  service,
} from './objects.ts';

const pods = deployment();
const app = [service(), pods];
const reading = (container, pod = '', id = 'shop') => deployment(id, { container, pod });
const keyOf = (field, reference) => reading(`env: [{name: A, valueFrom: {${field}: {${reference}}}}]`);
const mounting = (source) => reading('', `volumes: [{name: a, ${source}}]`);
const subPathOf = (file, source) =>
  reading(`volumeMounts: [{name: a, mountPath: /a, subPath: ${file}}]`, `volumes: [{name: a, ${source}}]`);
const TLS = '{hosts: [shop.example.com], secretName: shop-tls}';
const BY_CA = 'cert-manager.io/cluster-issuer: ca';
const annotated = (annotations, more = {}) => ingress('shop', { tls: TLS, annotations, ...more });
const allowing = (namespaces) =>
  gateway('net/edge', `{name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {${namespaces}}}}`);
const visitor = route('shop/shop', { parent: 'name: edge, namespace: net' });
const crossing = route('shop/shop', { rules: '{backendRefs: [{name: storefront, namespace: back, port: 80}]}' });
const labelled = (id = 'storefront') => service(id, { metadata: 'labels: {app: shop}' });
const chartOf = (source) => helmRelease('shop/web', `chart: {spec: {sourceRef: {kind: HelmRepository, ${source}}}}`);

/** By code: how the path of the first object's one warning ends, and the objects. */
const MISTAKES = {
  'near-miss': [
    ['service.name', ingress('shop', { paths: ingressPath('/', 'store-front') }), ...app],
    ['backendRefs[0].name', route('shop', { rules: '{backendRefs: [{name: storefornt, port: 80}]}' }), ...app],
    ['parentRefs[0].name', route('shop/shop'), allowing('from: All')],
    ['configMapRef.name', reading('envFrom: [{configMapRef: {name: setings}}]'), configMap()],
    ['configMapRef.name', reading('envFrom: [{configMapRef: {name: login}}]'), secret()],
    ['configMap.name', mounting('configMap: {name: login}'), secret()],
    ['secretRef.name', reading('envFrom: [{secretRef: {name: login}}]', '', 'a/shop'), secret('b/login')],
    ['secretRef.name', reading('envFrom: [{secretRef: {name: logins}}]'), externalSecret('')],
    [
      'claimName',
      mounting('persistentVolumeClaim: {claimName: upload}'),
      object('v1', 'PersistentVolumeClaim', 'uploads'),
    ],
    ['serviceAccountName', reading('', 'serviceAccountName: runer'), account()],
    ['scaleTargetRef.name', autoscaler('apiVersion: apps/v1, kind: StatefulSet, name: shop'), pods],
    ['scaleTargetRef.name', autoscaler('kind: Deployment, name: shop'), pods],
    ['roleRef.name', binding('a', 'kind: ClusterRole, name: reader'), role()],
    [
      'subjects[0].name',
      binding('a/a', 'kind: ClusterRole, name: view', '{kind: ServiceAccount, name: runner, namespace: a}'),
      account('b/runner'),
    ],
    ['cluster-issuer"]', annotated(BY_CA), issuer('Issuer')],
    ['issuer"]', annotated('cert-manager.io/issuer: ca'), issuer()],
    [
      'tls[0].secretName',
      ingress('shop', { tls: '{hosts: [shop.example.com], secretName: shop-tsl}' }),
      certificate('shop.example.com'),
    ],
    ['sourceRef.name', chartOf('name: charts'), helmRepository('flux-system/charts')],
    ['secretRef.name', object('example.com/v1', 'Backup', 'a', 'spec: {secretRef: {name: logn}}'), secret()],
    ['service.name', ingress('shop', { paths: ingressPath('/', 'storefront-svc') }), ...app],
    ['configMapRef.name', reading('envFrom: [{configMapRef: {name: shop-config}}]'), configMap('shop-configmap')],
    ['cluster-issuer"]', annotated(`${BY_CA}-production`), issuer('ClusterIssuer', 'ca-prod')],
    ['secretName', ingress('shop', { tls: TLS.replace('shop-tls', 'shop') }), certificate('shop.example.com')],
    ['secretRef.name', reading('envFrom: [{secretRef: {name: login}}]'), externalSecret('target: {name: database}')],
    ['scaleTargetRef.name', autoscaler('apiVersion: apps/v1, kind: deployment, name: shop'), pods],
    ['cluster-issuer"]', annotated(BY_CA), issuer('ClusterIssuer', 'ca-prod')],
    ['service.name', ingress('a/shop'), service('b/storefront'), deployment('b/shop')],
  ],
  'workloads/sub-path': [
    ['subPath', subPathOf('mdoe', 'configMap: {name: settings}'), configMap()],
    ['subPath', subPathOf('password', 'secret: {secretName: login, items: [{key: password, path: a}]}'), secret()],
  ],
  'traffic/backend-names-workload': [['service.name', ingress('shop', { paths: ingressPath('/', 'shop') }), ...app]],
  'traffic/certificate-not-served': [
    ['secretName', ingress('shop', { tls: TLS.replace('shop-tls', 'site-cert') }), certificate('shop.example.com')],
  ],
  'cert-manager/no-solver': [
    [
      'dnsNames[0]',
      certificate('shop.example.com'),
      acmeIssuer('{http01: {ingress: {}}, selector: {dnsZones: [example.org]}}'),
    ],
  ],
  'missing-key': [
    ['secretKeyRef.key', keyOf('secretKeyRef', 'name: shop-tls, key: tls.cert'), certificate('a.com')],
    ['secretName', ingress('shop', { tls: TLS }), secret('shop-tls', 'tls.crt: a')],
    ['configMapKeyRef.key', keyOf('configMapKeyRef', 'name: settings, key: Mode'), configMap()],
    ['secretKeyRef.key', keyOf('secretKeyRef', 'name: login, key: user'), secret()],
    [
      'items[1].key',
      mounting('secret: {secretName: login, items: [{key: password, path: a}, {key: user, path: b}]}'),
      secret(),
    ],
    ['secretKeyRef.key', keyOf('secretKeyRef', 'name: login, key: user'), sealedSecret('password: a')],
    [
      'secretKeyRef.key',
      keyOf('secretKeyRef', 'name: login, key: passwd'),
      externalSecret('data: [{secretKey: password}]'),
    ],
  ],
  'workloads/selector-near-miss': [
    ['selector.tier', service('storefront', { selector: 'app: shop, tier: frontend' }), pods],
    ['selector.track', service('storefront', { selector: 'app: shop, track: stable' }), pods],
    ['selector.app', service('other', { selector: 'app: shopp' }), ...app],
    ['selector.app', service('shop', { selector: 'app: web-shop' }), pods],
    ['name"]', service('storefront', { selector: 'app.kubernetes.io/name: shop' }), pods],
    ['spec.selector', service('a/storefront'), deployment('b/shop')],
    ['selector.app', service('storefront', { selector: 'app: shop-web' }), pods],
    ['selector.app', service('shop-svc', { selector: 'app: store' }), pods],
    ['selector.app', service('storefront', { selector: 'app: storefront' }), pods, ingress()],
    ['values[0]', budget('matchExpressions: [{key: app, operator: In, values: [shpo]}]'), pods],
    ['matchLabels.app', budget('matchLabels: {app: shpo}'), pods],
  ],
  'workloads/target-port-name': [
    ['targetPort', service('storefront', { ports: '{port: 80, targetPort: https}' }), pods],
    ['targetPort', service('storefront', { ports: '{port: 80, targetPort: http, protocol: UDP}' }), pods],
    ['targetPort', service(), deployment('shop', { ports: '' })],
  ],
  'workloads/target-port-number': [
    ['targetPort', service('storefront', { ports: '{port: 80, targetPort: 8000}' }), pods],
    [
      'ports[1].port',
      service('storefront', { ports: '{name: web, port: 8080}, {name: metrics, port: 9090}' }),
      deployment('shop', { ports: '{containerPort: 8080}, {name: metrics, containerPort: 9100}' }),
    ],
    ['ports[0].port', service('storefront', { ports: '{port: 80}' }), pods],
  ],
  'prometheus/selector-near-miss': [
    ['matchLabels.app', monitor('a', 'app: shop'), service('storefront', { metadata: 'labels: {team: a}' })],
    ['matchLabels.app', monitor('a', 'app: shop'), service()],
    ['spec.selector', monitor('monitoring/a', 'app: shop'), labelled('shop/storefront')],
  ],
  'prometheus/monitor-port': [
    ['port', monitor('a', 'app: shop', 'metrics'), labelled()],
    ['port', monitor('a', 'app: shop', '80'), labelled()],
    ['port', monitor('a', 'app: shop'), service('a', { ports: '{port: 80}', metadata: 'labels: {app: shop}' })],
  ],
  'traffic/backend-port': [
    ['port.number', ingress('shop', { paths: ingressPath('/', 'storefront', 'number: 8080') }), ...app],
    ['port.name', ingress('shop', { paths: ingressPath('/', 'storefront', 'name: http') }), ...app],
    ['backendRefs[0].port', route('shop', { rules: '{backendRefs: [{name: storefront, port: 8080}]}' }), ...app],
  ],
  'traffic/backend-protocol': [
    ['port.number', ingress(), service('storefront', { ports: '{port: 80, protocol: UDP}' })],
    ['port', route(), service('storefront', { ports: '{name: a, port: 80, protocol: UDP}, {name: b, port: 81}' })],
    ['port', route('shop', { kind: 'UDPRoute' }), service()],
  ],
  'traffic/route-refused': [
    ['sectionName', route('shop', { parent: 'name: edge, sectionName: web' }), gateway()],
    ['parentRefs[0].port', route('shop', { parent: 'name: edge, port: 8080' }), gateway()],
    ['hostnames[0]', route('shop', { hosts: 'shop.example.org' }), gateway()],
    ['hostnames[0]', route('shop', { hosts: 'example.com' }), gateway()],
    ['hostnames[1]', route('shop', { hosts: 'a.example.com, shop.example.org' }), gateway()],
    [
      'parentRefs[0].name',
      route('shop', { parent: 'name: edge, sectionName: db' }),
      gateway('edge', `${HTTP}, {name: db, port: 5432, protocol: TCP}`),
    ],
    [
      'parentRefs[0].name',
      route(),
      gateway('edge', '{name: a, port: 80, protocol: HTTP, allowedRoutes: {kinds: [{kind: GRPCRoute}]}}'),
    ],
    ['parentRefs[0].name', visitor, gateway('net/edge')],
    [
      'parentRefs[0].name',
      visitor,
      allowing('from: Selector, selector: {matchLabels: {open: "yes"}}'),
      object('v1', 'Namespace', 'shop'),
    ],
    [
      'parentRefs[0].name',
      visitor,
      allowing('from: Selector, selector: {matchLabels: {kubernetes.io/metadata.name: blog}}'),
    ],
  ],
  'traffic/reference-not-granted': [
    ['namespace', crossing, service('back/storefront')],
    ['namespace', crossing, grant('back/a', 'blog')],
    ['namespace', crossing, service('back/storefront'), grant('shop/a', 'shop')],
    ['namespace', crossing, grant('back/a', 'shop', 'group: "", kind: Service, name: other')],
    [
      'namespace',
      gateway('net/edge', HTTPS.replace('name: shop-tls', 'name: shop-tls, namespace: certs')),
      certificate('"*.example.com"', 'certs/shop'),
    ],
  ],
  'traffic/host-not-certified': [
    ['tls[0].hosts[0]', ingress('shop', { tls: TLS }), certificate('www.example.com')],
    [
      'tls[0].hosts[0]',
      ingress('shop', { host: 'a.b.example.com', tls: '{hosts: [a.b.example.com], secretName: shop-tls}' }),
      certificate('"*.example.com"'),
    ],
    ['rules[0].host', ingress('shop', { tls: '{secretName: shop-tls}' }), certificate('www.example.com')],
    ['listeners[0].hostname', gateway('edge', HTTPS), certificate('example.com'), route()],
    [
      'hostnames[0]',
      route('shop', { hosts: 'a.b.example.com' }),
      gateway('edge', HTTPS),
      certificate('"*.example.com"'),
    ],
    ['hostnames[0]', route('shop', { hosts: 'a.b.example.com' }), gateway('edge', HTTPS, BY_CA)],
    [
      'hostnames[0]',
      route('shop', { hosts: 'a.b.example.com', parent: 'name: edge, sectionName: https' }),
      gateway('edge', HTTPS, BY_CA),
    ],
  ],
  'traffic/tls-for-other-host': [['tls[0].hosts[0]', annotated(BY_CA, { host: 'store.example.com' })]],
  'traffic/issuer-annotation-key': [
    [
      'cluster-issuer"]',
      { ...annotated(''), metadata: { name: 'a', labels: { 'cert-manager.io/cluster-issuer': 'ca' } } },
    ],
    ['cluster-issuer"]', annotated('certmanager.k8s.io/cluster-issuer: ca'), issuer()],
    ['clusterissuer"]', annotated('cert-manager.io/clusterissuer: ca')],
    ['issuer"]', gateway('edge', HTTPS, 'certmanager.io/issuer: ca')],
  ],
  'traffic/issuer-annotations-clash': [
    ['issuer-kind"]', annotated(`${BY_CA}, cert-manager.io/issuer-kind: ClusterIssuer`)],
  ],
  'traffic/annotation-without-tls': [
    ['cluster-issuer"]', annotated(BY_CA, { tls: '' })],
    ['tls[0]', annotated(BY_CA, { tls: '{hosts: [shop.example.com]}' })],
    ['tls[0]', annotated(BY_CA, { tls: '{secretName: shop-tls}' })],
    ['listeners[0]', gateway('edge', HTTPS.replace('hostname: "*.example.com", ', ''), BY_CA)],
  ],
  'traffic/annotation-repeats-secret': [
    ['tls[1].secretName', annotated(BY_CA, { tls: `${TLS}, {hosts: [www.example.com], secretName: shop-tls}` })],
  ],
  'traffic/annotation-no-solver': [
    ['hosts[0]', annotated(BY_CA), acmeIssuer('{http01: {ingress: {}}, selector: {dnsZones: [example.org]}}')],
    [
      'hosts[1]',
      annotated(BY_CA, { tls: '{hosts: [shop.example.com, "*.example.com"], secretName: shop-tls}' }),
      acmeIssuer('{http01: {ingress: {}}}'),
    ],
    ['hostname', gateway('edge', HTTPS, BY_CA), acmeIssuer('{http01: {ingress: {}}}')],
  ],
};

const SOUND = {
  'one port for UDP and TCP': [
    ingress(),
    route('shop', { kind: 'UDPRoute' }),
    service('storefront', { ports: '{name: quic, port: 80, protocol: UDP}, {name: web, port: 80}' }),
  ],
  'a whole app by Ingress': [annotated(BY_CA), ...app, issuer()],
  'a whole app by Gateway': [route(), gateway('edge', `${HTTP}, ${HTTPS}`), certificate('"*.example.com"'), ...app],
  'names that differ on purpose': [
    reading('envFrom: [{secretRef: {name: db-ro}}, {secretRef: {name: login-2}}]'),
    secret('db-rw'),
    secret('login-1'),
  ],
  'a name beside a longer one that is in use': [
    reading('envFrom: [{secretRef: {name: login}}, {secretRef: {name: login-secret}}]'),
    secret('login-secret'),
  ],
  "a Service for an operator's pods that are named after the app": [
    service('db', { selector: 'app: shop-db', ports: '{port: 5432}' }),
    pods,
  ],
  "a Secret from elsewhere beside the controller's default certificate": [
    ingress('shop', { tls: TLS.replace('shop-tls', 'bought') }),
    certificate('"*.example.com"'),
  ],
  'a ConfigMap and a Secret of one name': [
    reading('envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: settings}}]'),
    configMap(),
  ],
  'a Secret that serves its own namespace': [
    reading('envFrom: [{secretRef: {name: login}}]', '', 'a/shop'),
    reading('envFrom: [{secretRef: {name: login}}]', '', 'b/shop'),
    secret('b/login'),
  ],
  'a Secret that is copied about': [
    reading('envFrom: [{secretRef: {name: login}}]', '', 'a/shop'),
    object('v1', 'Secret', 'b/login', '', 'annotations: {reflector.v1.k8s.emberstack.com/reflection-allowed: "true"}'),
  ],
  'keys that are copied in': [
    ingress('shop', { tls: TLS }),
    object('v1', 'Secret', 'shop-tls', '', 'annotations: {reflector.v1.k8s.emberstack.com/reflects: certs/shop-tls}'),
  ],
  'a folder that a volume lists': [
    subPathOf('conf', 'configMap: {name: settings, items: [{key: mode, path: conf/a}]}'),
    configMap(),
  ],
  'a routed Service for pods elsewhere, beside pods that have their own': [
    service('storefront', { selector: 'app: other' }),
    ingress(),
    service('own'),
    pods,
  ],
  'keys that the cluster adds': [
    keyOf('secretKeyRef', 'name: login, key: token'),
    object('v1', 'Secret', 'login', 'type: kubernetes.io/service-account-token'),
  ],
  'an optional key': [keyOf('configMapKeyRef', 'name: settings, key: other, optional: true'), configMap()],
  'keys that a provider decides': [
    keyOf('secretKeyRef', 'name: login, key: any'),
    externalSecret('dataFrom: [{extract: {key: a}}]'),
  ],
  'keys that an operator adds': [
    keyOf('secretKeyRef', 'name: shop-tls, key: ca.crt'),
    secret('shop-tls'),
    certificate('a.com'),
  ],
  "a Service for an operator's pods": [service('db', { selector: 'app: db, tier: web' }), pods],
  'a Service for another part of the app': [service('db', { selector: 'app: shop, tier: db' }), ...app],
  'a label that only running pods have': [
    service('one', { selector: 'app: shop, statefulset.kubernetes.io/pod-name: shop-0' }),
    pods,
  ],
  'a budget that selects by a test': [
    budget('matchExpressions: [{key: app, operator: In, values: [shop, blog]}]'),
    pods,
  ],
  'pods that declare no ports': [
    service('a', { ports: '{port: 80, targetPort: 3000}' }),
    deployment('shop', { ports: '' }),
  ],
  'a port that is far from any declared one': [service('a', { ports: '{port: 80, targetPort: 3000}' }), pods],
  'a second port that is not declared': [service('a', { ports: '{name: a, port: 8080}, {name: b, port: 9090}' }), pods],
  'a port that a flag opens': [service('a', { ports: '{port: 9090}' }), reading('args: ["--metrics=:9090"]')],
  'a port of a sidecar': [
    service('a', { ports: '{port: 80, targetPort: proxy}' }),
    reading(
      '',
      'initContainers: [{name: b, image: b, restartPolicy: Always, ports: [{name: proxy, containerPort: 81}]}]',
    ),
  ],
  'any port of an ExternalName': [
    ingress(),
    service('storefront', { ports: '{port: 443}', more: 'type: ExternalName, externalName: a.com' }),
  ],
  'a monitor of every namespace': [
    monitor('monitoring/a', 'app: shop', 'web', 'namespaceSelector: {any: true}'),
    labelled('shop/storefront'),
  ],
  'a Namespace whose labels are elsewhere': [
    visitor,
    allowing('from: Selector, selector: {matchLabels: {open: "yes"}}'),
  ],
  'a granted reference': [crossing, service('back/storefront'), grant('back/a', 'shop')],
  'a grant that may be elsewhere': [crossing],
  'a route of a mesh': [
    route('shop/shop', {
      parent: 'name: a, kind: Service, group: ""',
      rules: '{backendRefs: [{name: storefront, namespace: back, port: 80}]}',
    }),
    service('back/storefront'),
  ],
  'a host that a variable completes': [
    route('shop', { hosts: `"shop.\${DOMAIN}"` }),
    gateway('edge', HTTPS),
    certificate('"*.example.com"'),
  ],
  'a ClusterIssuer named by issuer-kind': [
    annotated('cert-manager.io/issuer: ca, cert-manager.io/issuer-kind: ClusterIssuer'),
    issuer(),
  ],
  'an external issuer': [annotated('cert-manager.io/issuer: ca, cert-manager.io/issuer-group: example.com'), issuer()],
  'an old annotation beside the new': [annotated(`${BY_CA}, certmanager.k8s.io/cluster-issuer: ca`)],
};

const acrossObjects = async (objects) => (await findingsOf(objects)).filter(({ source }) => source === 'reference');
const warningsOf = async (objects) => (await acrossObjects(objects)).filter(({ severity }) => severity !== 'info');

function fixed(objects, { edits, resourceId = '#0', adds }) {
  const index = Number(resourceId.split('#')[1]);
  const { file } = applyEdits(parseFile(toYaml(objects[index])), 0, edits);
  return [...objects.with(index, file.documents[0].content.value), ...(adds ? [adds] : [])];
}

test('every warning about the parts of an app has cases', () => {
  const own = declaredRules.filter(
    ({ id, severity }) => severity !== 'info' && /^(workloads|traffic|prometheus)\//.test(id),
  );
  expect(Object.keys(MISTAKES)).toEqual(expect.arrayContaining(own.map(({ id }) => id)));
});

describe.each(Object.entries(MISTAKES))('%s', (code, cases) => {
  test.each(cases)('is the one warning, at %s, and its quick fix removes it (%#)', async (end, ...objects) => {
    const warnings = await warningsOf(objects);
    expect(warnings.map((each) => [each.code, formatPath(each.path).slice(-end.length)])).toEqual([[code, end]]);
    expect(await warningsOf(fixed(objects, warnings[0].quickFix))).toEqual([]);
  });
});

test.each(Object.entries(SOUND))('%s earns no warning', async (_, objects) => {
  expect(await warningsOf(objects)).toEqual([]);
});

test('the second Ingress to ask for one Secret does not get its host certified', async () => {
  const second = ingress('blog', { host: 'blog.example.com', tls: TLS.replace('shop.', 'blog.'), annotations: BY_CA });
  const objects = [annotated(BY_CA), second];
  const [{ code, quickFix }, ...others] = await warningsOf(objects);
  expect([code, others]).toEqual(['traffic/host-not-certified', []]);
  expect(await warningsOf(fixed(objects, { resourceId: '#1', ...quickFix }))).toEqual([]);
});

test.each([
  [
    'what is generated or built in',
    [
      reading('envFrom: [{secretRef: {name: login}}, {secretRef: {name: shop-tls}}]', 'serviceAccountName: default'),
      sealedSecret('a: b'),
      annotated(BY_CA),
      issuer(),
      service(),
    ],
    [],
  ],
  [
    'a Secret and pods that may live elsewhere',
    [reading('envFrom: [{secretRef: {name: login}}]'), service('db', { selector: 'app: db' })],
    ['missing-target', 'workloads/selects-nothing'],
  ],
  ["a chart's values", [helmRelease('a', 'values: {secretRef: {name: login}}')], []],
])('notes: %s', async (_, objects, codes) => {
  expect((await acrossObjects(objects)).map(({ code }) => code)).toEqual(codes);
});
