import { mrd, version } from './objects.ts';

const names = (fields) => mrd(`names: {plural: buckets, ${fields}}`);
const one = (fields) => mrd('', [version(fields)]);
const root = (schema) => one(`schema: {openAPIV3Schema: {${schema}}}`);
const field = (schema) => root(`type: object, properties: {a: {${schema}}}`);
const webhook = (fields) => mrd(`conversion: {strategy: Webhook, webhook: {${fields}}}`);
const client = (fields) => webhook(`conversionReviewVersions: [v1], clientConfig: {${fields}}`);
const reviews = (list) => webhook(`conversionReviewVersions: [${list}], clientConfig: {url: "https://a.example.com"}`);
const service = (fields) => client(`service: {name: a, namespace: b, ${fields}}`);
const column = (fields) => one(`additionalPrinterColumns: [{name: A, ${fields}}]`);
const scale = (spec, status, more = '') =>
  one(`subresources: {scale: {specReplicasPath: ${spec}, statusReplicasPath: ${status}, ${more}}}`);
const selectable = (...paths) => one(`selectableFields: [${paths.map((path) => `{jsonPath: "${path}"}`)}]`);
const tags = (count) => selectable(...Array.from({ length: count }, (_, i) => `.spec.tags.t${i}`));
const keyed = (item) =>
  field(`type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k],
    items: {type: object, properties: {k: {type: string}}, ${item}}`);

