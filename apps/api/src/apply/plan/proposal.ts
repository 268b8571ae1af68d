import type { Path, ValueMap } from '@formwork/document';
import type { Finding, KindDefinition, Pack } from '@formwork/schemas';
import type { FieldQuestion, ObjectQuestion, ObjectReport, Receipt } from '../../contract/apply.ts';
import type { Item } from '../prepare/read-document.ts';
import type { Answer, RemoteObject, Write } from '../remote-object.ts';

/** A document beside the live object that it is aimed at. */
export interface Subject {
  readonly item: Item;
  readonly remote: RemoteObject;
  readonly payload: ValueMap;
  readonly live: ValueMap | undefined;
  /** The caller's receipt for this UID, even if the content has changed since. */
  readonly receipt: Receipt | undefined;
  readonly known: boolean;
  readonly packs: readonly Pack[];
  /** Reading it costs a request, so it is asked for only where it is needed. */
  definition(): Promise<KindDefinition | undefined>;
}

/** A field question before its values are masked and printed. */
export interface Doubt extends Pick<FieldQuestion, 'reason' | 'id' | 'managers'> {
  readonly path: Path;
  readonly livePath: Path | undefined;
  /** In the payload. */
  readonly minePath: Path | undefined;
}

/** A dry run that passed, and how to repeat it for real. */
export interface Outcome {
  readonly dryRun: Answer;
  /** Absent when there is nothing to write. */
  readonly write: Write | undefined;
  readonly edited?: ObjectReport['edited'];
}

/** What would happen if every question were answered with a plain yes. */
export interface Proposal extends Outcome {
  readonly concerns: readonly ObjectQuestion[];
  readonly doubts: readonly Doubt[];
  readonly notes: readonly Finding[];
  /** The outcome when the user takes the other way for some doubts: removing a kept field, or leaving a value theirs. */
  decide(chosen: readonly Doubt[]): Promise<Outcome>;
}
