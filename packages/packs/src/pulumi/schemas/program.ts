import type { ValueMap } from '@formwork/document';
import { crd } from '../../kit/build-crd.ts';
import {
  anyValue,
  boolean,
  dateTime,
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
import { PROGRAM } from '../kinds.ts';

const expression = anyValue('');

const options = object('How Pulumi treats the resource.', {
  dependsOn: list('Resources to wait for, beyond those that its properties mention.', expression),
  protect: boolean('Refuse to delete it.'),
  provider: anyValue('A provider resource of this program to use in place of the default.'),
  providers: mapOf('Providers by package, which its children inherit.', expression),
  parent: anyValue('The resource to nest it under.'),
  import: string('The ID of an existing cloud resource to take over.'),
  aliases: strings('Its former names, so that a rename does not recreate it.'),
  ignoreChanges: strings('Properties whose drift is left alone.'),
  additionalSecretOutputs: strings('Outputs to encrypt, beyond those that the provider marks.'),
  deleteBeforeReplace: boolean('Remove the old one first, where two cannot exist at once.'),
  version: string('Pins the provider plugin.'),
  customTimeouts: object('How long to wait, such as 30m.', {
    create: string('For it to be created.'),
    update: string('For it to be changed.'),
    delete: string('For it to be deleted.'),
  }),
});

const program = object('A program in Pulumi YAML.', {
  resources: mapOf(
    'The cloud resources to manage, by the name that expressions use.',
    object('', {
      type: required(string('Package, module and type, such as aws:s3:Bucket.', { minLength: 1 })),
      properties: mapOf("The resource's inputs.", expression),
      get: object('Reads a resource that exists already, without managing it.', {
        id: required(string("The cloud's ID for it.", { minLength: 1 })),
        state: mapOf('Known properties that help to find it.', expression),
      }),
      options,
    }),
  ),
  configuration: mapOf(
    'Settings that each Stack can supply.',
    object('', {
      type: enumOf('Needed unless there is a default.', ['String', 'Number', 'List<Number>', 'List<String>']),
      default: anyValue('Used when the Stack gives no value.'),
    }),
  ),
  variables: mapOf('Values to work out once and use in several places.', expression),
  outputs: mapOf("Values to publish in the Stack's status.", expression),
  packages: stringMap('Packages to install first, each with its source and version.'),
});

const status = object('How the operator serves this program to workspaces.', {
  artifact: object('The archive made from it.', {
    url: required(string('Where workspaces download it.')),
    path: required(string("Its place in the operator's store.")),
    revision: required(string('Changes whenever the program does.')),
    lastUpdateTime: required(dateTime('When it was made.')),
    digest: string('Its checksum.', { pattern: '^[a-z0-9]+(?:[.+_-][a-z0-9]+)*:[a-zA-Z0-9=_-]+$' }),
    size: int64('Its length in bytes.'),
    metadata: stringMap('Notes about its origin.'),
  }),
  observedGeneration: int64('The newest generation that the operator has seen.'),
});

export const programCrd: ValueMap = crd({
  group: PROGRAM.group,
  kind: PROGRAM.kind,
  plural: 'programs',
  scope: 'Namespaced',
  categories: ['pulumi'],
  versions: [
    {
      name: 'v1',
      schema: resource('A Pulumi YAML program that a Stack can run with no repository.', { program, status }),
    },
  ],
});