/** A test with a real API server confirms that it refuses the CRD of each that `breaks`, and takes the others. */
export const MRD_CASES = {
  'mrd-name': { breaks: [[{ ...mrd(), metadata: { name: 'bucket.example.com' } }, 'metadata.name']], passes: [mrd()] },
  'mrd-group': {
    breaks: ['example', 'Example.com', 'k8s.io', 'storage.kubernetes.io'].map((group) => [
      mrd(`group: ${group}`),
      'group',
    ]),
    passes: [mrd('group: x-k8s.io')],
    beside: ['crossplane/mrd-name'],
  },
  'mrd-names': {
    breaks: [
      [mrd('names: {kind: A, plural: 3d}'), 'plural'],
      [names('kind: A, singular: a.b'), 'singular'],
      [names('kind: A, categories: [all, All]'), 'categories[1]'],
      [names('kind: A, listKind: A'), 'listKind'],
      [names('kind: A, listKind: A.List'), 'listKind'],
      [names(`kind: ${'A'.repeat(60)}`), 'kind'],
    ],
    passes: [names('kind: S3-Bucket, singular: "", shortNames: [b3]')],
  },
  'mrd-one-storage': {
    breaks: [
      [one('storage: false'), 'versions'],
      [mrd('', []), 'versions'],
      [mrd('', [version(), version('name: v2')]), 'versions'],
    ],
    passes: [mrd('', [version(), version('name: v2, storage: false')])],
  },
  'mrd-version-name': {
    breaks: [
      [one('name: V1'), '[0].name'],
      [mrd('', [version(), version('storage: false')]), '[1].name'],
    ],
    passes: [one('name: stable')],
    beside: ['duplicate-definition'],
  },
  'mrd-schema': {
    breaks: [
      [one('schema: {}'), 'openAPIV3Schema'],
      [root('type: string'), 'Schema.type'],
      [root('properties: {}'), 'Schema.type'],
      [root('type: object, additionalProperties: {type: string}'), 'additionalProperties'],
      [root('type: object, properties: {metadata: {type: object, properties: {labels: {type: object}}}}'), 'labels'],
      [field('description: untyped'), 'a.type'],
      [field('type: text'), 'a.type'],
      [field('type: array'), 'a.items'],
      [field('type: array, items: {}'), 'items.type'],
      [field('type: array, items: {type: string}, uniqueItems: true'), 'uniqueItems'],
      [field('type: object, additionalProperties: {}'), 'additionalProperties.type'],
      [field('type: object, properties: {b: {type: string}}, additionalProperties: false'), 'additionalProperties'],
      [field('type: object, x-kubernetes-embedded-resource: true'), 'embedded-resource'],
      [field('type: object, x-kubernetes-preserve-unknown-fields: false'), 'unknown-fields'],
      [field('type: string, $ref: "#/b"'), '$ref'],
      [field('type: string, oneOf: [{type: string}]'), 'oneOf[0].type'],
      [keyed(''), 'keys[0]'],
    ],
    passes: [
      root('x-kubernetes-preserve-unknown-fields: true'),
      field('x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]'),
      field('x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}]'),
      field(
        'type: object, properties: {type: {type: string}}, oneOf: [{required: [type]}, {properties: {type: {enum: [a]}}}]',
      ),
      field('type: object, additionalProperties: true'),
      keyed('required: [k]'),
    ],
  },
  'mrd-deprecation': {
    breaks: [
      [one('deprecationWarning: Old'), 'Warning'],
      [one(`deprecated: true, deprecationWarning: ${'a'.repeat(257)}`), 'Warning'],
    ],
    passes: [one('deprecated: true, deprecationWarning: Old')],
  },
  'mrd-preserve-unknown': {
    breaks: [[mrd('preserveUnknownFields: true'), 'Fields']],
    passes: [mrd('preserveUnknownFields: false')],
  },
  'mrd-conversion': {
    breaks: [
      [mrd('conversion: {strategy: webhook}'), 'strategy'],
      [mrd('conversion: {strategy: Webhook}'), 'webhook'],
      [mrd('conversion: {strategy: None, webhook: {conversionReviewVersions: [v1]}}'), 'webhook'],
      [webhook('conversionReviewVersions: [v1]'), 'clientConfig'],
      ...['', 'v2'].map((list) => [reviews(list), 'Versions']),
      [reviews('v1, v1'), 'Versions[1]'],
    ],
    passes: [mrd('conversion: {strategy: None}'), reviews('v2, v1beta1')],
  },
  'mrd-webhook-client': {
    breaks: [
      [client(''), 'clientConfig'],
      [client('url: "https://a", service: {name: a, namespace: b}'), 'clientConfig'],
      ...['', 'http://a', 'https://', 'https://u@a', 'https://a?b', 'https://a/#b'].map((url) => [
        client(`url: "${url}"`),
        'url',
      ]),
      [service('port: 0'), 'port'],
      [service('path: convert'), 'path'],
      [client('service: {name: "", namespace: b}'), 'name'],
    ],
    passes: [client('url: "https://a:8443/convert"'), service('port: 65535, path: /a/b/')],
  },
  'mrd-column': {
    breaks: [
      [column('type: string, jsonPath: spec.a'), 'jsonPath'],
      [column('type: object, jsonPath: .spec'), 'type'],
      [column('type: string, format: uri, jsonPath: .spec'), 'format'],
    ],
    passes: [column('type: date, format: date-time, jsonPath: .status.at')],
  },
  'mrd-scale': {
    breaks: [
      [scale('.specs.a', '.status.a'), 'specReplicasPath'],
      [scale('.spec.a', '.spec.a'), 'statusReplicasPath'],
      [scale('.spec.a', '.status.a', 'labelSelectorPath: .metadata.a'), 'labelSelectorPath'],
    ],
    passes: [scale('.spec.a', '.status.a', 'labelSelectorPath: .spec.b')],
  },
  'mrd-selectable': {
    breaks: [
      ...['spec.region', '.spec.size', '.spec.absent', '.spec.zones[0]', '.spec.zones.a', '.metadata.name'].map(
        (path) => [selectable(path), '[0].jsonPath'],
      ),
      [selectable('.spec.region', '.spec.region'), '[1].jsonPath'],
      [tags(9), 'selectableFields'],
    ],
    passes: [selectable('.spec.region'), tags(8)],
  },
};
