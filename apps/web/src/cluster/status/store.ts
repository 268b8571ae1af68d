import type { LiveCondition, LiveEvent, ObjectRef } from '@formwork/api/contract/apply';
import { create } from 'zustand';

/** The colour of a status dot or a verdict. */
export type Tone = 'success' | 'warning' | 'error' | 'neutral' | 'unknown';

export interface LiveFacts {
  readonly documentId: string;
  readonly context: string;
  readonly object: ObjectRef;
  /** Null when the object does not exist, and absent until the cluster has said. */
  readonly uid?: string | null;
  readonly phase?: string;
  readonly conditions: readonly LiveCondition[];
  /** Present while it is being deleted: the finalizers that hold it. */
  readonly deleting?: readonly string[];
  /** Newest first. */
  readonly events: readonly LiveEvent[];
  /** Why a feed is not live. */
  readonly problems: { readonly status?: string; readonly events?: string };
}

export interface LiveStatus extends LiveFacts {
  readonly summary: { readonly tone: Tone; readonly label: string; readonly detail?: string };
}

/** By document id, for documents that were applied to the present destination or opened from it. */
export const useLiveStatus = create<ReadonlyMap<string, LiveStatus>>(() => new Map());
