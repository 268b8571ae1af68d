import type { Objection, Row, Run } from './store.ts';

/** An empty Secret matters only when it is new: one that exists may be filled by others. */
export function objectionsOf({ objections, report }: Row): Objection[] {
  if (report?.state === 'applied') return [];
  const isNew = report?.action === 'create' || report?.state === 'deferred';
  return objections.filter(({ kind }) => kind !== 'empty-secret' || isNew);
}

export function isBlocked(row: Row): boolean {
  return row.objections.some(({ kind }) => kind === 'block');
}

export function isRefused(row: Row): boolean {
  return isBlocked(row) || row.report?.state === 'refused';
}

export function isApplied(row: Row): boolean {
  return row.report?.state === 'applied';
}

export function needsDecision(row: Row, { waived }: Pick<Run, 'waived'>): boolean {
  return !isRefused(row) && (row.report?.state === 'undecided' || (!waived && objectionsOf(row).length > 0));
}

export function hasOpenClash({ report, answers }: Row): boolean {
  return report?.questions?.fields.some(({ reason, id }) => reason === 'clash' && !answers.has(id)) ?? false;
}
