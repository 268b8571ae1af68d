import { expect, test } from 'vitest';
import { noteReconciler } from '../../src/apply/report/note-reconciler.ts';

const FLUX = { 'kustomize.toolkit.fluxcd.io/name': 'apps' };
const HELM = { 'meta.helm.sh/release-name': 'shop' };

test.each([
  [{ labels: FLUX }, 'Flux manages this object (Kustomization apps)'],
  [
    { labels: { 'helm.toolkit.fluxcd.io/name': 'shop' }, annotations: HELM },
    'Flux manages this object (HelmRelease shop)',
  ],
  [{ annotations: { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:a/b' } }, '(Application shop)'],
  [{ managedFields: [{ manager: 'argocd-controller' }] }, 'Argo CD manages this object, and will undo'],
  [{ annotations: HELM }, 'Helm manages this object (release shop)'],
])('names the tool that will undo a change: %j', (metadata, words) => {
  expect(noteReconciler({ metadata })).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(words) },
  ]);
});

test.each([
  // `helm template` writes these too, and then no release exists.
  { labels: { 'app.kubernetes.io/managed-by': 'Helm', 'app.kubernetes.io/instance': 'shop' } },
  { labels: FLUX, annotations: { 'kustomize.toolkit.fluxcd.io/reconcile': 'disabled' } },
  { labels: FLUX, annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } },
])('says nothing where no tool will: %j', (metadata) => {
  expect(noteReconciler({ metadata })).toEqual([]);
});
