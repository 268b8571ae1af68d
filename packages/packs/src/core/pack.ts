import { mapAt, type ValueMap } from '@formwork/document';
import { type KindGuide, mergeHints, type Pack } from '@formwork/schemas';
import { crdSpecHints } from '../kit/crd-spec.ts';
import { CONFIG_MAP, CRD, namesLocal, SECRET, SERVICE_ACCOUNT, under } from '../kit/hints.ts';
import { formGuides } from './forms/guides.ts';

function keysIn(...fields: readonly string[]): (object: ValueMap) => string[] {
  return (object) => [...new Set(fields.flatMap((field) => Object.keys(mapAt(object, [field]))))];
}

/** The cluster fills these in. */
function tokenKeys({ type }: ValueMap): string[] {
  return type === 'kubernetes.io/service-account-token' ? ['token', 'ca.crt', 'namespace'] : [];
}

const secret: KindGuide = {
  group: SECRET.group,
  kind: SECRET.kind,
  keys: { of: (object) => [...keysIn('data', 'stringData')(object), ...tokenKeys(object)], field: 'stringData' },
  hints: {
    '': { common: ['type', 'stringData'] },
    type: {
      default: 'Opaque',
      presets: [
        { label: 'Any keys', value: 'Opaque' },
        { label: 'TLS certificate and key', value: 'kubernetes.io/tls' },
        { label: 'User name and password', value: 'kubernetes.io/basic-auth' },
        { label: 'SSH key', value: 'kubernetes.io/ssh-auth' },
        { label: 'Image registry login', value: 'kubernetes.io/dockerconfigjson' },
        { label: 'Service account token', value: 'kubernetes.io/service-account-token' },
      ],
    },
    stringData: { label: 'Text entries', itemName: 'entry', secret: true },
    data: { label: 'Base64 entries', itemName: 'entry', secret: true },
    'data.*': { control: 'base64' },
    'metadata.annotations.kubectl\\.kubernetes\\.io/last-applied-configuration': { secret: true },
  },
};

const configMap: KindGuide = {
  group: CONFIG_MAP.group,
  kind: CONFIG_MAP.kind,
  keys: { of: keysIn('data', 'binaryData'), field: 'data' },
  hints: {
    '': { common: ['data'] },
    data: { label: 'Text entries', itemName: 'entry' },
    'data.*': { control: 'multiline' },
    binaryData: { label: 'Base64 entries', itemName: 'entry' },
    'binaryData.*': { control: 'base64' },
  },
};

const serviceAccount: KindGuide = {
  group: SERVICE_ACCOUNT.group,
  kind: SERVICE_ACCOUNT.kind,
  hints: {
    automountServiceAccountToken: { label: 'Mount API token' },
    imagePullSecrets: { label: 'Image pull Secrets', itemName: 'Secret' },
    'imagePullSecrets.*.name': namesLocal(SECRET),
    secrets: { itemName: 'Secret' },
    'secrets.*.name': namesLocal(SECRET),
  },
};

const core: Pack = {
  name: 'core',
  title: 'Kubernetes',
  crds: [],
  lazyKinds: {
    list: async () => (await import('./schemas/list-kinds.ts')).summaries,
    load: async (key, { helpText }) => (await import('./schemas/load-definition.ts')).loadDefinition(key, helpText),
  },
  loadServerChecks: async () => (await import('./server/index.ts')).serverChecks,
  guides: [
    secret,
    configMap,
    serviceAccount,
    { group: '', kind: 'Namespace', hints: { 'spec.finalizers': { itemName: 'finalizer' } } },
    { ...CRD, hints: mergeHints({ '': { common: ['spec'] } }, under('spec', crdSpecHints)) },
    ...formGuides,
  ],
};

export default core;
