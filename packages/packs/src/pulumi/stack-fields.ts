import { type Value, valueAt } from '@formwork/document';
import type { Choice, ChoiceOption } from '@formwork/schemas';

/** Any one of these makes the operator use the git source. */
const GIT_FIELDS: readonly string[] = [
  'projectRepo',
  'branch',
  'commit',
  'repoDir',
  'gitAuth',
  'shallow',
  'gitAuthSecret',
];

/** The git fields that a Stack's `spec` has. An empty string counts, as the operator goes by the key alone. */
export function gitFieldsIn(spec: Value): string[] {
  return GIT_FIELDS.filter((field) => (valueAt(spec, [field]) ?? null) !== null);
}

/** In the order in which the operator looks for them. */
export const SOURCE: Choice = {
  label: 'Source',
  mode: 'at-most-one',
  options: [
    { label: 'Git', fields: GIT_FIELDS, help: 'The operator clones a repository.' },
    { label: 'Flux', fields: ['fluxSource'], help: 'Flux fetches a repository, image or bucket.' },
    { label: 'Program', fields: ['programRef'], help: 'Pulumi YAML kept in the cluster.' },
  ],
  rule: { id: 'pulumi/many-sources', severity: 'warning' },
};

export const REVISION: Choice = {
  label: 'Revision',
  mode: 'exactly-one',
  options: [
    { label: 'Branch or tag', fields: ['branch'], help: 'Deploy each new commit.' },
    { label: 'Commit', fields: ['commit'], help: 'Stay on one revision.' },
  ],
};

/** In the order in which the operator prefers them. */
export const GIT_AUTH: Choice = {
  label: 'Sign in with',
  mode: 'exactly-one',
  options: [
    { label: 'SSH key', fields: ['sshAuth'] },
    { label: 'Access token', fields: ['accessToken'] },
    { label: 'GitHub App', fields: ['githubApp'] },
    { label: 'Password', fields: ['basicAuth'] },
  ],
};

const ONLY_V1 = 'Works only with version 1 of the operator.';

export const VALUE_SOURCE: Choice = {
  label: 'Value from',
  mode: 'exactly-one',
  discriminator: 'type',
  options: [
    { label: 'Secret', value: 'Secret', fields: ['secret'] },
    { label: 'Literal', value: 'Literal', fields: ['literal'] },
    { label: 'Operator variable', value: 'Env', fields: ['env'], help: ONLY_V1 },
    { label: 'Operator file', value: 'FS', fields: ['filesystem'], help: ONLY_V1 },
  ],
};

export function fieldsOf({ options }: Choice): string[] {
  return options.flatMap(({ fields }) => fields);
}

export function valueSourceOf(type: string | undefined): ChoiceOption | undefined {
  return VALUE_SOURCE.options.find(({ value }) => value === type);
}

/** Where a Stack holds a reference to a value, as patterns below `spec`. */
export const VARIABLE_REFS: readonly string[] = ['envRefs.*', 'secretsRef.*'];
export const GIT_AUTH_REFS: readonly string[] = [
  'accessToken',
  'sshAuth.sshPrivateKey',
  'sshAuth.password',
  'githubApp.appID',
  'githubApp.installationID',
  'githubApp.privateKey',
  'basicAuth.userName',
  'basicAuth.password',
].map((pattern) => `gitAuth.${pattern}`);

/** Deprecated fields of a Stack's `spec`, each with what to use instead. */
export const REPLACEMENTS: Readonly<Record<string, string>> = {
  accessTokenSecret: 'Set PULUMI_ACCESS_TOKEN in envRefs.',
  envs: 'Use envRefs, or envFrom in the workspace template.',
  envSecrets: 'Use envRefs, or envFrom in the workspace template.',
  secrets: 'Use secretsRef, which can read a Secret.',
  gitAuthSecret: 'Use gitAuth.',
};

/** Only version 1 of the operator acts on these. */
export const IGNORED_FIELDS: readonly string[] = ['expectNoRefreshChanges', 'retryOnUpdateConflict'];
