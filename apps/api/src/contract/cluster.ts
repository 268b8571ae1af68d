import Type, { type Static } from 'typebox';
import { KindQuery, KindSummary } from './kinds.ts';

const context = Type.Optional(Type.String({ description: 'The current context when absent.' }));
const labels = Type.Record(Type.String(), Type.String());
const next = Type.Optional(Type.String({ description: 'Pass it back as `continue` for the next page.' }));

export const ContextQuery = Type.Object({ context });
export const PageQuery = Type.Object({ context, continue: Type.Optional(Type.String()) });
export const ClusterKindQuery = Type.Object({ context, ...KindQuery.properties });

export const ClusterKinds = Type.Object({
  kinds: Type.Array(KindSummary, { description: "Kinds that can be created, each group's preferred version first." }),
  failures: Type.Array(Type.Object({ apiVersion: Type.String(), message: Type.String() })),
  kubernetesVersion: Type.Optional(Type.String({ description: "The cluster's release, such as `1.34`." })),
});
export type ClusterKinds = Static<typeof ClusterKinds>;

export const NamespaceList = Type.Object({ namespaces: Type.Array(Type.String()), continue: next });
export type NamespaceList = Static<typeof NamespaceList>;

export const ObjectsQuery = Type.Object({
  ...ClusterKindQuery.properties,
  ...PageQuery.properties,
  namespace: Type.Optional(Type.String({ description: "The context's namespace when absent; `*` for all." })),
});

export const ObjectSummary = Type.Object({
  name: Type.String(),
  namespace: Type.Optional(Type.String()),
  uid: Type.Optional(Type.String()),
  created: Type.Optional(Type.String()),
  labels,
});
export type ObjectSummary = Static<typeof ObjectSummary>;

export const ObjectList = Type.Object({ objects: Type.Array(ObjectSummary), continue: next });
export type ObjectList = Static<typeof ObjectList>;

export const KeysQuery = Type.Object({
  context,
  kind: Type.Enum(['Secret', 'ConfigMap']),
  namespace: Type.Optional(Type.String()),
  name: Type.String({ minLength: 1 }),
});

export const KeyList = Type.Object({ keys: Type.Array(Type.String()) });
export type KeyList = Static<typeof KeyList>;

export const NodeSummary = Type.Object({
  name: Type.String(),
  labels,
  taints: Type.Array(Type.Object({ key: Type.String(), value: Type.Optional(Type.String()), effect: Type.String() })),
  unschedulable: Type.Boolean(),
});
export type NodeSummary = Static<typeof NodeSummary>;

export const NodeList = Type.Object({ nodes: Type.Array(NodeSummary), continue: next });
export type NodeList = Static<typeof NodeList>;
