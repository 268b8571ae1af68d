import { listAt, stringAt, type ValueMap } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { clusterFinding } from './refusal.ts';

/** Flux's marks come first, because what a HelmRelease installs has Helm's too. */
function describeReconciler(live: ValueMap): string | undefined {
  const label = (key: string): string | undefined => stringAt(live, ['metadata', 'labels', key]);
  const annotation = (key: string): string | undefined => stringAt(live, ['metadata', 'annotations', key]);

  const kustomization = label('kustomize.toolkit.fluxcd.io/name');
  if (kustomization) {
    const isLeftAlone =
      /^disabled$/i.test(annotation('kustomize.toolkit.fluxcd.io/reconcile') ?? '') ||
      /^(ignore|ifnotpresent)$/i.test(annotation('kustomize.toolkit.fluxcd.io/ssa') ?? '');
    if (isLeftAlone) return undefined;
    return `Flux manages this object (Kustomization ${kustomization}), and will undo this change when it next reconciles.`;
  }
  const helmRelease = label('helm.toolkit.fluxcd.io/name');
  if (helmRelease)
    return `Flux manages this object (HelmRelease ${helmRelease}), and will undo this change when it next upgrades or corrects drift.`;

  const application =
    annotation('argocd.argoproj.io/tracking-id')?.split(':')[0] ?? label('argocd.argoproj.io/instance');
  const managers = listAt(live, ['metadata', 'managedFields']).map((entry) => stringAt(entry, ['manager']) ?? '');
  if (application || managers.some((manager) => /^argocd-(application-)?controller$/.test(manager)))
    return `Argo CD manages this object${application ? ` (Application ${application})` : ''}, and will undo this change when it next syncs.`;

  const release = annotation('meta.helm.sh/release-name');
  return release && `Helm manages this object (release ${release}), and will undo this change at its next upgrade.`;
}

/** Warns of a change to an object that a tool deploys from elsewhere. */
export function noteReconciler(live: ValueMap | undefined): Finding[] {
  const message = live && describeReconciler(live);
  return message ? [clusterFinding('warning', 'reconciled', [], `${message} To keep it, change its source too.`)] : [];
}
