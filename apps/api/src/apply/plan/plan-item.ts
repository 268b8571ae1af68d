import { type ValueMap, valueAt } from '@formwork/document';
import type { Finding, KindDefinition, Pack } from '@formwork/schemas';
import type { ObjectReport } from '../../contract/apply.ts';
import { buildPayload, checkSecretValues } from '../prepare/build-payload.ts';
import type { Item } from '../prepare/read-document.ts';
import type { RemoteObject } from '../remote-object.ts';
import { actionOf, diffOf, questionsOf } from '../report/describe-change.ts';
import { explainRefusal, explainWarnings } from '../report/explain-refusal.ts';
import { scrubberFor, withoutSecretValues } from '../report/hide-secrets.ts';
import { noteMergedFields } from '../report/name-other-managers.ts';
import { noteReconciler } from '../report/note-reconciler.ts';
import { clusterFinding, Refusal, Unsendable } from '../report/refusal.ts';
import { guardSecretValues } from './guard-secret-values.ts';
import { type Destination, locateItem } from './locate-item.ts';
import type { Doubt, Outcome, Proposal, Subject } from './proposal.ts';
import { propose } from './propose.ts';
import { contentDigest, digestOf, uidOf } from './receipt.ts';

export interface PlanOptions extends Destination {
  readonly preview: boolean;
  readonly reveal: boolean;
  readonly packs: readonly Pack[];
  definitionOf(item: Item): Promise<KindDefinition | undefined>;
}

export interface Plan {
  readonly item: Item;
  readonly report: ObjectReport;
  /** Present when the report's state is `ready`. */
  readonly approved?: { readonly subject: Subject; readonly outcome: Outcome };
  /** Present when it is `refused`. */
  readonly failure?: Refusal | Unsendable;
  /** Present when it is `deferred`: what must be written before the server can check this. */
  readonly awaits?: Item;
}

/** A controller that writes status between a read and a write makes the write fail, so a few rounds are normal. */
export const MAX_RACES = 8;

/** Reads the live object and dry-runs the document. It throws only when the cluster gives no answer. */
export async function planItem(item: Item, options: PlanOptions, racesLeft = MAX_RACES): Promise<Plan> {
  let remote: RemoteObject | undefined;
  let live: ValueMap | undefined;
  try {
    checkSecretValues(item.object);
    remote = await locateItem(item, options);
    live = await remote.get();
    const subject = subjectOf(item, remote, live, options);
    return await review(subject, await guardSecretValues(subject, propose), options);
  } catch (failure) {
    if (!(failure instanceof Refusal || failure instanceof Unsendable)) throw failure;
    if (failure instanceof Refusal && failure.isRace && racesLeft > 0) return planItem(item, options, racesLeft - 1);
    const findings =
      failure instanceof Refusal ? refusalFindings(failure, item, live, options.packs) : [failure.finding];
    return {
      item,
      failure,
      report: { type: 'object', id: item.document.id, state: 'refused', object: remote?.ref, findings },
    };
  }
}

export function refusalFindings(
  refusal: Refusal,
  item: Item,
  live: ValueMap | undefined,
  packs: readonly Pack[],
): Finding[] {
  const errors = explainRefusal(refusal, item.object, scrubberFor([item.object, live], packs));
  const wasMerged = live && !item.document.base && refusal.status === 422;
  return wasMerged ? [...errors, ...noteMergedFields(errors, item.object, live)] : errors;
}

function subjectOf(
  item: Item,
  remote: RemoteObject,
  live: ValueMap | undefined,
  { packs, definitionOf }: PlanOptions,
): Subject {
  const receipt = live && item.document.receipts?.find(({ uid }) => uid === uidOf(live));
  const known = !!live && !!receipt && receipt.digest === contentDigest(remote.connection.server, live, packs);
  const payload = buildPayload(item.object, remote.ref);
  return { item, remote, live, receipt, known, payload, packs, definition: () => definitionOf(item) };
}

/** A decision counts only if the document, the live content and the questions are those that it was made on. */
async function review(subject: Subject, proposal: Proposal, { preview, reveal }: PlanOptions): Promise<Plan> {
  const { item, remote, live, packs } = subject;
  const { id, decision } = item.document;
  const { doubts } = proposal;
  const confirmation = confirmationOf(subject, doubts);
  const confirmed = decision?.confirmation === confirmation;
  const theirs = new Set(decision?.theirs);
  const chosenIds = { kept: new Set(decision?.remove), clash: theirs, emptied: theirs, conflict: null, unseen: null };
  const chosen = confirmed ? doubts.filter((doubt) => chosenIds[doubt.reason]?.has(doubt.id)) : [];
  const outcome = chosen.length > 0 ? await proposal.decide(chosen) : proposal;

  const matters = doubts.length > 0 || actionOf(live, proposal.dryRun.object) !== 'none';
  const concerns = matters ? [...(decision && !confirmed ? (['outdated'] as const) : []), ...proposal.concerns] : [];
  const asks = concerns.length + doubts.length > 0;
  const ready = confirmed || !asks;
  const { object: result, warnings } = outcome.dryRun;
  const action = actionOf(live, result);
  const report: ObjectReport = {
    type: 'object',
    id,
    state: ready ? 'ready' : 'undecided',
    object: remote.ref,
    action,
    findings: [
      ...explainWarnings(warnings, item.object, scrubberFor([item.object, live], packs)),
      ...proposal.notes,
      ...noteDeletion(live),
      ...(action === 'none' ? [] : noteReconciler(live)),
    ],
    questions: asks ? { object: concerns, fields: questionsOf(doubts, subject, reveal) } : undefined,
    diff: preview || asks ? diffOf(subject, result, reveal) : undefined,
    confirmation,
  };
  return { item, report, approved: ready ? { subject, outcome } : undefined };
}

/** The content digest leaves out scaling and others' labels, so the live value of each question counts too. */
function confirmationOf({ remote, live, payload, packs }: Subject, doubts: readonly Doubt[]): string {
  const { server } = remote.connection;
  const shown = live && doubts.length > 0 ? withoutSecretValues(live, packs) : undefined;
  const asked = doubts.map(({ reason, id, managers, livePath }) =>
    digestOf([reason, id, managers.toSorted(), (livePath && valueAt(shown, livePath)) ?? null]),
  );
  // The server lists conflicts in no fixed order.
  return digestOf([server, payload, live ? contentDigest(server, live, packs) : null, asked.sort()]);
}

function noteDeletion(live: ValueMap | undefined): Finding[] {
  if (!valueAt(live, ['metadata', 'deletionTimestamp'])) return [];
  const message = 'This object is being deleted, and applying does not stop that. Apply again once it is gone.';
  return [clusterFinding('warning', 'being-deleted', [], message)];
}
