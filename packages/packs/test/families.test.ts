import { expect, test } from 'vitest';
import { familyOf } from '../src/families.ts';

test.each([
  ['apps', 'Deployment', 'Workloads'],
  ['', 'Service', 'Traffic'],
  ['', 'Namespace', 'Cluster'],
  ['gateway.networking.k8s.io', 'HTTPRoute', 'Traffic'],
  ['helm.toolkit.fluxcd.io', 'HelmRelease', 'GitOps'],
  ['apiextensions.crossplane.io', 'Composition', 'Crossplane'],
  ['apiextensions.crossplane.io', 'CompositeResourceDefinition', 'Definitions'],
  ['serving.knative.dev', 'Service', 'Other'],
  ['notpulumi.com', 'Stack', 'Other'],
])('the family of %s %s is %s', (group, kind, title) => {
  expect(familyOf({ group, kind }).title).toBe(title);
});
