import type { Schema } from '@formwork/schemas';
import {
  anyValue,
  boolean,
  dateTime,
  int32,
  int64,
  list,
  object,
  type Properties,
  string,
  strings,
} from '../../kit/build-schema.ts';
import { conditionFields } from '../../kit/conditions.ts';
import { envFromSource, envVar, keySelector } from './environment.ts';
import { metadataFields, podTemplate, resources } from './pod-template.ts';

const OWNED = 'The operator or the cluster sets this; leave it out.';

/** A patch for an object that the operator creates, so every field of that object may appear and none must. */
function patchFor(kind: string, description: string, spec: Properties, status: Properties): Schema {
  return object(description, {
    spec: object(`Settings of the ${kind}.`, spec),
    metadata: object(`Labels and annotations for the ${kind}.`, {
      ...metadataFields(kind),
      finalizers: strings('Clean-up tasks that hold back its deletion.'),
      ownerReferences: list(
        'Objects whose deletion removes it.',
        object('', {
          apiVersion: string("The owner's group and version."),
          kind: string("The owner's kind."),
          name: string("The owner's name."),
          uid: string("The owner's UID."),
          controller: boolean('Marks the owner that manages it.'),
          blockOwnerDeletion: boolean('Makes the owner wait for it in a foreground deletion.'),
        }),
      ),
      name: string(OWNED),
      generateName: string(OWNED),
      namespace: string(OWNED),
      uid: string(OWNED),
      resourceVersion: string(OWNED),
      generation: int64(OWNED),
      creationTimestamp: dateTime(OWNED),
      deletionTimestamp: dateTime(OWNED),
      deletionGracePeriodSeconds: int64(OWNED),
    }),
    apiVersion: string(OWNED),
    kind: string(OWNED),
    status: object(OWNED, {
      conditions: list(OWNED, object('', { ...conditionFields, status: string('True, False or Unknown.') })),
      observedGeneration: int64(OWNED),
      ...status,
    }),
  });
}

export const projectFields: Record<string, Schema> = {
  name: string("The project's name, as in Pulumi.yaml."),
  runtime: string('Its language runtime, such as nodejs or yaml.'),
};

export const updateTemplate: Schema = patchFor(
  'Update',
  'Fine control of each run of pulumi up or destroy.',
  {
    parallel: int32('How many resources may change at once.'),
    continueOnError: boolean('Carry on with other resources after one fails.'),
    expectNoChanges: boolean('Fail if the run would change anything.'),
    message: string("A note for the stack's history."),
    refresh: boolean('Read the real state of resources first.'),
    replace: strings('URNs of resources to recreate.'),
    target: strings('URNs of the only resources to touch.'),
    targetDependents: boolean('Also touch what depends on the targets.'),
    runProgram: boolean('Run the program in a destroy or refresh too.'),
    remove: boolean('After a destroy, delete the stack and its history from the backend.'),
    ttlAfterCompleted: string('How long to keep a finished Update, such as 24h.'),
    type: string(OWNED),
    stackName: string(OWNED),
    workspaceName: string(OWNED),
  },
  {
    startTime: dateTime(OWNED),
    endTime: dateTime(OWNED),
    message: string(OWNED),
    outputs: string(OWNED),
    permalink: string(OWNED),
    projectInfo: object(OWNED, projectFields),
  },
);

const PROJECT_FOLDER = 'The folder that holds Pulumi.yaml.';

const git = object("A repository to clone. Prefer the Stack's own git fields, which also watch for commits.", {
  url: string('Where to clone from.'),
  ref: string('The commit, branch or tag.'),
  dir: string(PROJECT_FOLDER),
  shallow: boolean('Fetch no history.'),
  auth: object('How to sign in.', {
    sshPrivateKey: keySelector('An SSH key.'),
    token: keySelector('An access token.'),
    username: keySelector('A user name, to go with the password.'),
    password: keySelector("The user's password, or the SSH key's passphrase."),
    githubApp: object('Signs in as a GitHub App.', {
      appID: keySelector("The app's number."),
      installationID: keySelector('The number of its installation.'),
      privateKey: keySelector("The app's PEM key."),
    }),
  }),
});

const workspaceStack = object('', {
  name: string("The stack's name."),
  create: boolean('Create it in the backend if it is not there.'),
  secretsProvider: string('What encrypts its secrets.'),
  environment: strings('Pulumi ESC environments to import.'),
  config: list(
    'Its settings.',
    object('', {
      key: string('The setting, such as aws:region.'),
      value: anyValue('What to set it to.'),
      valueFrom: object("Takes the value from the workspace's pod.", {
        env: string('The environment variable to read.'),
        path: string('The file to read.'),
        json: boolean('Read the text as JSON.'),
      }),
      path: boolean('Treat the key as a path into a nested value.'),
      secret: boolean('Store the value encrypted.'),
    }),
  ),
});

export const workspaceTemplate: Schema = patchFor(
  'Workspace',
  'Changes to the pod that runs Pulumi: its image, resources, variables and placement.',
  {
    image: string('An image with the Pulumi CLI and your language. Pin a version for repeatable runs.'),
    imagePullPolicy: string('When to fetch the image again.'),
    resources,
    env: list('Environment variables, in the form that pods use.', envVar),
    envFrom: list('Whole Secrets and ConfigMaps to take variables from.', envFromSource),
    securityProfile: string('restricted runs as a non-root user; baseline allows an image that needs root.'),
    serviceAccountName: string("The pod's identity, in place of the one that the Stack names."),
    pulumiLogLevel: int32('How much the CLI logs, from 0 to 11. High levels can print credentials.'),
    podTemplate,
    serviceTemplate: object("Merged into the workspace's Service.", {
      metadata: object('', metadataFields('Service')),
    }),
    local: object('A program that is already in the image, or on a volume.', { dir: string(PROJECT_FOLDER) }),
    git,
    flux: object("An archive to download. Prefer the Stack's Flux source, which fills this in.", {
      url: string("The archive's address."),
      digest: string('Its checksum.'),
      dir: string(PROJECT_FOLDER),
    }),
    projectInfo: object('Stands in for the program when a stack is destroyed from its state alone.', projectFields),
    stacks: list('Further stacks to set up in the workspace.', workspaceStack),
  },
  { address: string(OWNED), pulumiVersion: string(OWNED) },
);
