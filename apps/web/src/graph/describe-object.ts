import type { Presence } from '../findings/names-in-cluster.ts';
import type { GraphObject } from './reference-graph.ts';

export type Standing =
  'generated' | 'missing' | 'optional' | 'in the cluster' | 'in another target' | 'not in the files';

/** An object is called missing only once a connected cluster has denied having it, or where there is none. */
export function standingOf(object: GraphObject, presence: Presence | undefined): Standing | undefined {
  if (object.state === 'generated') return 'generated';
  if (object.state !== 'absent') return undefined;
  if (object.isInOtherTarget) return 'in another target';
  if (presence === 'present') return 'in the cluster';
  if (object.reference.target.optional) return 'optional';
  return presence === 'absent' || presence === 'offline' ? 'missing' : 'not in the files';
}

export function captionOf(
  { kind, namespace }: GraphObject,
  remark: string | undefined,
  showsNamespace: boolean,
): string {
  return [kind, remark, showsNamespace && namespace].filter(Boolean).join(' · ');
}
