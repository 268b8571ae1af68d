import type { Path } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import Type, { type Static } from 'typebox';

const Context = Type.String({ description: 'The kubeconfig context to act in.' });
const Id = Type.String({ maxLength: 1024, description: 'Chosen by the caller, and repeated in each report.' });

const ObjectRef = Type.Object({
  apiVersion: Type.String(),
  kind: Type.String(),
  name: Type.String(),
  namespace: Type.Optional(Type.String()),
});
export type ObjectRef = Static<typeof ObjectRef>;

const Receipt = Type.Object(
  {
    uid: Type.String(),
    digest: Type.String({ description: 'Stands for the cluster, the UID and the content last seen.' }),
    fields: Type.Optional(Type.String({ description: 'Stands for the fields that this document last had.' })),
  },
  { description: 'Makes an object known. It tells nothing of a Secret value, so it is safe to store.' },
);
export type Receipt = Static<typeof Receipt>;

const LiveBase = Type.Object(
  {
    cluster: Type.String(),
    uid: Type.String(),
    yaml: Type.String({ description: 'A Secret value may be replaced by null, which stands for "as it was".' }),
  },
  { description: 'The live object that a document was opened from. Only the changes from it are sent.' },
);
export type LiveBase = Static<typeof LiveBase>;

const Decision = Type.Object({
  confirmation: Type.String({ description: 'From the report that the user was shown.' }),
  remove: Type.Optional(Type.Array(Type.String(), { description: 'Ids of `kept` fields to remove.' })),
  theirs: Type.Optional(
    Type.Array(Type.String(), { description: "Ids of `clash` and `emptied` fields left at the cluster's value." }),
  ),
});
export type Decision = Static<typeof Decision>;

const ApplyDocument = Type.Object({
  id: Id,
  yaml: Type.String({ description: 'One resource, as YAML or JSON text.' }),
  receipts: Type.Optional(Type.Array(Receipt)),
  base: Type.Optional(LiveBase),
  decision: Type.Optional(Decision),
});
export type ApplyDocument = Static<typeof ApplyDocument>;

export const ApplyRequest = Type.Object({
  context: Context,
  namespace: Type.String({ description: 'For namespaced documents that name none.' }),
  documents: Type.Array(ApplyDocument, { minItems: 1, maxItems: 10_000 }),
  attempt: Type.Optional(
    Type.String({ description: 'Repeat it in a retry, so that `generateName` makes no second object.' }),
  ),
  reveal: Type.Optional(Type.Boolean({ description: 'Show Secret values in diffs and questions.' })),
});
export type ApplyRequest = Static<typeof ApplyRequest>;

export const OpenRequest = Type.Object({
  context: Context,
  object: ObjectRef,
  refresh: Type.Optional(
    Type.Object(
      { base: Type.String(), yaml: Type.String() },
      { description: "For an object that is open already: its base's YAML and its present text." },
    ),
  ),
});
export type OpenRequest = Static<typeof OpenRequest>;

export const OpenResponse = Type.Object({
  base: LiveBase,
  receipt: Receipt,
  refreshed: Type.Optional(
    Type.Object({
      yaml: Type.String({ description: "The text with the cluster's changes merged in." }),
      clashes: Type.Array(Type.String(), { description: "Fields that both changed. They have the text's value." }),
    }),
  ),
});
export type OpenResponse = Static<typeof OpenResponse>;

export const WatchRequest = Type.Object({
  context: Context,
  objects: Type.Array(Type.Object({ id: Id, object: ObjectRef }), { minItems: 1, maxItems: 500 }),
});
export type WatchRequest = Static<typeof WatchRequest>;

