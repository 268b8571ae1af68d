import { yaml } from '../all-packs/support/inspect.ts';

/** `id` is `name` or `namespace/name`; `fields` and `metadata` are entries of YAML flow maps. */
export function object(apiVersion, kind, id, fields = '', metadata = '') {
  const [name, namespace] = id.split('/').reverse();
  return {
    apiVersion,
    kind,
    metadata: { name, ...(namespace && { namespace }), ...yaml(`{${metadata}}`) },
    ...yaml(`{${fields}}`),
  };
}

const withSpec =
  (apiVersion, kind) =>
  (id, spec = '', metadata = '') =>
    object(apiVersion, kind, id, `spec: {${spec}}`, metadata);

const GATEWAY_API = 'gateway.networking.k8s.io';
const RBAC = 'rbac.authorization.k8s.io';

export function deployment(
  id = 'shop',
  { labels = 'app: shop, tier: web', ports = '{name: http, containerPort: 8080}', container = '', pod = '' } = {},
) {
  const fields = [`containers: [{name: main, image: a, ports: [${ports}], ${container}}]`, pod];
  const template = `{metadata: {labels: {${labels}}}, spec: {${fields}}}`;
  return withSpec('apps/v1', 'Deployment')(id, `selector: {matchLabels: {${labels}}}, template: ${template}`);
}

export function service(
  id = 'storefront',
  { selector = 'app: shop', ports = '{name: web, port: 80, targetPort: http}', more = '', metadata = '' } = {},
) {
  return withSpec('v1', 'Service')(id, `selector: {${selector}}, ports: [${ports}], ${more}`, metadata);
}

export const ingressPath = (path = '/', name = 'storefront', port = 'number: 80', type = 'Prefix') =>
  `{path: "${path}", pathType: ${type}, backend: {service: {name: ${name}, port: {${port}}}}}`;

export function ingress(
  id = 'shop',
  { host = 'shop.example.com', paths = ingressPath(), tls = '', annotations = '' } = {},
) {
  const spec = `rules: [{host: "${host}", http: {paths: [${paths}]}}], ${tls && `tls: [${tls}]`}`;
  return withSpec('networking.k8s.io/v1', 'Ingress')(id, spec, `annotations: {${annotations}}`);
}

export const HTTP = '{name: http, port: 80, protocol: HTTP, hostname: "*.example.com"}';
export const HTTPS =
  '{name: https, port: 443, protocol: HTTPS, hostname: "*.example.com", tls: {certificateRefs: [{name: shop-tls}]}}';

export const gateway = (id = 'edge', listeners = HTTP, annotations = '') =>
  withSpec(`${GATEWAY_API}/v1`, 'Gateway')(
    id,
    `gatewayClassName: a, listeners: [${listeners}]`,
    `annotations: {${annotations}}`,
  );

export function route(
  id = 'shop',
  {
    parent = 'name: edge',
    hosts = 'shop.example.com',
    rules = '{backendRefs: [{name: storefront, port: 80}]}',
    kind = 'HTTPRoute',
  } = {},
) {
  return withSpec(`${GATEWAY_API}/v1`, kind)(
    id,
    `parentRefs: [${parent && `{${parent}}`}], hostnames: [${hosts}], rules: [${rules}]`,
  );
}

export const grant = (id, from, to = 'group: "", kind: Service') =>
  withSpec(`${GATEWAY_API}/v1beta1`, 'ReferenceGrant')(
    id,
    `from: [{group: ${GATEWAY_API}, kind: HTTPRoute, namespace: ${from}}], to: [{${to}}]`,
  );

export const certificate = (names, id = 'shop') =>
  withSpec('cert-manager.io/v1', 'Certificate')(
    id,
    `secretName: shop-tls, dnsNames: [${names}], issuerRef: {name: ca, kind: ClusterIssuer}`,
  );

export const issuer = (kind = 'ClusterIssuer', id = 'ca') => withSpec('cert-manager.io/v1', kind)(id, 'selfSigned: {}');

export const acmeIssuer = (solvers) =>
  withSpec('cert-manager.io/v1', 'ClusterIssuer')(
    'ca',
    `acme: {server: "https://acme.example.com", privateKeySecretRef: {name: account}, solvers: [${solvers}]}`,
  );

export const configMap = (id = 'settings', data = 'mode: a') => object('v1', 'ConfigMap', id, `data: {${data}}`);
export const secret = (id = 'login', data = 'password: a') => object('v1', 'Secret', id, `stringData: {${data}}`);
export const account = (id = 'runner') => object('v1', 'ServiceAccount', id);
export const role = (id = 'reader', kind = 'Role') => object(`${RBAC}/v1`, kind, id);

export const binding = (id, roleRef, subject = '') =>
  object(`${RBAC}/v1`, 'RoleBinding', id, `roleRef: {apiGroup: ${RBAC}, ${roleRef}}, subjects: [${subject}]`);

export const autoscaler = (target) =>
  withSpec('autoscaling/v2', 'HorizontalPodAutoscaler')('shop', `maxReplicas: 3, scaleTargetRef: {${target}}`);

export const budget = (selector) =>
  withSpec('policy/v1', 'PodDisruptionBudget')('budget', `minAvailable: 1, selector: {${selector}}`);

export const monitor = (id, labels, port = 'web', more = '') =>
  withSpec('monitoring.coreos.com/v1', 'ServiceMonitor')(
    id,
    `selector: {matchLabels: {${labels}}}, endpoints: [{port: "${port}"}], ${more}`,
  );

export const externalSecret = (spec, id = 'login') => withSpec('external-secrets.io/v1', 'ExternalSecret')(id, spec);
export const sealedSecret = (keys) =>
  withSpec('bitnami.com/v1alpha1', 'SealedSecret')('login', `encryptedData: {${keys}}`);
export const helmRelease = (id, spec) => withSpec('helm.toolkit.fluxcd.io/v2', 'HelmRelease')(id, spec);
export const helmRepository = (id) => withSpec('source.toolkit.fluxcd.io/v1', 'HelmRepository')(id);
