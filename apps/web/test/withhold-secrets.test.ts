import { parseFile } from '@formwork/document';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withholdSecrets } from '../src/drafts/withhold-secrets.ts';
import { WITHHELD, withheldPaths } from '../src/workspace/withheld.ts';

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
  'a keystore password':
    'apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n  keystores:\n    jks:\n      password: CANARY\n',
  'a Pulumi literal':
    'apiVersion: pulumi.com/v1\nkind: Stack\nspec:\n  secretsRef:\n    db:\n      type: Literal\n      literal:\n        value: CANARY\n',
};

describe.each(Object.entries(HOLDERS))('%s', (_, text) => {
  test('is stored without its Secret values, and still parses', () => {
    expect(stored(text)).not.toContain('CANARY');
    const [{ content }] = parseFile(stored(text)).documents;
    expect(withheldPaths(content.value).length).toBeGreaterThan(0);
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
])('withholds values in a document with %s', (_, text) => {
  expect(stored(text)).not.toContain('CANARY');
});

test('changes nothing else', () => {
  const rest = '---\n# kept\napiVersion: v1\nkind: ConfigMap\ndata:\n  a: "b\n';
  expect(stored(secret('stringData:\n  a: x # why\n  empty: ""\n') + rest)).toBe(
    secret(`stringData:\n  a: "${WITHHELD}" # why\n  empty: ""\n`) + rest,
  );
});
