import type { ValueMap } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { crd } from '../../kit/build-crd.ts';
import {
  anyValue,
  atomicStrings,
  boolean,
  enumOf,
  int64,
  list,
  mapOf,
  object,
  required,
  resource,
  string,
  stringMap,
  strings,
} from '../../kit/build-schema.ts';
import { STACK } from '../kinds.ts';
import { updateTemplate, workspaceTemplate } from './object-templates.ts';
import { alphaStackStatus, stackStatus } from './stack-status.ts';

const valueSources = {
  type: required(string('Secret or Literal. Env and FS work only with version 1 of the operator.')),
  secret: object("One entry of a Secret in the Stack's namespace.", {
    name: required(string('Which Secret to read.')),
    key: required(string('Which of its entries holds the value.')),
    namespace: string("Leave it out: only the Stack's own namespace is allowed."),
  }),
  literal: object('A value written here, readable by anyone who can read the Stack.', {
    value: required(string('The text to use.')),
  }),
  env: object("A variable of the operator's own process.", { name: required(string('Which variable.')) }),
  filesystem: object("A file in the operator's own pod.", { path: required(string('Which file.')) }),
};

function valueRef(description: string): Schema {
  return object(description, valueSources);
}

const gitFields = {
  projectRepo: string('The git repository with the program: an https or SSH address.'),
  branch: string('Followed as it moves. A tag or a full ref such as refs/tags/v1.0.0 works too.'),
  commit: string('Stays on one revision. Give all 40 digits of its hash.'),
  repoDir: string("The folder with Pulumi.yaml, if it is not the repository's top."),
  shallow: boolean('Clone without history, which is quicker for a large repository.'),
  gitAuth: object('How to sign in to a private repository.', {
    accessToken: valueRef('A token with read access, for an https address.'),
    sshAuth: object('A deploy key, for an SSH address.', {
      sshPrivateKey: required(valueRef('The private half of the key.')),
      password: valueRef("The key's passphrase, if it has one."),
    }),
    githubApp: object('Signs in as a GitHub App, with short-lived tokens.', {
      appID: required(valueRef("The app's number.")),
      installationID: required(valueRef('The number of its installation in your organisation.')),
      privateKey: required(valueRef("The app's PEM key.")),
    }),
    basicAuth: object('A user name and password, for an https address.', {
      userName: required(valueRef('Who to sign in as. This too must come from a Secret.')),
      password: required(valueRef("That user's password.")),
    }),
  }),
  gitAuthSecret: string('A Secret with sshPrivateKey, accessToken, or username and password.'),
};

const spec = object('Which program to run, as which stack, with which settings.', {
  stack: required(string('The Pulumi stack to update, such as acme/website/prod.')),
  ...gitFields,
  fluxSource: object('Takes the program from a source that Flux fetches and verifies.', {
    sourceRef: required(
      object("A Flux source in the Stack's namespace.", {
        apiVersion: required(string("The source's group and version.")),
        kind: required(string('GitRepository, OCIRepository or Bucket.')),
        name: required(string("The source's name.")),
      }),
    ),
    dir: string("The folder with Pulumi.yaml, if it is not the source's top."),
  }),
  programRef: object('Runs a Pulumi YAML program that is kept in the cluster.', {
    name: required(string("A Program in the Stack's namespace.")),
  }),
  serviceAccountName: string('The identity that Pulumi runs as. Bind it to the ClusterRole system:auth-delegator.'),
  backend: string("Where the stack's state is kept. Pulumi Cloud if left out."),
  secretsProvider: string("What encrypts secrets in the state, in place of the backend's default."),
  envRefs: mapOf('Variables for the Pulumi process, such as PULUMI_ACCESS_TOKEN and cloud credentials.', valueRef('')),
  environment: atomicStrings('Pulumi ESC environments that supply settings and credentials.'),
  config: anyValue('Stack settings by key, such as aws:region. They override those in the source.'),
  configRef: mapOf(
    'Stack settings that are read from ConfigMaps.',
    object('', {
      name: required(string('Which ConfigMap to read.')),
      key: required(string('Which of its entries holds the value.')),
      json: boolean('Read the entry as JSON, to get a list or an object.'),
    }),
  ),
  secretsRef: mapOf('Stack settings that Pulumi stores encrypted, such as passwords.', valueRef('')),
  prerequisites: list(
    'Stacks that must have succeeded before this one runs.',
    object('', {
      name: required(string('A Stack in the same namespace.')),
      requirement: object('Asks for more than any past success.', {
        succeededWithinDuration: string('If its last success is older than this, it is run again first.'),
      }),
    }),
  ),
  destroyOnFinalize: boolean('Destroy the cloud resources when this Stack is deleted. Otherwise they stay.'),
  runProgram: boolean('Run the program when destroying, for providers that it configures.'),
  preview: boolean('Only work out what would change, and change nothing.'),
  refresh: boolean('Read the real state of resources before each update, to catch drift.'),
  continueResyncOnCommitMatch: boolean('Keep running at intervals though the source is unchanged, to undo drift.'),
  resyncFrequencySeconds: int64('How often to look for new commits or to run again. The default and least is 60.'),
  retryMaxBackoffDurationSeconds: int64('The longest pause between tries of a failing update; a day if left out.'),
  targets: strings('URNs of the only resources to update.'),
  targetDependents: boolean('Also update what depends on the targets.'),
  useLocalStackOnly: boolean('Fail, and create nothing, if the stack does not exist yet.'),
  workspaceReclaimPolicy: enumOf('Retain keeps the pod for quick runs; Delete frees it after a success.', [
    'Retain',
    'Delete',
  ]),
  workspaceTemplate,
  updateTemplate,
  accessTokenSecret: string('A Secret whose accessToken entry signs in to Pulumi Cloud.'),
  envs: strings('ConfigMaps whose every entry becomes a variable.'),
  envSecrets: strings('Secrets whose every entry becomes a variable.'),
  secrets: stringMap('Secret settings, written here in plain text.'),
  expectNoRefreshChanges: boolean('Version 1 of the operator fails if a refresh finds drift. Version 2 ignores this.'),
  retryOnUpdateConflict: boolean('Version 1 of the operator waits for a rival update. Version 2 ignores this.'),
});

const ABOUT = 'Runs a Pulumi program and keeps its cloud resources up to date.';

export const stackCrd: ValueMap = crd({
  group: STACK.group,
  kind: STACK.kind,
  plural: 'stacks',
  scope: 'Namespaced',
  categories: ['pulumi'],
  versions: [
    {
      name: 'v1',
      schema: resource(
        ABOUT,
        { spec, status: stackStatus },
        {
          'x-kubernetes-validations': [
            { rule: 'size(self.metadata.name) <= 42', message: "Shorten the Stack's name to 42 characters or fewer." },
          ],
        },
      ),
    },
    { name: 'v1alpha1', schema: resource(`${ABOUT} Prefer v1.`, { spec, status: alphaStackStatus }) },
  ],
});
