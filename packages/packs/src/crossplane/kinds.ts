import type { Path } from '@formwork/document';
import { type GroupKind, type KindKey, sameKind } from '@formwork/schemas';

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
