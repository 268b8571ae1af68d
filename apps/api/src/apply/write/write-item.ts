import type { ValueMap } from '@formwork/document';
import { ApiError } from '../../api-error.ts';
import type { ObjectReport } from '../../contract/apply.ts';
import { APPLY_MANAGER } from '../fields/managed-fields.ts';
import { MAX_RACES, type Plan, type PlanOptions, planItem, refusalFindings } from '../plan/plan-item.ts';
import { receiptFor } from '../plan/receipt.ts';
import { actionOf, replacedVersion } from '../report/describe-change.ts';
import { explainWarnings } from '../report/explain-refusal.ts';
import { scrubberFor } from '../report/hide-secrets.ts';
import { clusterFinding, Refusal } from '../report/refusal.ts';

export interface WriteOptions extends PlanOptions {
  /** Called once for each write that was sent, with how it ended. */
  audit(report: ObjectReport): Promise<void>;
}

/** Carries out a plan. If the object has changed meanwhile it is planned again, which may bring a question. */
export async function writeItem(plan: Plan, options: WriteOptions, racesLeft = MAX_RACES): Promise<ObjectReport> {
  const { item, approved } = plan;
  if (!approved) return plan.report;
  const { subject, outcome } = approved;
  const { live, packs } = subject;
  const { id, object, action, findings } = plan.report;
  const isEdit = outcome.edited !== undefined;
  const stem = { type: 'object', id, object, action } as const;

  const applied = (result: ValueMap, warnings: readonly string[]): ObjectReport => {
    const done = actionOf(live, result);
    const { edited } = outcome;
    const later = warnings.filter((warning) => !outcome.dryRun.warnings.includes(warning));
    // After an edit the object may hold changes by others that the user has not seen.
    const seen = !edited || subject.known;
    return {
      ...stem,
      state: 'applied',
      action: done,
      findings: [...findings, ...explainWarnings(later, item.object, scrubberFor([item.object, live], packs))],
      receipt: seen
        ? receiptFor(
            options.connection.server,
            result,
            (field) => !!edited || field.managersWithin.has(APPLY_MANAGER),
            packs,
          )
        : undefined,
      replaced: live && done === 'change' ? replacedVersion(live, result, isEdit) : undefined,
      edited,
    };
  };
  if (!outcome.write) return applied(live ?? outcome.dryRun.object, []);

  let report: ObjectReport;
  try {
    const answer = await outcome.write('real');
    report = applied(answer.object, answer.warnings);
  } catch (error) {
    if (error instanceof Refusal && error.isRace && racesLeft > 0) {
      const again = await planItem(item, options).catch((failure: unknown) => unanswered(plan, failure));
      return writeItem(again, options, racesLeft - 1);
    }
    if (!(error instanceof Refusal || error instanceof ApiError)) throw error;
    const turnedAway = error instanceof Refusal ? error.isFinal : error.code.startsWith('credentials');
    report = {
      ...stem,
      state: turnedAway ? 'refused' : 'uncertain',
      findings:
        error instanceof Refusal
          ? refusalFindings(error, item, live, packs)
          : [clusterFinding('error', error.code, [], error.message)],
      replaced:
        live && action === 'change' && !turnedAway ? replacedVersion(live, outcome.dryRun.object, isEdit) : undefined,
    };
  }
  await options.audit(report);
  return report;
}

/** The write was refused as out of date and the second look got no answer, so nothing was written. */
function unanswered({ item, report }: Plan, failure: unknown): Plan {
  if (!(failure instanceof ApiError)) throw failure;
  return {
    item,
    report: { ...report, state: 'refused', findings: [clusterFinding('error', failure.code, [], failure.message)] },
  };
}
