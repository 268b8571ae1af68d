import { type Edit, listAt, type Path, type ValueMap } from '@formwork/document';
import { apiVersionOf, type Connection, type Relations, type Resource, sameKind } from '@formwork/schemas';
import { SERVICE, SERVICE_ACCOUNT } from '../../kit/hints.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { appending } from '../../kit/quick-fixes.ts';
import { type Selecting, selectionOf, selects } from '../../kit/selecting.ts';
import { AUTOSCALER, BINDINGS, CLUSTER_ROLE, ROLE, ROLE_BINDING, SCALABLE, STATEFUL_SET, WORKLOADS } from '../kinds.ts';
import { lastingLabels, type Pods, podSelectings, podsOf } from '../pods.ts';
import { servicePortsFor, serviceSelecting } from '../services.ts';
import { connectPods } from './connect-pods.ts';

function setting(title: string, path: Path, value: ValueMap): Connection[] {
  return [{ title, edits: [{ op: 'set', path, value }] }];
}

function selectPods(selecting: Selecting<Pods>, from: Resource, to: Resource): Connection[] {
  const pods = podsOf(to);
  return pods ? selectionOf(selecting, from, to, lastingLabels(pods)) : [];
}

/** A Service that has no ports yet takes those of the pods. */
function connectService(from: Resource, to: Resource): Connection[] {
  const ports = listAt(from.object, ['spec', 'ports']).length > 0 ? [] : servicePortsFor(podsOf(to)?.ports ?? []);
  const more: Edit[] = ports.length > 0 ? [{ op: 'set', path: ['spec', 'ports'], value: ports }] : [];
  return selectPods(serviceSelecting, from, to).map(({ title, edits }) => ({ title, edits: [...edits, ...more] }));
}

function connectAutoscaler(from: Resource, to: Resource): Connection[] {
  if (!SCALABLE.some((kind) => sameKind(kind, to)) || !mayShareNamespace(from.namespace, to.namespace)) return [];
  return setting('Scale it', ['spec', 'scaleTargetRef'], {
    apiVersion: apiVersionOf(to),
    kind: to.kind,
    name: to.name ?? '',
  });
}

function connectBinding(from: Resource, to: Resource): Connection[] {
  const { kind, name = '', namespace } = to;
  const isLocal = sameKind(from, ROLE_BINDING);
  if (sameKind(to, SERVICE_ACCOUNT)) {
    // The subject of a ClusterRoleBinding must have a namespace.
    const home = namespace ?? (isLocal ? undefined : 'default');
    const subject = { kind, name, ...(home && { namespace: home }) };
    return [{ title: 'Grant the role to it', edits: [appending(from.object, ['subjects'], subject)] }];
  }
  const isRole =
    sameKind(to, CLUSTER_ROLE) || (isLocal && sameKind(to, ROLE) && mayShareNamespace(from.namespace, namespace));
  return isRole ? setting('Grant this role', ['roleRef'], { apiGroup: to.group, kind, name }) : [];
}

const relations: readonly Relations[] = [
  { kinds: WORKLOADS, connect: connectPods },
  { kinds: [STATEFUL_SET], fedBy: [SERVICE] },
  { kinds: [SERVICE], selects: selects(serviceSelecting), connect: connectService },
  ...podSelectings.map(
    (selecting): Relations => ({
      kinds: [selecting.kind],
      selects: selects(selecting),
      connect: (from, to) => selectPods(selecting, from, to),
    }),
  ),
  { kinds: [AUTOSCALER], connect: connectAutoscaler },
  { kinds: BINDINGS, connect: connectBinding },
];

export default relations;
