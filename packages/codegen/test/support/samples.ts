import { toYaml } from '@formwork/document';
import { packs } from '@formwork/packs';
import fc from 'fast-check';

/** Written against the order of its dependencies, with comments in every place. */
export const SHOP = `# The shop's front.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop # one for each team
spec:
  # Two, so that a node can be drained.
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      hostIPC: false
      containers:
        # The only container.
        - name: web # as in the logs
          image: example.com/web:1.0
          args: [--port, "80"] # a comment that is long enough to take this line past the width of any formatter
          ports:
            - containerPort: 80
          envFrom:
            - secretRef:
                name: db
      volumes:
        - name: tls
          secret:
            secretName: web-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: web # short
  namespace: shop
spec:
  secretName: web-tls
  signatureAlgorithm: SHA384WithRSA
  dnsNames: [shop.example.com]
  # Ours.
  issuerRef:
    name: own # made below
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: own, namespace: shop}
spec:
  selfSigned: {}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
stringData:
  password: CANARY-one
---
apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: shop}
data:
  start.sh: | # run by the init container
    #!/bin/sh
    echo "\${HOME} $$ %{x}" \\
      | tee out
  motd: |-
    Two lines
    and no last break
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
`;

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are the awkward values
const PIECES = [
  ...[
    '${a}',
    '$${a}',
    '$$',
    '$',
    '%{ if }',
    '%%{',
    '{',
    '}',
    '`',
    '"',
    '"""',
    "'",
    '\\',
    '\\n',
    '\\u0041',
    '|||',
    'EOT',
  ],
  ...[
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    ' ',
    '  ',
    '# x',
    '// x',
    '*/',
    '<<-EOT',
    ': ',
    '- ',
    'word',
    'two words',
  ],
  ...['\0', '\f', '\x7f', '\u0085', '\u00a0', '\u2028', '\u202e', '\ufeff', 'é', '😀', '日本語', 'x'.repeat(45)],
];
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: these are the awkward values
const KEYWORDS = [
  '',
  'for',
  'null',
  'true',
  'local',
  'class',
  'func',
  'self',
  'constructor',
  'no',
  '1',
  '1e3',
  'a.b/c',
];
const texts = fc.oneof(fc.constantFrom(...KEYWORDS), {
  arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join('')),
  weight: 5,
});
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: texts, weight: 3 },
    fc.constantFrom(true, false, 0, -1, -1.5, 0.1, 1e21, 1e-7, Number.MAX_SAFE_INTEGER),
    fc.array(fc.oneof(tie('value'), fc.constant(null)), { maxLength: 4 }),
    fc.array(fc.tuple(texts, tie('value')), { maxLength: 5 }).map(Object.fromEntries),
  ),
}));

/** Objects of awkward names, keys and values, some with a comment of awkward text. */
export function awkwardObjects(seed, count) {
  const specs = fc.array(fc.tuple(texts, value), { minLength: 3, maxLength: 8 }).map(Object.fromEntries);
  const object = fc.tuple(
    fc.constantFrom(...KEYWORDS.slice(1), 'x'.repeat(80)),
    specs,
    fc.dictionary(texts, texts),
    fc.nat(9),
  );
  const drawn = fc.sample(object, { seed, numRuns: count });
  const documents = drawn.map(([name, spec, data, kind], i) => {
    const metadata = { name, namespace: `n${i}` };
    const yaml = toYaml(
      kind < 3
        ? { apiVersion: 'v1', kind: 'ConfigMap', metadata, data }
        : { apiVersion: 'example.com/v1', kind: kind < 6 ? 'Widget' : 'For', metadata, spec },
    );
    return yaml.replace('\nmetadata:', `\n# ${PIECES[i % 17]} \u202e\nmetadata:`);
  });
  return documents.join('---\n');
}

/** For each of Kubernetes' own kinds, an object with every field, or with only those that its schema requires. */
export async function nativeObjects({ everyField }) {
  const { lazyKinds } = packs.find(({ name }) => name === 'core');
  const fill = (schema, top) => {
    if (schema.properties) {
      const fields = Object.entries(schema.properties).filter(([key, field]) => {
        const isOpen =
          field['x-kubernetes-preserve-unknown-fields'] || field.items?.['x-kubernetes-preserve-unknown-fields'];
        const isStruct = (field.items ?? field).properties;
        const isWanted = everyField || isStruct || schema.required?.includes(key);
        const isFixed = schema.properties.metadata && /^(apiVersion|kind|status)$/.test(key);
        return isWanted && !isFixed && (!isOpen || schema.required?.includes(key)) && (top || key !== 'managedFields');
      });
      return Object.fromEntries(fields.map(([key, field]) => [key, fill(field)]));
    }
    if (schema.items) return [fill(schema.items)];
    if (typeof schema.additionalProperties === 'object') return { someKey: fill(schema.additionalProperties) };
    return { integer: 1, number: 1, boolean: true, object: {} }[schema.type] ?? schema.enum?.[0] ?? '1';
  };
  const objects = [];
  for (const key of await lazyKinds.list()) {
    if (key.kind === 'Secret') continue;
    const { schema } = await lazyKinds.load(key, { helpText: false });
    const object = {
      apiVersion: [key.group, key.version].filter(Boolean).join('/'),
      kind: key.kind,
      ...fill(schema, true),
    };
    objects.push({ ...object, metadata: { ...object.metadata, name: `o${objects.length}-${everyField}` } });
  }
  return objects.map(toYaml).join('---\n');
}
