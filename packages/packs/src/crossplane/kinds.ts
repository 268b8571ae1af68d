import type { Path, Value } from '@formwork/document';
import { type GroupKind, identify, type KindKey, sameKind } from '@formwork/schemas';

const OPS = 'ops.crossplane.io';
const EXTENSIONS = 'apiextensions.crossplane.io';

export const OPERATION: GroupKind = { group: OPS, kind: 'Operation' };
export const CRON_OPERATION: GroupKind = { group: OPS, kind: 'CronOperation' };
export const WATCH_OPERATION: GroupKind = { group: OPS, kind: 'WatchOperation' };
export const OPERATIONS: readonly GroupKind[] = [OPERATION, CRON_OPERATION, WATCH_OPERATION];
export const COMPOSITION: GroupKind = { group: EXTENSIONS, kind: 'Composition' };
export const MRD: GroupKind = { group: EXTENSIONS, kind: 'ManagedResourceDefinition' };
export const XRD: GroupKind = { group: EXTENSIONS, kind: 'CompositeResourceDefinition' };
export const FUNCTION: KindKey = { group: 'pkg.crossplane.io', version: 'v1', kind: 'Function' };

/** The requirement under which a WatchOperation gives each step the object that changed. */
export const WATCHED_RESOURCE = 'ops.crossplane.io/watched-resource';

/** The path of the object that holds `pipeline`. */
export function pipelineHolder(kind: GroupKind): Path {
  const templated = sameKind(kind, CRON_OPERATION) || sameKind(kind, WATCH_OPERATION);
  return templated ? ['spec', 'operationTemplate', 'spec'] : ['spec'];
}

export const ACTIVATION_POLICY: GroupKind = { group: EXTENSIONS, kind: 'ManagedResourceActivationPolicy' };
export const ENVIRONMENT_CONFIG: KindKey = { group: EXTENSIONS, version: 'v1beta1', kind: 'EnvironmentConfig' };
export const PROVIDER: GroupKind = { group: FUNCTION.group, kind: 'Provider' };
export const CONFIGURATION: GroupKind = { group: FUNCTION.group, kind: 'Configuration' };

export const PATCH_INPUT: GroupKind = { group: 'pt.fn.crossplane.io', kind: 'Resources' };
export const TEMPLATE_INPUT: GroupKind = { group: 'gotemplating.fn.crossplane.io', kind: 'GoTemplate' };
export const AUTO_READY_INPUT: GroupKind = { group: 'autoready.fn.crossplane.io', kind: 'Input' };
export const ENVIRONMENT_INPUT: GroupKind = { group: 'environmentconfigs.fn.crossplane.io', kind: 'Input' };

/** Holds a composed resource's name in its Composition. */
export const RESOURCE_NAME_ANNOTATION = 'crossplane.io/composition-resource-name';

export function hasKind(value: Value | undefined, kind: GroupKind): boolean {
  const identity = identify(value);
  return identity !== undefined && sameKind(identity, kind);
}
