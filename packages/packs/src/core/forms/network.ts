import { listAt, stringsAt, type Value, valueAt } from '@formwork/document';
import { type Choice, type FormGuide, type Hints, mergeHints, someOf } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { describeSelector } from '../../kit/label-selector.ts';
import { appLabels, eachIn, oneOf, shortName, textAt } from './parts.ts';

const PROXIED = ['ports', 'selector', 'clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy'];
const BALANCED = [
  'loadBalancerSourceRanges',
  'loadBalancerClass',
  'loadBalancerIP',
  'allocateLoadBalancerNodePorts',
  'healthCheckNodePort',
];

const serviceType: Choice = {
  label: 'Type',
  mode: 'exactly-one',
  discriminator: 'type',
  options: [
    { value: 'ClusterIP', fields: PROXIED, help: 'An address inside the cluster.' },
    { value: 'NodePort', fields: [...PROXIED, 'externalTrafficPolicy'], help: 'Also a port on every node.' },
    {
      value: 'LoadBalancer',
      fields: [...PROXIED, 'externalTrafficPolicy', ...BALANCED],
      help: 'Also an address outside the cluster, from its load balancer.',
    },
    { value: 'ExternalName', fields: ['externalName'], help: 'A DNS alias for another host, with no pods.' },
  ].map((option) => ({ ...option, label: option.value })),
};

export const service: FormGuide = {
  hints: under('spec', {
    '': {
      common: [
        'type',
        'selector',
        'ports',
        'clusterIP',
        'externalName',
        'externalTrafficPolicy',
        'loadBalancerSourceRanges',
      ],
      choices: [serviceType],
    },
    type: { default: 'ClusterIP' },
    selector: { label: 'Pods', itemName: 'label', help: 'Traffic goes to the pods that have all of these labels.' },
    ports: {
      columns: ['name', 'port', 'targetPort', 'protocol'],
      help: "Each leads to a pod's port, by its name or number.",
      summary: (ports) =>
        someOf(
          listAt(ports, []).flatMap((port) => textAt(port, 'port') ?? []),
          4,
        ),
    },
    'ports.*.targetPort': { placeholder: 'The same' },
    'ports.*.nodePort': { placeholder: 'From 30000 to 32767' },
    'ports.*.appProtocol': { presets: presetsOf('http', 'https', 'kubernetes.io/h2c', 'kubernetes.io/ws') },
    clusterIP: {
      placeholder: 'Chosen by the cluster',
      help: 'With None, DNS gives the addresses of the pods themselves.',
      presets: [{ label: 'Headless', value: 'None' }],
    },
    externalName: { label: 'Host', placeholder: 'db.example.com', help: 'The name that lookups are sent on to.' },
    externalTrafficPolicy: {
      default: 'Cluster',
      help: "Local keeps the client's address, and uses only the pods of the node that it reaches.",
    },
    loadBalancerSourceRanges: { label: 'Allowed clients', itemName: 'range', help: 'CIDR ranges. Unset, anyone.' },
    internalTrafficPolicy: { default: 'Cluster' },
    sessionAffinity: { default: 'None' },
    trafficDistribution: { presets: presetsOf('PreferClose', 'PreferSameZone', 'PreferSameNode') },
  }),
  start: (name) => ({ spec: { selector: appLabels(name), ports: [{ name: 'http', port: 80, targetPort: 'http' }] } }),
  guessed: { path: ['spec', 'selector'], request: 'the labels of its pods' },
};

function describeBackend(backend: Value | undefined): string {
  const port = textAt(backend, 'service', 'port', 'number') ?? textAt(backend, 'service', 'port', 'name');
  const name = textAt(backend, 'service', 'name') ?? textAt(backend, 'resource', 'name');
  return [name, port].filter(Boolean).join(':');
}

function describePath(path: Value): string {
  return [textAt(path, 'path'), describeBackend(valueAt(path, ['backend']))].filter(Boolean).join(' → ');
}

const backendHints: Hints = {
  '': { choices: [oneOf('Backend', { service: 'Service', resource: 'Other resource' })], summary: describeBackend },
  service: { common: ['name', 'port'], help: '' },
  'service.name': { label: 'Service', help: '' },
  'service.port': { flat: true, choices: [oneOf('Port by', { number: 'Number', name: 'Name' })] },
  'service.port.number': { label: 'Port', initial: 80, help: "One of the Service's ports, not the pod's." },
  'service.port.name': { label: 'Port name' },
};

function newPath(serviceName: string): Value {
  return { path: '/', pathType: 'Prefix', backend: { service: { name: serviceName, port: { number: 80 } } } };
}

