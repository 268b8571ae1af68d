import type { ObjectQuestion } from '@formwork/api/contract/apply';
import { counted } from '@formwork/schemas';
import { isApplied, isBlocked, isRefused, needsDecision } from '../run/row-state.ts';
import { isRunning, type Row, type Run } from '../run/store.ts';
import type { Tone } from '../status/store.ts';

export const CONCERNS: Readonly<Record<ObjectQuestion, string>> = {
  unknown:
    'An object of this name already exists, and you have not opened or applied it here. It may be someone else’s.',
  changed: 'It has changed in the cluster since you last saw it.',
  'name-taken': 'This name is taken. Applying changes that other object, not the one that you opened.',
  recreated: 'It was deleted and created again since you opened it. Your changes would go to the new object.',
  deleted: 'It was deleted since you opened it. Applying creates it again.',
  outdated: 'It changed again while you were deciding, so your answer was not used.',
};

const PLANNED = { create: 'Create', change: 'Change', none: 'No change' };
const DONE = { create: 'Created', change: 'Changed', none: 'Unchanged' };

export interface Verdict {
  readonly tone: Tone;
  readonly label: string;
}

export function verdictOf(row: Row, run: Run): Verdict {
  const { state, action = 'change' } = row.report ?? {};
  if (isRefused(row)) return { tone: 'error', label: isBlocked(row) ? 'Blocked' : 'Refused' };
  if (state === 'applied' || row.found === 'written')
    return { tone: action === 'none' ? 'neutral' : 'success', label: DONE[action] };
  if (row.found === 'unwritten') return { tone: 'unknown', label: 'Not applied' };
  if (state === 'uncertain') return { tone: 'warning', label: 'May be applied' };
  if (needsDecision(row, run)) return { tone: 'warning', label: 'Needs a decision' };
  if (state === 'writing') return { tone: 'unknown', label: 'Applying' };
  if (state === 'ready' && action === 'none') return { tone: 'neutral', label: PLANNED.none };
  if (run.mode === 'apply') return { tone: 'unknown', label: isRunning(run) ? 'Waiting' : 'Not applied' };
  if (!state) return { tone: 'unknown', label: isRunning(run) ? 'Checking' : 'Not checked' };
  if (state === 'deferred') return { tone: 'unknown', label: row.report?.action ? PLANNED[action] : 'Checked later' };
  return { tone: action === 'create' ? 'success' : 'warning', label: PLANNED[action] };
}

export function headlineOf(run: Run): string {
  const { rows, mode, phase } = run;
  const applied = rows.filter((row) => isApplied(row) || row.found === 'written').length;
  if (phase === 'building') return 'Waiting for the build';
  if (run.choices) return `Which target do you want to ${mode}?`;
  if (rows.length === 0) return 'Nothing to apply';
  if (phase === 'checking') return `Checking ${counted(rows.length, 'resource')}`;
  if (phase === 'waiting') return 'Waiting for the cluster to serve the new kinds';
  if (phase === 'stopping') return 'Checking what was applied';
  if (phase === 'writing') return `Applying ${Math.min(applied + 1, rows.length)} of ${rows.length}`;
  if (mode === 'preview') return `Preview of ${counted(rows.length, 'resource')}`;
  if (applied === rows.length) return `Applied ${counted(applied, 'resource')}`;
  if (applied > 0 || rows.some((row) => row.report?.state === 'uncertain'))
    return `Stopped after ${applied} of ${counted(rows.length, 'resource')}`;
  return 'Nothing was applied';
}

/** Such as "Create: 2 · No change: 1". */
export function verdictCountsOf(run: Run): string {
  const counts = new Map<string, number>();
  for (const { label } of run.rows.map((row) => verdictOf(row, run))) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].map(([label, count]) => `${label}: ${count}`).join(' · ');
}
