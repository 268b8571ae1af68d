import { stringAt, type Value, valueAt } from '@formwork/document';
import { type Hint, type Hints, kindKeyOf, mergeHints } from '@formwork/schemas';
import { conditionsHints } from '../../kit/conditions.ts';
import {
  CONFIG_MAP,
  namesLocal,
  ownNamespace,
  presetsOf,
  SECRET,
  SERVICE_ACCOUNT,
  siblingOf,
  summaryOf,
  under,
} from '../../kit/hints.ts';
import { secretKeyHints } from '../../kit/secret-key.ts';
import { describeValueRef } from '../describe-value-ref.ts';
import { PROGRAM, STACK } from '../kinds.ts';
import {
  GIT_AUTH,
  GIT_AUTH_REFS,
  IGNORED_FIELDS,
  REPLACEMENTS,
  REVISION,
  SOURCE,
  VALUE_SOURCE,
  VARIABLE_REFS,
} from '../stack-fields.ts';
import { updateTemplateHints, workspaceTemplateHints } from './workspace.ts';

const FLUX_VERSION = 'source.toolkit.fluxcd.io/v1';

const valueRefHints: Hints = mergeHints(
  { '': { choices: [VALUE_SOURCE], summary: describeValueRef, initial: { type: 'Secret', secret: {} } } },
  under('secret', secretKeyHints({ namespace: (site) => siblingOf(site, 'namespace') ?? ownNamespace(site) })),
  { 'secret.namespace': { deprecated: "Keep the Secret in the Stack's namespace, and leave this out." } },
);

function describeGitAuth(auth: Value): string {
  const used = GIT_AUTH.options.filter(({ fields: [field = ''] }) => valueAt(auth, [field]));
  return summaryOf(...used.map(({ label }) => label));
}

const sourceHints: Hints = {
  projectRepo: { label: 'Repository', placeholder: 'https://github.com/acme/infra.git' },
  branch: { label: 'Branch or tag', placeholder: 'main' },
  repoDir: { label: 'Project folder' },
  shallow: { label: 'Shallow clone' },
  gitAuth: { label: 'Git authentication', choices: [GIT_AUTH], summary: describeGitAuth },
  'gitAuth.sshAuth': { label: 'SSH key' },
  'gitAuth.sshAuth.sshPrivateKey': { label: 'Private key' },
  'gitAuth.sshAuth.password': { label: 'Passphrase' },
  'gitAuth.githubApp': { label: 'GitHub App' },
  'gitAuth.basicAuth': { label: 'User name and password' },
  'gitAuth.**.literal.value': { secret: true },
  gitAuthSecret: { label: 'Git authentication Secret', ...namesLocal(SECRET) },
  fluxSource: {
    common: ['sourceRef', 'dir'],
    initial: { sourceRef: { apiVersion: FLUX_VERSION, kind: 'GitRepository' } },
    summary: (value) =>
      summaryOf(
        stringAt(value, ['sourceRef', 'kind']),
        stringAt(value, ['sourceRef', 'name']),
        stringAt(value, ['dir']),
      ),
  },
  'fluxSource.dir': { label: 'Project folder' },
  'fluxSource.sourceRef': { label: 'Source object', common: ['kind', 'name', 'apiVersion'] },
  'fluxSource.sourceRef.apiVersion': { presets: presetsOf(FLUX_VERSION, 'source.toolkit.fluxcd.io/v1beta2') },
  'fluxSource.sourceRef.kind': { presets: presetsOf('GitRepository', 'OCIRepository', 'Bucket') },
  'fluxSource.sourceRef.name': {
    reference: (site) => ({
      ...kindKeyOf(siblingOf(site, 'apiVersion') ?? FLUX_VERSION, siblingOf(site, 'kind') ?? 'GitRepository'),
      namespace: ownNamespace(site),
    }),
  },
  programRef: { label: 'Program', summary: (value) => summaryOf(stringAt(value, ['name'])) },
  'programRef.name': namesLocal(PROGRAM),
};