export const ingress: FormGuide = {
  hints: under(
    'spec',
    mergeHints(
      {
        '': { common: ['ingressClassName', 'rules', 'tls'] },
        ingressClassName: { label: 'Class', help: "Which controller serves it, if not the cluster's default." },
        rules: { help: 'Where the requests for each host go.' },
        'rules.*': {
          common: ['host', 'http'],
          initial: { http: { paths: [newPath('')] } },
          summary: (rule) =>
            summaryOf(textAt(rule, 'host') || 'Any host', someOf(listAt(rule, ['http', 'paths']).map(describePath))),
        },
        'rules.*.host': { placeholder: 'Any host', help: 'A name such as shop.example.com, or *.example.com.' },
        'rules.*.http': { flat: true },
        'rules.*.http.paths': { help: 'The longest path that matches wins.' },
        'rules.*.http.paths.*': {
          common: ['path', 'pathType', 'backend'],
          initial: newPath(''),
          summary: describePath,
        },
        'rules.*.http.paths.*.path': { help: '' },
        'rules.*.http.paths.*.pathType': {
          label: 'Match',
          help: 'Prefix compares whole segments: /a is no prefix of /ab.',
        },
        'rules.*.http.paths.*.backend': { flat: true },
        tls: { itemName: 'certificate', help: 'The certificates to serve HTTPS with.' },
        'tls.*': {
          common: ['hosts', 'secretName'],
          summary: (tls) => summaryOf(someOf(stringsAt(tls, ['hosts'])), textAt(tls, 'secretName')),
        },
        'tls.*.hosts.*': {
          suggest: ({ object }) => [...new Set(eachIn(object, ['spec', 'rules'], 'host'))].map((value) => ({ value })),
        },
        'tls.*.secretName': { label: 'Secret', help: 'Holds the certificate and its key.' },
      },
      under('rules.*.http.paths.*.backend', backendHints),
      under('defaultBackend', backendHints),
    ),
  ),
  start: (name) => ({
    spec: { rules: [{ host: `${shortName(name)}.example.com`, http: { paths: [newPath(shortName(name))] } }] },
  }),
};

function describePeer(peer: Value): string {
  const [pods, namespaces] = [valueAt(peer, ['podSelector']), valueAt(peer, ['namespaceSelector'])];
  if (!pods && !namespaces) return textAt(peer, 'ipBlock', 'cidr') ?? '';
  const [whichPods, whichNamespaces] = [describeSelector(pods), describeSelector(namespaces)];
  const where = whichNamespaces ? `namespaces where ${whichNamespaces}` : 'every namespace';
  return `${whichPods ? `pods where ${whichPods}` : 'all pods'} in ${namespaces ? where : 'this namespace'}`;
}

const peerKind: Choice = {
  label: 'Peer',
  mode: 'exactly-one',
  options: [
    { label: 'Pods', fields: ['podSelector', 'namespaceSelector'] },
    { label: 'IP range', fields: ['ipBlock'] },
  ],
};

function trafficHints(peers: 'from' | 'to', label: string): Hints {
  const describeRule = (rule: Value): string => {
    const ports = listAt(rule, ['ports']).map(
      (port) => textAt(port, 'port') ?? `any ${textAt(port, 'protocol') ?? 'TCP'}`,
    );
    const who = someOf(listAt(rule, [peers]).map(describePeer)) || 'anywhere';
    return summaryOf(
      `${peers === 'from' ? 'From' : 'To'} ${who}`,
      ports.length > 0 ? `port ${someOf(ports, 3)}` : 'any port',
    );
  };
  return {
    '': { label, itemName: 'rule', help: 'Traffic passes if any rule allows it.' },
    '*': { common: [peers, 'ports'], summary: describeRule },
    [`*.${peers}`]: { itemName: 'peer', help: 'Any one of these, or anywhere if there is none.' },
    [`*.${peers}.*`]: {
      common: ['podSelector'],
      choices: [peerKind],
      initial: { podSelector: {} },
      summary: describePeer,
    },
    [`*.${peers}.*.podSelector`]: { label: 'Pods', help: 'With no labels, all pods.' },
    [`*.${peers}.*.namespaceSelector`]: {
      label: 'In namespaces',
      help: "Unset means the policy's own, and empty means all.",
    },
    [`*.${peers}.*.ipBlock.cidr`]: { placeholder: '10.0.0.0/8' },
    [`*.${peers}.*.ipBlock.except`]: { itemName: 'range' },
    '*.ports': { columns: ['port', 'protocol'], help: 'With none, any port.' },
    '*.ports.*.protocol': { default: 'TCP' },
  };
}

export const networkPolicy: FormGuide = {
  hints: under('spec', {
    '': { common: ['podSelector', 'policyTypes', 'ingress', 'egress'] },
    podSelector: { label: 'Applies to pods', help: 'With no labels, every pod of the namespace.' },
    policyTypes: {
      label: 'Restricts',
      itemName: 'direction',
      help: 'In these directions, only what a rule allows passes.',
    },
    ...under('ingress', trafficHints('from', 'Allowed in')),
    ...under('egress', trafficHints('to', 'Allowed out')),
  }),
  start: (name) => ({
    spec: {
      podSelector: { matchLabels: appLabels(name) },
      policyTypes: ['Ingress'],
      ingress: [{ from: [{ podSelector: {} }] }],
    },
  }),
};
