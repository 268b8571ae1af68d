import { expect, test } from 'vitest';
import { check } from './support.ts';

const crd = (field: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Table, plural: tables}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {${field}: {type: integer}}}
`;
const table = (field: string) =>
  `apiVersion: example.com/v1\nkind: Table\nmetadata: {name: ${field}}\nspec: {${field}: 1}\n`;
const application = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: b}
spec:
  project: default
  source: {repoURL: https://example.com/repo.git, path: b}
  destination: {name: in-cluster}
`;

test.each([
  ['a kustomization', 'b', { 'b/kustomization.yaml': 'resources: [crd.yaml, right.yaml, wrong.yaml]\n' }],
  [
    'a kustomization that is not built',
    'b',
    { 'b/kustomization.yaml': 'resources: [crd.yaml, right.yaml, wrong.yaml, https://example.com/more.yaml]\n' },
  ],
  ['a chart', 'b/templates', { 'b/Chart.yaml': 'apiVersion: v2\nname: b\nversion: 1.0.0\n' }],
  ["an Application's folder", 'b', { 'application.yaml': application }],
])("%s is judged by its own CRD, not by another target's", async (_, folder, files) => {
  const { lines } = await check({
    'a/kustomization.yaml': 'resources: [crd.yaml, right.yaml]\n',
    'a/crd.yaml': crd('rows'),
    'a/right.yaml': table('rows'),
    [`${folder}/crd.yaml`]: crd('columns'),
    [`${folder}/right.yaml`]: table('columns'),
    [`${folder}/wrong.yaml`]: table('rows'),
    ...files,
  });
  expect(lines.filter((line) => line.includes(' error '))).toEqual([`${folder}/wrong.yaml:4 error unknown-field`]);
});
