import type { FieldQuestion } from '@formwork/api/contract/apply';
import type { Objection, Row, Run } from './store.ts';

/** An empty Secret is objected to only when it is new. For one that exists, the server asks about each value. */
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

/** A yes to the whole run does not answer these: the user must pick one of the two values. */
export function needsChoice({ reason }: FieldQuestion): boolean {
  return reason === 'clash' || reason === 'emptied';
}

export function hasOpenChoice({ report, answers }: Row): boolean {
  return report?.questions?.fields.some((field) => needsChoice(field) && !answers.has(field.id)) ?? false;
}
