import { stringAt, valueAt } from '@formwork/document';
import type { Hints, Schema } from '@formwork/schemas';
import {
  atomicList,
  atomicStrings,
  boolean,
  bytes,
  enumOf,
  int32,
  object,
  openObject,
  required,
  string,
} from './build-schema.ts';
import { presetsOf, summaryOf } from './hints.ts';

export const crdColumn: Schema = object('', {
  name: required(string("The column's heading.")),
  type: required(string('How its values are shown; date prints an age.')),
  jsonPath: required(string('The field to show, such as .spec.size.')),
  description: string('What the column tells.'),
  format: string('A finer hint on how to show the values.'),
  priority: int32('Above 0, the column appears only with -o wide.'),
});

export const crdScale: Schema = object('Lets kubectl scale and autoscalers resize these objects.', {
  specReplicasPath: required(string('The field with the wanted count, under .spec.')),
  statusReplicasPath: required(string('The field with the present count, under .status.')),
  labelSelectorPath: string("The field with the pods' selector as a string, which autoscalers need."),
});

const subresources = object('Extra endpoints for objects of this version.', {
  status: object('Lets status be written apart from the rest, as controllers expect.', {}),
  scale: crdScale,
});

const version = object('', {
  name: required(string('Such as v1alpha1 or v1.')),
  served: required(boolean('Whether clients may use this version.')),
  storage: required(boolean('Whether objects are kept in this version. Turn it on for exactly one.')),
  schema: object('The fields that objects of this version have.', {
    openAPIV3Schema: openObject('An OpenAPI schema with an object at its root and a type on every field.'),
  }),
  subresources,
  additionalPrinterColumns: atomicList('What kubectl get shows beside the name.', crdColumn),
  selectableFields: atomicList(
    'Up to eight fields that --field-selector may filter on.',
    object('', { jsonPath: required(string('A string, boolean or integer field, such as .spec.colour.')) }),
  ),
  deprecated: boolean('Warn clients that use this version.'),
  deprecationWarning: string('Your own wording for that warning.'),
});

const clientConfig = object('How the API server reaches the webhook.', {
  service: object('A Service in this cluster.', {
    name: required(string("The Service's name.")),
    namespace: required(string("The Service's namespace.")),
    path: string('The URL path to call.'),
    port: int32('The port to call; 443 if left out.'),
  }),
  url: string('An https address, for a webhook outside the cluster.'),
  caBundle: bytes("The authorities to trust for the webhook's certificate."),
});

/** The fields of a CRD's `spec`, of which the first four are required. Kinds that stand for a CRD share them. */
export const crdSpecFields = {
  group: string('The API group: a domain that you control, such as example.com.'),
  names: object('What the new kind is called.', {
    kind: required(string('As written in manifests, such as Widget.')),
    plural: required(string('As used in URLs and RBAC, such as widgets.')),
    singular: string('For kubectl; by default the kind in lower case.'),
    listKind: string('By default the kind followed by List.'),
    shortNames: atomicStrings('Abbreviations that kubectl accepts.'),
    categories: atomicStrings('Sets of kinds that kubectl get can list together, such as all.'),
  }),
  scope: enumOf('Whether each object lives in a namespace.', ['Namespaced', 'Cluster']),
  versions: atomicList('Each version of the kind, with its schema.', version),
  conversion: object('How objects are turned from one version into another.', {
    strategy: required(string('None changes only apiVersion; Webhook asks a service of yours.')),
    webhook: object('The service that converts.', {
      clientConfig,
      conversionReviewVersions: required(atomicStrings('The ConversionReview versions that it speaks, usually v1.')),
    }),
  }),
  preserveUnknownFields: boolean('Must stay off. Open single fields in the schema instead.'),
} as const satisfies Record<string, Schema>;

/** Hints for `crdSpecFields`. The choices carry no rule. */
export const crdSpecHints: Hints = {
  '': { common: ['group', 'names', 'scope', 'versions'] },
  group: { placeholder: 'example.com' },
  names: {
    common: ['kind', 'plural'],
    summary: (value) => summaryOf(stringAt(value, ['kind']), stringAt(value, ['plural'])),
  },
  'names.shortNames': { itemName: 'short name' },
  'names.categories': { itemName: 'category' },
  preserveUnknownFields: { deprecated: 'Set x-kubernetes-preserve-unknown-fields in the schema.' },
  versions: { itemName: 'version' },
  'versions.*': {
    common: ['name', 'served', 'storage', 'schema'],
    soleFlags: ['storage', 'referenceable'],
    summary: (value) =>
      summaryOf(
        stringAt(value, ['name']),
        ...['served', 'storage', 'deprecated'].map((flag) => valueAt(value, [flag]) === true && flag),
      ),
  },
  'versions.*.name': { presets: presetsOf('v1alpha1', 'v1beta1', 'v1') },
  'versions.*.schema': { common: ['openAPIV3Schema'], flat: true },
  'versions.*.schema.openAPIV3Schema': { label: 'Schema', control: 'schema', initial: { type: 'object' } },
  'versions.*.selectableFields': { itemName: 'field' },
  'versions.*.selectableFields.*.jsonPath': { label: 'JSON path' },
  'versions.*.additionalPrinterColumns': { label: 'Printer columns', itemName: 'column' },
  'versions.*.additionalPrinterColumns.*': {
    summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['jsonPath'])),
  },
  'versions.*.additionalPrinterColumns.*.jsonPath': { label: 'JSON path' },
  'versions.*.additionalPrinterColumns.*.type': {
    presets: presetsOf('string', 'integer', 'number', 'boolean', 'date'),
  },
  'versions.*.additionalPrinterColumns.*.format': {
    presets: presetsOf('byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password'),
  },
  conversion: {
    summary: (value) => summaryOf(stringAt(value, ['strategy'])),
    choices: [
      {
        label: 'Strategy',
        mode: 'exactly-one',
        discriminator: 'strategy',
        options: [
          { label: 'None', value: 'None', fields: [] },
          { label: 'Webhook', value: 'Webhook', fields: ['webhook'] },
        ],
      },
    ],
  },
  'conversion.webhook': { common: ['clientConfig', 'conversionReviewVersions'] },
  'conversion.webhook.conversionReviewVersions': { itemName: 'version', initial: ['v1'] },
  'conversion.webhook.clientConfig': {
    choices: [
      {
        label: 'Address',
        mode: 'exactly-one',
        options: [
          { label: 'Service', fields: ['service'] },
          { label: 'URL', fields: ['url'] },
        ],
      },
    ],
  },
  'conversion.webhook.clientConfig.caBundle': { control: 'pem' },
};