/** One field that needs a decision. Values are YAML, masked if secret, and absent where the field is unset. */
export interface FieldQuestion {
  /**
   * - `conflict`: the apply would take it from another manager.
   * - `unseen`: the apply would remove it, though this document never had it.
   * - `kept`: the document lacks it, but it would stay because another manager owns it.
   * - `clash`: both the user and someone else changed it since the object was opened.
   * - `emptied`: the write would blank a Secret value that the cluster has.
   */
  readonly reason: 'conflict' | 'unseen' | 'kept' | 'clash' | 'emptied';
  readonly id: string;
  readonly path: Path;
  readonly managers: readonly string[];
  readonly live?: string;
  readonly mine?: string;
}

/**
 * Why the object as a whole needs a decision.
 * - `unknown`: it exists, and the caller has no receipt for it.
 * - `changed`: its content is not what the caller last saw.
 * - `name-taken`: the document is a copy of a live object, and another object has its name.
 * - `recreated`, `deleted`: this happened to the live object since it was opened.
 * - `outdated`: the decision that came with the document was made on other facts.
 */
export type ObjectQuestion = 'unknown' | 'changed' | 'name-taken' | 'recreated' | 'deleted' | 'outdated';

/**
 * - `ready`: the dry run passed and nothing was written yet.
 * - `deferred`: it can be dry-run only once another object of the bundle is applied.
 * - `undecided`, `refused`: nothing was written.
 * - `writing`, then `applied`, `refused` or `uncertain` (the cluster's answer was lost).
 */
export type ObjectState = 'ready' | 'deferred' | 'undecided' | 'refused' | 'writing' | 'applied' | 'uncertain';

/** All that is known of one document. A later report of the same id replaces it. */
export interface ObjectReport {
  readonly type: 'object';
  readonly id: string;
  readonly state: ObjectState;
  readonly object?: ObjectRef;
  readonly action?: 'create' | 'change' | 'none';
  /** Refusals, the server's warnings, and notes. */
  readonly findings: readonly Finding[];
  readonly questions?: { readonly object: readonly ObjectQuestion[]; readonly fields: readonly FieldQuestion[] };
  /** The live object and the dry run's result. In a preview, and wherever a decision is needed. */
  readonly diff?: { readonly before: string; readonly after: string; readonly masked: boolean };
  readonly confirmation?: string;
  readonly receipt?: Receipt;
  /** The version that was replaced, as YAML with its Secret values. */
  readonly replaced?: string;
  /** Set when the document went as an edit of its base. `yaml` is its text with the values that were left as theirs. */
  readonly edited?: { readonly uid: string; readonly yaml?: string };
}

/** Keeps a quiet stream open. */
export interface Heartbeat {
  readonly type: 'heartbeat';
}

/** A line of the answer to a preview or an apply. An answer with no `end` line was cut short. */
export type ApplyEvent =
  | ObjectReport
  | Heartbeat
  | { readonly type: 'phase'; readonly phase: 'checking' | 'writing' | 'waiting' }
  | { readonly type: 'end'; readonly outcome: 'previewed' | 'applied' | 'stopped'; readonly message?: string };

export interface LiveCondition {
  readonly type: string;
  readonly status: string;
  readonly reason?: string;
  readonly message?: string;
  readonly time?: string;
  /** It was written for an earlier generation of the object. */
  readonly outdated: boolean;
}

export interface LiveEvent {
  readonly uid: string;
  /** The object that it is about. */
  readonly objectUid: string;
  readonly warning: boolean;
  readonly reason: string;
  readonly message: string;
  readonly count: number;
  readonly time?: string;
}

/** A line of the answer to a watch. */
export type WatchEvent =
  | {
      readonly type: 'status';
      readonly id: string;
      /** Absent when the object does not exist. */
      readonly uid?: string;
      readonly phase?: string;
      readonly conditions: readonly LiveCondition[];
      /** Present while the object is being deleted: the finalizers that hold it. */
      readonly deleting?: readonly string[];
    }
  | { readonly type: 'event'; readonly id: string; readonly event: LiveEvent }
  /** With a `problem`, what was sent of that feed is stale until a line without one. */
  | { readonly type: 'feed'; readonly id: string; readonly feed: 'status' | 'events'; readonly problem?: string }
  | Heartbeat;
