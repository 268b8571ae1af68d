import { mapAt, stringAt, type Value, valueAt } from '@formwork/document';
import { type Choice, type Hint, type Hints, type KindKey, mergeHints, someOf } from '@formwork/schemas';
import { CONFIG_MAP, namesLocal, presetsOf, SECRET, SERVICE_ACCOUNT, summaryOf, under } from '../../kit/hints.ts';
import { resourceRequirementsHints } from '../../kit/pod-settings.ts';
import { affinityHints, tolerationsHints } from '../../kit/scheduling.ts';

const byName: Hint = { summary: (value) => summaryOf(stringAt(value, ['name'])) };

function oneOf(label: string, mode: Choice['mode'], labels: Readonly<Record<string, string>>): Choice {
  return { label, mode, options: Object.entries(labels).map(([field, text]) => ({ label: text, fields: [field] })) };
}

/** Kubernetes' own reference to a Secret or ConfigMap, whose key is not demanded while it is optional. */
function podReference(kind: KindKey, keyed: boolean): Hints {
  return {
    '': {
      common: keyed ? ['name', 'key'] : ['name'],
      summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['key'])),
    },
    name: {
      label: kind.kind,
      reference: (site) => {
        const optional = valueAt(site.object, [...site.path.slice(0, -1), 'optional']) === true;
        return namesLocal(kind, keyed && !optional ? { keyField: 'key' } : {}).reference?.(site);
      },
    },
  };
}

const containerHints: Hints = mergeHints(
  {
    imagePullPolicy: { presets: presetsOf('IfNotPresent', 'Always', 'Never') },
    env: { label: 'Environment variables', itemName: 'variable' },
    'env.*': {
      ...byName,
      common: ['name', 'value'],
      choices: [oneOf('Value', 'at-most-one', { value: 'Text', valueFrom: 'Reference' })],
    },
    'env.*.valueFrom': {
      choices: [
        oneOf('Value from', 'exactly-one', {
          secretKeyRef: 'Secret',
          configMapKeyRef: 'ConfigMap',
          fieldRef: 'Pod field',
          resourceFieldRef: 'Resource amount',
          fileKeyRef: 'Env file',
        }),
      ],
    },
    envFrom: { label: 'Variables from', itemName: 'source' },
    'envFrom.*': {
      summary: (value) => summaryOf(stringAt(value, ['secretRef', 'name']), stringAt(value, ['configMapRef', 'name'])),
      choices: [oneOf('Source', 'exactly-one', { secretRef: 'Secret', configMapRef: 'ConfigMap' })],
    },
  },
  under('env.*.valueFrom.secretKeyRef', podReference(SECRET, true)),
  under('env.*.valueFrom.configMapKeyRef', podReference(CONFIG_MAP, true)),
  under('envFrom.*.secretRef', podReference(SECRET, false)),
  under('envFrom.*.configMapRef', podReference(CONFIG_MAP, false)),
  under('resources', resourceRequirementsHints),
);

const podHints: Hints = mergeHints(
  {
    '': { common: ['containers', 'nodeSelector', 'tolerations'], initial: { containers: [] } },
    containers: { itemName: 'container' },
    'containers.*': byName,
    'containers.*.name': { presets: presetsOf('pulumi') },
    initContainers: { itemName: 'init container' },
    'initContainers.*': { ...byName, common: ['name', 'image', 'command'] },
    volumes: { itemName: 'volume' },
    'volumes.*': byName,
    nodeSelector: { itemName: 'label' },
    imagePullSecrets: { label: 'Image pull Secrets', itemName: 'Secret' },
    'imagePullSecrets.*': { ...byName, common: ['name'] },
    'imagePullSecrets.*.name': namesLocal(SECRET),
  },
  under('containers.*', containerHints),
  under('initContainers.*', containerHints),
  under('affinity', affinityHints),
  under('tolerations', tolerationsHints),
);

const OWNED_METADATA =
  'name generateName namespace uid resourceVersion generation creationTimestamp deletionTimestamp deletionGracePeriodSeconds';

function patchHints(...ownedSpec: readonly string[]): Hints {
  const metadata = OWNED_METADATA.split(' ').map((field) => `metadata.${field}`);
  const owned = ['apiVersion', 'kind', 'status', ...metadata, ...ownedSpec.map((field) => `spec.${field}`)];
  return {
    '': { common: ['spec'], summary: (value: Value) => someOf(Object.keys(mapAt(value, ['spec'])), 3) },
    metadata: { common: ['labels', 'annotations'] },
    ...Object.fromEntries(owned.map((pattern) => [pattern, { serverOwned: true }])),
  };
}

const GIT_CREDENTIALS = ['sshPrivateKey', 'token', 'username', 'password', 'githubApp.*'];

export const workspaceTemplateHints: Hints = mergeHints(
  patchHints(),
  {
    spec: {
      common: ['image', 'resources'],
      choices: [oneOf('Own source', 'at-most-one', { local: 'Folder', git: 'Git', flux: 'Archive' })],
    },
    'spec.image': { placeholder: 'pulumi/pulumi:latest-nonroot' },
    'spec.securityProfile': { presets: presetsOf('restricted', 'baseline') },
    'spec.serviceAccountName': { label: 'Service account', ...namesLocal(SERVICE_ACCOUNT) },
    'spec.local': { common: ['dir'] },
    'spec.*.dir': { label: 'Folder' },
    'spec.git': { common: ['url', 'ref'] },
    'spec.flux': { common: ['url', 'digest'] },
    'spec.podTemplate': { common: ['spec'] },
    'spec.stacks': { itemName: 'stack' },
    'spec.stacks.*': { ...byName, common: ['name', 'config'] },
    'spec.stacks.*.config': { itemName: 'setting' },
    'spec.stacks.*.config.*': { common: ['key', 'value'], summary: (value) => summaryOf(stringAt(value, ['key'])) },
  },
  under('spec', containerHints),
  under('spec.podTemplate.spec', podHints),
  ...GIT_CREDENTIALS.map((field) => under(`spec.git.auth.${field}`, podReference(SECRET, true))),
);

export const updateTemplateHints: Hints = mergeHints(patchHints('type', 'stackName', 'workspaceName'), {
  spec: { common: ['parallel', 'continueOnError', 'ttlAfterCompleted'] },
  'spec.ttlAfterCompleted': { label: 'Keep finished for', control: 'duration' },
  'spec.replace': { itemName: 'URN' },
  'spec.target': { itemName: 'URN' },
});
