import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { createCatalog, definitionsFrom } from '@formwork/schemas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useCatalog } from '../src/catalog/definitions.ts';
import { registerPacks } from '../src/catalog/packs.ts';
import { withholdSecrets } from '../src/drafts/withhold-secrets.ts';
import { createFile } from '../src/workspace/file.ts';
import { lacksSecretValues, WITHHELD, withheldPathsIn, withValuesFromDisk } from '../src/workspace/withheld.ts';

registerPacks(packs);
const crds = packs.flatMap((pack) => pack.crds);
useCatalog.setState({ catalog: createCatalog(crds.flatMap((crd) => definitionsFrom(crd, packs, 'flag', 'test'))) });

const certificate = (spec) => `apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n${spec}`;
const stored = (text) => withholdSecrets(parseFile(text));
const secret = (body) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\n${body}`;

const HOLDERS = {
  'plain values': secret('stringData:\n  a: CANARY # why\n  b: "CANARY"\ndata:\n  c: CANARY\n'),
  'a block scalar': secret('stringData:\n  key: |\n    CANARY\n    CANARY: more\n\ntype: Opaque\n'),
  'flow style': secret('stringData: {a: CANARY, b: CANARY}\n'),
  CRLF: secret('stringData:\n  a: CANARY\n').replaceAll('\n', '\r\n'),
  JSON: JSON.stringify({ apiVersion: 'v1', kind: 'Secret', data: { a: 'CANARY' } }, null, 2),
  'a List': 'apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Secret\n  data:\n    a: CANARY\n',
  'an alias of a value': secret('stringData:\n  a: &p CANARY\n  b: *p\n'),
  'the last-applied annotation': secret(
    '  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      {"data":{"a":"CANARY"}}\n',
  ),
  'a kubeconfig': 'apiVersion: v1\nkind: Config\nusers:\n- name: me\n  user:\n    token: CANARY\n',
  'a keystore password':
    'apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n  keystores:\n    jks:\n      password: CANARY\n',
  'a Pulumi literal':
    'apiVersion: pulumi.com/v1\nkind: Stack\nspec:\n  secretsRef:\n    db:\n      type: Literal\n      literal:\n        value: CANARY\n',
};

describe.each(Object.entries(HOLDERS))('%s', (_, text) => {
  test('is stored without its Secret values, and still parses', () => {
    expect(stored(text)).not.toContain('CANARY');
    expect(withheldPathsIn(parseFile(stored(text)), 0).length).toBeGreaterThan(0);
    expect(stored(stored(text))).toBe(stored(text));
  });

  test('is stored without them while a slip of the hand breaks the YAML', () => {
    const lines = text.split('\n');
    fc.assert(
      fc.property(
        fc.nat(lines.length),
        fc.constantFrom('"', '\t- x', '  ]', 'a: b: c', '{{ x }}: ['),
        (place, slip) => {
          const broken = lines.toSpliced(place, 0, slip).join('\n');
          fc.pre(parseFile(broken).documents.every(({ content }) => content.problems.length > 0));
          expect(stored(broken)).not.toContain('CANARY');
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});

test.each([
  ['a half-typed kind', 'apiVersion: v1\nkind: Secre\nstringData:\n  a: CANARY\n'],
  ['no apiVersion', 'kind: Secret\nstringData:\n  a: CANARY\n'],
  [
    'a half-typed apiVersion',
    'apiVersion: cert-manager.i/v1\nkind: Certificate\nspec:\n  keystores:\n    jks:\n      password: CANARY\n',
  ],
  ['an anchor outside the data', secret('  labels:\n    x: &p CANARY\nstringData:\n  a: *p\n')],
  ['a field in lower case', secret('stringdata:\n  a: CANARY\n')],
  ['a misspelt field', secret('strngData:\n  a: CANARY\n')],
  ['nothing but stringData so far', 'stringData:\n  a: CANARY\n'],
  ['a kind in lower case', '{apiVersion: v1, kind: secret, data: {a: CANARY}}\n'],
  ['a misspelt kind', 'apiVersion: v1\nkind: Secert\ndata:\n  a: CANARY\n'],
  ['stringData under metadata', secret('  stringData:\n    a: CANARY\n')],
  ['stringData under the annotations', secret('  annotations:\n    stringData:\n      a: CANARY\n')],
  ['an entry that lost its indent', secret('stringData:\n  a: b\npassword: CANARY\n')],
  ['no space after a colon', secret('stringData: {password:CANARY}\n')],
  ['no space after a colon in a block', secret('stringData:\n  a: b\n  password:CANARY\n')],
  ['a value with no key', secret('stringData: {CANARY}\n')],
  ['a merge key', secret('  annotations: &x\n    a: CANARY\nstringData: {<<: *x}\n')],
  ['an anchor in another item', 'kind: List\nx: &x CANARY\nitems:\n- {apiVersion: v1, kind: Secret, data: {a: *x}}\n'],
  [
    'a PEM block pasted unindented',
    secret('stringData:\n  tls.key: |\n-----BEGIN KEY-----\nCANARY\nCANARY=\n-----END KEY-----\n  b: CANARY\n'),
  ],
  ['a pasted document separator', secret('stringData:\n  a: |\n---\ntoken: CANARY\n')],
  ['a comment line inside a value', secret('stringData:\n  a: |\n    # CANARY\n  [\n')],
  ['a slip in an embedded Secret', 'kind: Object\nspec:\n  manifest: {kind: Secret, stringdata: {a: CANARY}}\n'],
  ['a misspelt password', certificate('  keystores:\n    jks:\n      pasword: CANARY\n')],
  ['a password that lost its indent', certificate('  keystores:\n    jks: {create: true}\n  password: CANARY\n')],
  ['a misspelt section', certificate('  keystore:\n    jks:\n      password: CANARY\n')],
  ['a password and no section', certificate('  password: CANARY\n')],
  ...['!', '&', '#'].map((sign) => [`a value that starts with ${sign}`, secret(`stringData:\n  a: ${sign}CANARY\n`)]),
  ['a broken SecretList', 'apiVersion: v1\nkind: SecretList\nitems:\n- data: {a: CANARY}\n ]\n'],
  ['no separator after a ConfigMap', `apiVersion: v1\nkind: ConfigMap\n${secret('data:\n  a: CANARY\n')}`],
  ['a kubeconfig that has no kind', 'users:\n- name: me\n  user:\n    client-key-data: CANARY\n'],
])('withholds values in a document with %s', (_, text) => {
  expect(stored(text)).not.toContain('CANARY');
  const file = createFile('a.yaml', stored(text));
  expect(file.documents.some((document) => lacksSecretValues(file, document))).toBe(true);
});

test.each([
  ['a comment after the kind', 'apiVersion: v1\nkind: ConfigMap # settings\ndata:\n  a: b\n  halftyp\n  c: d\n'],
  ["a broken ConfigMap's text about a Secret", 'kind: ConfigMap\ndata:\n  a: |\n    kind: Secret\n  halftyp\n  c: d\n'],
  ["an empty value's comment", secret('stringData:\n  a: # to do\n')],
  ['a broken values file', 'data:\n  size: 10Gi\n  halftyp\nenv:\n- value: x\n'],
  [
    'a broken reference to a Secret',
    'apiVersion: a.io/v1\nkind: Gateway\nspec:\n  refs:\n  - kind: Secret\n    name: a\n [\n',
  ],
  ['a reference to a Secret', 'apiVersion: a.io/v1\nkind: A\nspec:\n  ref: {apiVersion: v1, kind: Secret, name: a}\n'],
  ['a kind that starts like Secret', 'apiVersion: external-secrets.io/v1\nkind: SecretStore\nspec:\n  a: b\n'],
  ["another group's Secret", 'apiVersion: secretsmanager.aws.upbound.io/v1beta1\nkind: Secret\nspec:\n  region: a\n'],
  [
    "a broken Stack's reference",
    'kind: Stack\nspec:\n  secretsRef:\n    db:\n      type: Secret\n      secret: {name: a, key: b}\n [\n',
  ],
  ['a typo far from any password', certificate('  dnsName: a.example.com\n')],
  ['a keystore with a reference', certificate('  keystores:\n    jks: {create: true, passwordSecretRef: {name: a}}\n')],
  ["a Secret's metadata", secret('  labels: {a: b}\n  annotations:\n    c/d: "e: f"\ntype: Opaque\nimmutable: true\n')],
  ["a broken Secret's metadata", secret('  labels:\n    a: b # why\n  a:\n  a:\n# note\ntype: Opaque\n')],
  ['values encrypted by SOPS', secret('data:\n  a: ENC[AES256_GCM,data:x,type:str]\nsops:\n  mac: m\n')],
  ["a chart's expression", secret('  namespace: {{ include "ns" . }}\ndata:\n  a: {{ .Values.a | b64enc }}\n')],
])('stores %s as it is', (_, text) => {
  expect(stored(text)).toBe(text);
});

describe.each(['pasword', 'Password', 'passwd', 'pass', 'passowrd'])('a keystore with the key %s', (key) => {
  const keystore = `  secretName: s\n  keystores:\n    jks:\n      create: true\n      ${key}: CANARY\n      alias: a\n`;
  test.each([
    ['broken YAML', certificate(`${keystore}  halftyp\n  a: b\n`)],
    ['broken flow style', certificate(`  keystores: {jks: {${key}: CANARY\n`)],
    ['a version that has no schema', certificate(keystore).replace('/v1', '/v')],
  ])('loses that value alone in %s', (_, text) => {
    expect(stored(text)).toBe(text.replace('CANARY', `"${WITHHELD}"`));
  });
});

const listed = (entry) =>
  `apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Secret\n  stringData:\n    a: b\n${entry}\n    c: CANARY\n- apiVersion: v1\n  kind: Service\n  note: kept\n ]\n`;
const stack = (fields) =>
  `apiVersion: pulumi.com/v1\nkind: Stack\nspec:\n${fields}\n  stack: kept\n  halftyp\n  a: b\n`;

test.each([
  ['an entry beside stringData in a List', listed('  password: CANARY')],
  ['an entry with no indent in a List', listed('password: CANARY')],
  ['a block scalar that lost its indent in a List', listed('  key: |\n    CANARY')],
  ['a scalar literal', stack('  secretsRef:\n    db:\n      type: Literal\n      literal: CANARY')],
  ['a literal that is a block scalar', stack('  secretsRef:\n    db:\n      literal: |\n        CANARY')],
  ['a scalar literal in flow style', stack('  secretsRef: {db: {type: Literal, literal: CANARY}}')],
  ['a value in place of its reference', stack('  secretsRef:\n    db: CANARY\n  gitAuth:\n    accessToken: CANARY')],
  ['a scalar literal after a stray line', stack('  secretsRef:\n    db:\n]\n      literal: CANARY')],
])('in broken YAML, withholds %s and not what follows', (_, text) => {
  for (const written of [text, text.replaceAll('\n', '\r\n')]) {
    expect(parseFile(written).documents[0].content.value).toBeUndefined();
    expect(stored(written)).not.toContain('CANARY');
    expect(stored(written)).toContain(': kept');
    expect(stored(stored(written))).toBe(stored(written));
  }
});

describe('in a file on disk', () => {
  const savedText = secret('stringData:\n  a: CANARY-1 # why\n  b: |\n    CANARY-2\n    CANARY-3\n');
  const disk = { path: '/a.yaml', version: 'first-version', savedText };
  const reloaded = (text, version = disk.version) => {
    const kept = withholdSecrets(parseFile(text), disk);
    expect(kept).not.toContain('CANARY');
    return withValuesFromDisk(stored(kept), { version, text: savedText });
  };

  test.each([
    ['an edit elsewhere', savedText.replace('name: s', 'name: longer')],
    ['a renamed key', savedText.replace('a: ', 'renamed: ')],
    ['broken YAML', `${savedText}metadata:\n`],
  ])('untouched values come back after %s', (_, text) => {
    expect(reloaded(text)).toBe(text);
  });

  test('a changed value does not come back as the old one, nor any value from another version', () => {
    expect(reloaded(savedText.replace('CANARY-1', 'CANARY-new'))).toBe(savedText.replace('CANARY-1', `"${WITHHELD}"`));
    expect(reloaded(savedText, 'second-version')).not.toContain('CANARY');
  });
});

test('changes nothing else', () => {
  const rest = '---\n# kept\napiVersion: v1\nkind: ConfigMap\ndata:\n  a: "b\n';
  expect(stored(secret('stringData:\n  a: x # why\n  empty: ""\n') + rest)).toBe(
    secret(`stringData:\n  a: "${WITHHELD}" # why\n  empty: ""\n`) + rest,
  );
});
