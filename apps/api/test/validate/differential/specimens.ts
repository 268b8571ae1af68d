// Each field of the Specimen CRD, with values to start from. The API server says which of them are right.
const text = { type: 'string' };
const integer = { type: 'integer' };
const open = { 'x-kubernetes-preserve-unknown-fields': true };
const intOrString = { 'x-kubernetes-int-or-string': true };
const embedded = { type: 'object', 'x-kubernetes-embedded-resource': true };
export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const list = (items, more = {}) => ({ type: 'array', maxItems: 8, items, ...more });
const mapOf = (values, more = {}) => ({ type: 'object', maxProperties: 8, additionalProperties: values, ...more });
const needs = (...required) => ({ required });
const rule = (expression) => ({ 'x-kubernetes-validations': [{ rule: expression }] });

const FORMATS = {
  bsonobjectid: ['507f1f77bcf86cd799439011'],
  byte: ['aGk=', 'aGVsbG8h', 'aA==', '', 'aGVs\nbG8h', 'a-_a'],
  cidr: ['192.0.2.0/24', '2001:db8::/32', '010.0.2.0/08', '::ffff:192.0.2.1/120', '::/0', '00001::/8'],
  creditcard: ['4111 1111 1111 1111', '378282246310005', '5555-5555-5555-4444'],
  date: ['2028-02-29', '2030-12-31', '0000-01-01'],
  'date-time': ['2030-01-31T23:59:59Z', '2030-01-01t03:04:05.25+01:00', '2030-01-01T03:04:05,5-99:99'],
  duration: ['45s', '1h15m', '4d', '3 weeks', '-1.5h', '0', '.5ms', 'P1Y', '1.s', '5µs', '99999999999999999999s'],
  email: [
    'a.b@example.com',
    'A B <a@example.com>',
    '"a b"@example.com',
    'a@b (note)',
    'a@[192.0.2.1]',
    '<a@b>',
    'g: a@b;',
  ],
  hexcolor: ['#1a2b3c', 'fff'],
  hostname: ['www.example.com', 'a-b', 'ab-c', 'zürich.example', 'a.b1', 'a.b-c', '192.0.2.1', `${'a'.repeat(63)}.io`],
  ipv4: ['192.0.2.1', '192.0.2.001', '::ffff:192.0.2.1', '255.255.255.255', '::ffff:192.0.2.01'],
  ipv6: ['2001:db8::1', '::', '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7::', '::ffff:192.0.2.1', '::ffff:192.0.2.01', '00001::'],
  isbn: ['0-321-75104-3', '978 0321751041'],
  isbn10: ['080442957X'],
  isbn13: ['978-0321751041'],
  'k8s-long-name': ['a.b-c'],
  'k8s-short-name': ['a-b'],
  mac: ['00:00:5e:00:53:01', '00-00-5e-00-53-01-02-03', '0000.5e00.5301', '00005e005301'],
  'made-up': ['anything'],
  password: ['anything'],
  rgbcolor: ['rgb(0, 128,255)'],
  ssn: ['123-45-6789', '123 45 6789', '123456789'],
  uri: ['https://u:p@example.com:80/a%20b?c=%#d', '/a/b', 'mailto:a@b', 'http://[::1]:80/', '*', '//a b', 'a://%c3%a9'],
  uuid: ['123e4567-e89b-12d3-a456-426614174000', '123E4567E89B12D3A456426614174000'],
  uuid3: ['123e4567-e89b-32d3-c456-426614174000'],
  uuid4: ['123e4567-e89b-42d3-a456-426614174000'],
  uuid5: ['123e4567-e89b-52d3-9456-426614174000'],
};

const PATTERNS = {
  '^(?i)(low|high)$': ['HIGH'],
  '^[[:alpha:]]+$': ['abc'],
  '\\Aabc\\z': ['abc', 'abc\n'],
  '^(?P<n>\\pL)\\d?\\s*.$': ['é1 😀'],
  '^\\Q1.5\\E[\\w\\-\\_]{2,3}$': ['1.5a-'],
  'b+': ['abc'],
};

const owner = { apiVersion: 'v1', kind: 'ConfigMap', name: 'a', uid: '1' };

export const METADATA = [
  { name: 'a.b-c', labels: { 'example.com/team': 'a_b', empty: '' }, annotations: { 'Example.com/A': 'any text' } },
  { name: 'a'.repeat(253), labels: { ['k'.repeat(63)]: 'v'.repeat(63) } },
  { generateName: 'web-' },
  { generateName: 'web.-' },
  { generateName: 'weB-', name: 'a' },
  { generateName: `${'a'.repeat(57)}.b` },
  { name: 'a', finalizers: ['example.com/clean', 'orphan'] },
  { name: 'a', finalizers: ['orphan', 'foregroundDeletion'] },
  {
    name: 'a',
    ownerReferences: [
      { ...owner, controller: true },
      { ...owner, uid: '2', controller: false },
    ],
  },
  {
    name: 'a',
    ownerReferences: [
      { ...owner, controller: true },
      { ...owner, uid: '2', controller: true },
    ],
  },
  { name: 'a', ownerReferences: [{ ...owner, kind: 'Event' }] },
  { name: 'a', creationTimestamp: '2030-01-01T00:00:00Z', generation: 1, uid: 'u', deletionGracePeriodSeconds: 1 },
  { name: 'a', deletionTimestamp: '2030-01-01T00:00:00.5+01:00', selfLink: '/a', creationTimestamp: null },
  {
    name: 'a',
    managedFields: [{ manager: 'm', operation: 'Update', fieldsType: 'FieldsV1', fieldsV1: { 'f:a': {} } }],
  },
  { name: 'a', annotations: { k: 'é'.repeat(131_071) } },
];

