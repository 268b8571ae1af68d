// Each workload is the objects of one file, and the string field of the first that is typed into.

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export function certificate(number) {
  return {
    apiVersion: 'cert-manager.io/v1',
    kind: 'Certificate',
    metadata: { name: `web-${number}`, namespace: 'default' },
    spec: {
      secretName: `web-${number}-tls`,
      commonName: 'www',
      dnsNames: times(3, (i) => `host-${i}.site-${number}.example.com`),
      duration: '2160h',
      privateKey: { algorithm: 'ECDSA', size: 256 },
      issuerRef: { name: 'letsencrypt', kind: 'ClusterIssuer' },
    },
  };
}

export function certificates(count) {
  return { objects: times(count, certificate), path: ['spec', 'commonName'] };
}

function solver(number) {
  const selector = { dnsZones: [`zone-${number}.example.com`] };
  if (number % 2 === 1)
    return { selector, dns01: { cloudflare: { apiTokenSecretRef: { name: 'dns', key: 'token' } } } };
  const matchExpressions = [{ key: 'zone', operator: 'In', values: ['a', 'b'] }];
  const spec = {
    affinity: {
      nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] } },
    },
    tolerations: [{ key: 'edge', operator: 'Exists' }],
  };
  return { selector, http01: { ingress: { ingressClassName: 'nginx', podTemplate: { spec } } } };
}

export function issuer(solvers) {
  const acme = {
    server: 'https://acme.example.com/directory',
    privateKeySecretRef: { name: 'account' },
    solvers: times(solvers, solver),
  };
  return {
    objects: [
      { apiVersion: 'cert-manager.io/v1', kind: 'ClusterIssuer', metadata: { name: 'letsencrypt' }, spec: { acme } },
    ],
    path: ['spec', 'acme', 'solvers', 0, 'http01', 'ingress', 'ingressClassName'],
  };
}

export function stack() {
  const spec = {
    stack: 'acme/shop/prod',
    projectRepo: 'https://git.example.com/acme/shop',
    branch: 'main',
    serviceAccountName: 'pulumi',
    envRefs: Object.fromEntries(
      times(4, (i) => [`TOKEN_${i}`, { type: 'Secret', secret: { name: 'tokens', key: `token-${i}` } }]),
    ),
    workspaceTemplate: {
      spec: {
        image: 'pulumi/pulumi:3-nonroot',
        resources: { requests: { cpu: '500m', memory: '1Gi' } },
        podTemplate: { spec: { containers: [{ name: 'pulumi', env: [{ name: 'REGION', value: 'west' }] }] } },
      },
    },
  };
  return {
    objects: [{ apiVersion: 'pulumi.com/v1', kind: 'Stack', metadata: { name: 'shop' }, spec }],
    path: ['spec', 'stack'],
  };
}

export function deployment() {
  const labels = { app: 'shop' };
  const container = {
    name: 'shop',
    image: 'registry.example.com/shop:1',
    ports: [{ name: 'http', containerPort: 8080 }],
    env: times(4, (i) => ({ name: `TOKEN_${i}`, valueFrom: { secretKeyRef: { name: 'tokens', key: `token-${i}` } } })),
    resources: { requests: { cpu: '500m', memory: '1Gi' } },
    readinessProbe: { httpGet: { path: '/healthz', port: 'http' } },
  };
  const template = { metadata: { labels }, spec: { containers: [container] } };
  const spec = { replicas: 2, selector: { matchLabels: labels }, template };
  return {
    objects: [{ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'shop' }, spec }],
    path: ['spec', 'template', 'spec', 'containers', 0, 'image'],
  };
}

export function prometheus() {
  const spec = {
    replicas: 2,
    retention: '15d',
    externalUrl: 'https://metrics.example.com/',
    serviceMonitorSelector: { matchLabels: { team: 'shop' } },
    resources: { requests: { cpu: '1', memory: '4Gi' } },
    alerting: { alertmanagers: [{ name: 'alertmanager', namespace: 'monitoring', port: 'web' }] },
    remoteWrite: [{ url: 'https://store.example.com/write', queueConfig: { maxShards: 20 } }],
    storage: { volumeClaimTemplate: { spec: { resources: { requests: { storage: '100Gi' } } } } },
  };
  return {
    objects: [{ apiVersion: 'monitoring.coreos.com/v1', kind: 'Prometheus', metadata: { name: 'main' }, spec }],
    path: ['spec', 'externalUrl'],
  };
}

export function configMap(entries) {
  const data = Object.fromEntries(times(entries, (i) => [`key${i}`, `value-${i}`]));
  return {
    objects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' }, data }],
    path: ['data', 'key1'],
  };
}

export function smallCrd(number) {
  const spec = { type: 'object', properties: Object.fromEntries(times(30, (i) => [`field${i}`, { type: 'string' }])) };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `things.g${number}.example.com` },
    spec: {
      group: `g${number}.example.com`,
      scope: 'Namespaced',
      names: { kind: 'Thing', plural: 'things' },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
        },
      ],
    },
  };
}