const settingHints: Hints = {
  envRefs: { label: 'Environment variables', itemName: 'variable' },
  environment: { label: 'ESC environments', itemName: 'environment' },
  config: { label: 'Configuration', itemName: 'setting', initial: {}, placeholder: 'aws:region: eu-west-1' },
  configRef: { label: 'Configuration from ConfigMaps', itemName: 'setting' },
  'configRef.*': { summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['key'])) },
  'configRef.*.name': { label: 'ConfigMap', ...namesLocal(CONFIG_MAP, { keyField: 'key' }) },
  'configRef.*.json': { label: 'Read as JSON' },
  secretsRef: { label: 'Secret configuration', itemName: 'secret setting' },
  'secretsRef.*.literal.value': { secret: true },
  secrets: { label: 'Inline secrets', itemName: 'secret setting' },
  'secrets.*': { secret: true },
  accessTokenSecret: { label: 'Access token Secret', ...namesLocal(SECRET, { keys: ['accessToken'] }) },
  envs: { label: 'Variables from ConfigMaps', itemName: 'ConfigMap' },
  'envs.*': namesLocal(CONFIG_MAP),
  envSecrets: { label: 'Variables from Secrets', itemName: 'Secret' },
  'envSecrets.*': namesLocal(SECRET),
  backend: {
    label: 'State backend',
    placeholder: 'https://api.pulumi.com',
    presets: [
      { label: 'Pulumi Cloud', value: 'https://api.pulumi.com' },
      { label: 'Amazon S3', value: 's3://BUCKET' },
      { label: 'Azure Blob Storage', value: 'azblob://CONTAINER' },
      { label: 'Google Cloud Storage', value: 'gs://BUCKET' },
    ],
  },
  secretsProvider: {
    presets: [
      { label: "The backend's default", value: 'default' },
      { label: 'Passphrase', value: 'passphrase' },
      { label: 'AWS KMS', value: 'awskms://alias/KEY?region=REGION' },
      { label: 'Azure Key Vault', value: 'azurekeyvault://VAULT.vault.azure.net/keys/KEY' },
      { label: 'Google Cloud KMS', value: 'gcpkms://projects/PROJECT/locations/LOCATION/keyRings/RING/cryptoKeys/KEY' },
    ],
  },
};

const runHints: Hints = {
  stack: { label: 'Stack name', placeholder: 'acme/website/prod' },
  serviceAccountName: { label: 'Service account', ...namesLocal(SERVICE_ACCOUNT) },
  prerequisites: { itemName: 'prerequisite' },
  'prerequisites.*': {
    summary: (value) => {
      const within = stringAt(value, ['requirement', 'succeededWithinDuration']);
      return summaryOf(stringAt(value, ['name']), within && `succeeded within ${within}`);
    },
  },
  'prerequisites.*.name': { label: 'Stack', ...namesLocal(STACK) },
  'prerequisites.*.requirement': { common: ['succeededWithinDuration'] },
  'prerequisites.*.requirement.succeededWithinDuration': { label: 'Succeeded within', control: 'duration' },
  destroyOnFinalize: { label: 'Destroy on delete' },
  runProgram: { label: 'Run the program on destroy' },
  preview: { label: 'Preview only' },
  refresh: { label: 'Refresh first' },
  continueResyncOnCommitMatch: { label: 'Run again when unchanged' },
  resyncFrequencySeconds: {
    label: 'Resync interval (seconds)',
    presets: [
      { label: '5 minutes', value: 300 },
      { label: '1 hour', value: 3600 },
      { label: '1 day', value: 86400 },
    ],
  },
  retryMaxBackoffDurationSeconds: { label: 'Longest retry pause (seconds)' },
  targets: { itemName: 'URN' },
  useLocalStackOnly: { label: 'Existing stack only' },
};

function deprecations(): Hints {
  const ignored = IGNORED_FIELDS.map((field) => [field, 'Remove it, unless you run version 1 of the operator.']);
  const entries = [...Object.entries(REPLACEMENTS), ...ignored];
  return Object.fromEntries(entries.map(([field, deprecated]) => [field, { deprecated }]));
}

const spec: Hint = {
  common: [
    'stack',
    'projectRepo',
    'branch',
    'repoDir',
    'gitAuth',
    'fluxSource',
    'programRef',
    'serviceAccountName',
    'envRefs',
    'config',
    'secretsRef',
    'destroyOnFinalize',
  ],
  choices: [SOURCE, REVISION],
};

export const stackHints: Hints = mergeHints(
  under(
    'spec',
    mergeHints(
      { '': spec },
      ...[...VARIABLE_REFS, ...GIT_AUTH_REFS].map((pattern) => under(pattern, valueRefHints)),
      sourceHints,
      settingHints,
      runHints,
      deprecations(),
      under('workspaceTemplate', workspaceTemplateHints),
      under('updateTemplate', updateTemplateHints),
    ),
  ),
  under('status.conditions', conditionsHints),
);