const field = (schema, ...values) => ({ schema, values });
const inner = (metadata) => ({ apiVersion: 'example.com/v1', kind: 'Inner', metadata });

export const FIELDS = {
  ...Object.fromEntries(
    Object.entries(FORMATS).map(([format, values]) => [format, field({ ...text, format }, ...values)]),
  ),
  ...Object.fromEntries(
    Object.entries(PATTERNS).map(([pattern, values], i) => [`pattern${i}`, field({ ...text, pattern }, ...values)]),
  ),
  sized: field({ ...text, minLength: 2, maxLength: 3 }, 'ab', '😀😀😀'),
  flag: field({ type: 'boolean' }, true),
  choice: field({ ...text, enum: ['Always', 'Never', ''] }, 'Always', ''),
  nullableChoice: field({ ...text, enum: ['a'], nullable: true }, 'a', null),
  numberChoice: field({ ...integer, enum: [1, 2, 301] }, 1, 301),
  mixedChoice: field({ ...intOrString, enum: [1, 'all'] }, 1, 'all'),
  int32: field({ ...integer, format: 'int32' }, 1, 2 ** 31, 2n ** 63n - 1n, 2n ** 63n),
  int64: field({ ...integer, format: 'int64', minimum: 0, maximum: 4294967295 }, 0, 4294967295, 2n ** 53n + 1n),
  // How the server reads this maximum depends on its processor.
  ...(process.arch === 'x64' && { widest: field({ ...integer, maximum: 2n ** 63n - 1n }, 0) }),
  between: field({ ...integer, minimum: 0, maximum: 3, exclusiveMinimum: true, exclusiveMaximum: true }, 1, 2),
  fraction: field({ type: 'number', format: 'double', minimum: 0.5, maximum: 2.5 }, 0, 0.5, 2.5),
  negative: field({ type: 'number', format: 'float', minimum: -2.5, maximum: -0.5 }, -1, -0.5),
  tenths: field({ type: 'number', multipleOf: 0.1 }, 0.3, 0.7, 1, -0.3, 1.1, 4.35),
  hundredths: field({ type: 'number', multipleOf: 0.01 }, 0.07, 0.29, 0.57, 1.15, -0.29, 4.35),
  steps: field({ type: 'number', multipleOf: 2.5 }, 5, 4, 7.5),
  even: field({ ...integer, multipleOf: 2 }, 4, 2n ** 53n + 2n),
  port: field(intOrString, 80, 'http'),
  quantity: field({ ...intOrString, anyOf: [integer, text], pattern: '^[0-9]+(m|Mi)?$' }, 2, '500m'),
  boundedPort: field({ ...intOrString, allOf: [{ anyOf: [integer, text] }], minimum: 1, maxLength: 4 }, 1, 'http'),
  nulls: field(
    object({ a: { ...text, nullable: true }, b: text, c: { ...text, default: 'x' }, d: text }, needs('a', 'c', 'd')),
    { a: null, b: null, c: null, d: '' },
  ),
  items: field(list(text, { minItems: 1, maxItems: 2 }), ['a']),
  defaultedItems: field(list({ ...text, default: 'x' }, { 'x-kubernetes-list-type': 'set' }), ['a', null], ['x', null]),
  nullableItems: field(list({ ...text, nullable: true }), ['a', null]),
  values: field(mapOf(text, { minProperties: 1, maxProperties: 2 }), { 'a.b/c': 'x', constructor: 'y' }, { a: null }),
  defaultedValues: field(mapOf({ ...integer, default: 1 }, { minProperties: 1 }), { a: null }),
  anyValues: field(mapOf(true), { a: 1, b: null, c: [1] }, { a: { b: 1 } }),
  openValues: field(mapOf(open, { minProperties: 1 }), { a: { b: [null] } }, { a: null }),
  nestedDefault: field(
    object(
      { inner: object({ mode: { ...text, default: 'a' } }, { default: { mode: 'c' }, ...needs('mode') }) },
      needs('inner'),
    ),
    {},
    { inner: {} },
    { inner: { mode: 'b' } },
  ),
  inherited: field(object({ constructor: text, toString: text }, needs('constructor')), { constructor: 'x' }),
  partlyOpen: field(object({ known: object({ a: integer }) }, open), { known: { a: 1 }, other: { b: [1] } }),
  openList: field(list(object({ a: object({ b: integer }) }), open), [{ a: { b: 1 }, other: 1 }]),
  anything: field(open, 'a', [{ a: null }]),
  anythingList: field(list(open), [1, null, { a: 1 }]),
  closed: field({ type: 'object' }, {}),
  set: field(list(intOrString, { 'x-kubernetes-list-type': 'set' }), [1, '1', 'a']),
  objectSet: field(
    list(object({ a: text, b: text }, { 'x-kubernetes-map-type': 'atomic' }), { 'x-kubernetes-list-type': 'set' }),
    [{ a: 'x', b: 'y' }, { a: 'x' }],
    [
      { a: 'x', b: 'y' },
      { b: 'y', a: 'x' },
    ],
  ),
  keyed: field(
    list(object({ port: integer, protocol: { ...text, default: 'TCP' }, note: text }, needs('port')), {
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['port', 'protocol'],
    }),
    [{ port: 1 }, { port: 1, protocol: 'UDP' }, { port: 2, note: 'a' }],
  ),
  oneOf: field(object({ a: text, b: text, c: text }, { oneOf: [needs('a'), needs('b', 'c')] }), { a: '', b: '' }),
  atMostOne: field(
    object({ a: text, b: text }, { oneOf: [{ not: { anyOf: [needs('a'), needs('b')] } }, needs('a'), needs('b')] }),
    { a: 'x' },
    { a: 'x', b: 'y' },
  ),
  bareBranches: field(
    object({ a: text, b: text }, { oneOf: ['a', 'b'].map((name) => ({ properties: { [name]: {} }, ...needs(name) })) }),
    { a: 'x' },
  ),
  tagged: field(
    object(
      { type: { ...text, default: 'IP' }, value: text },
      {
        oneOf: [
          { properties: { type: { enum: ['IP'] }, value: { anyOf: [{ format: 'ipv4' }, { format: 'ipv6' }] } } },
          { properties: { type: { not: { enum: ['IP'] } } } },
        ],
      },
    ),
    { value: '192.0.2.1' },
    { type: 'Host', value: 'a' },
  ),
  allOf: field(
    object({ a: text, b: text }, { allOf: [{ properties: { a: { minLength: 2 } } }, { not: needs('b') }] }),
    {
      a: 'xy',
    },
  ),
  nullableBranches: field(list({ ...text, nullable: true, oneOf: [{ minLength: 2 }, { maxLength: 2 }] }), [null, 'a']),
  resource: field(
    { ...embedded, ...open },
    { apiVersion: 'v1', kind: 'Inner', anything: 1 },
    inner({ name: 'A:b', namespace: 'team' }),
    ...METADATA.slice(0, -1).map(inner),
  ),
  typedResource: field(object({ spec: object({ a: text }) }, embedded), { ...inner({ name: 'a' }), spec: { a: 'x' } }),
  templated: field(
    object({ metadata: object({ labels: mapOf(text), creationTimestamp: text }) }, embedded),
    inner({ labels: { a: 'b' }, creationTimestamp: null }),
  ),
  lookalike: field(object({ metadata: { type: 'object' } }), { metadata: {} }, { metadata: { name: 'a' } }),
  ordered: field(object({ low: { ...integer, default: 1 }, high: integer }, rule('self.low <= self.high')), {
    high: 1,
  }),
  ruledItems: field(list({ ...text, maxLength: 8, ...rule("self.startsWith('a')") }), ['ab', 'a']),
  immutable: field({ ...text, maxLength: 8, ...rule('self == oldSelf') }, 'a'),
  replicas: field({ type: 'number' }, 0, 2 ** 31 - 1),
};

const spec = object(Object.fromEntries(Object.entries(FIELDS).map(([name, { schema }]) => [name, schema])));
const status = object({ phase: { ...text, enum: ['Ready'] }, replicas: integer }, needs('phase'));

export function crd(kind, scope, schema, subresources = {}) {
  const plural = `${kind.toLowerCase()}s`;
  const version = { name: 'v1', served: true, storage: true, subresources, schema: { openAPIV3Schema: schema } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.demo.example.com` },
    spec: { group: 'demo.example.com', scope, names: { kind, plural }, versions: [version] },
  };
}

const shortName = object({ name: { ...text, maxLength: 8, pattern: '^a' } });

export const CRDS = [
  crd('Specimen', 'Namespaced', object({ spec, status }), {
    status: {},
    scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' },
  }),
  crd('Relic', 'Cluster', object({ metadata: shortName, status }, rule("self.metadata.name != 'ab'"))),
  crd('Blob', 'Namespaced', object({ size: integer }, { ...open, ...needs('metadata', 'size') })),
];

/** The fields beside `apiVersion` and `kind` of whole objects. */
export const WHOLE_OBJECTS = {
  Specimen: [{ metadata: { name: 'a' }, status: { phase: 'Ready', replicas: 1 } }],
  Relic: [
    { metadata: { name: 'abc', namespace: 'ignored' }, status: { phase: 'Ready' } },
    { metadata: { generateName: 'ab-' } },
    { metadata: { name: 'ab' } },
  ],
  Blob: [{ metadata: { name: 'a' }, size: 1, other: { a: null } }],
};
