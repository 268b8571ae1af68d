import type { ApplyDocument, ObjectReport } from '@formwork/api/contract/apply';
import type { Content, Path } from '@formwork/document';
import type { BuiltObject, TargetReport } from '@formwork/repository';
import { create } from 'zustand';
import type { Destination } from '../../api/session.ts';
import { notifyFailure } from '../../ui/notices.ts';
import type { WorkspaceFile } from '../../workspace/file.ts';

export type Mode = 'preview' | 'apply';

/** A reason to hold a document back that the server cannot see, such as a template's placeholder. */
export interface Objection {
  /** A `block` cannot be waived. */
  readonly kind: 'block' | 'placeholder' | 'empty-secret';
  readonly path: Path;
  readonly message: string;
}

/** A document as it was when the run began, and what became of it. */
export interface Row {
  readonly id: string;
  readonly fileId: string;
  readonly objectKey: string;
  readonly kind: string;
  readonly name: string;
  readonly content: Content;
  /** Set when a target built it, and no document holds it as it is. The row's id is then no document's. */
  readonly built?: BuiltObject;
  readonly sent: Pick<ApplyDocument, 'yaml' | 'base'>;
  readonly objections: readonly Objection[];
  readonly report?: ObjectReport;
  /** Answers by question id: true removes a kept field, or keeps the cluster's value. */
  readonly answers: ReadonlyMap<string, boolean>;
  /** What the user said yes to. It goes with every retry. */
  readonly confirmation?: string;
  readonly revealed?: boolean;
  /** Whether a later dry run found an uncertain write made. The row stays uncertain, so that a retry gets its receipt. */
  readonly found?: 'written' | 'unwritten';
}

export interface Run {
  readonly mode: Mode;
  readonly destination: Destination;
  /** Set when one resource is applied alone. */
  readonly only: string | undefined;
  /** In a folder: whose objects the rows are, and the files that it was built from. */
  readonly origin?: { readonly target: TargetReport; readonly files: readonly WorkspaceFile[] };
  /** Set when no target is picked, or the picked one lacks the resource: those that would do. */
  readonly choices?: readonly TargetReport[];
  readonly attempt: string;
  readonly rows: readonly Row[];
  readonly skipped: readonly { readonly id: string; readonly title: string; readonly reason: string }[];
  readonly phase: 'building' | 'checking' | 'writing' | 'waiting' | 'stopping' | 'done';
  /** The user has waived the objections that can be. */
  readonly waived: boolean;
  /** Why it ended early. */
  readonly failure?: string;
}

interface RunState {
  readonly run?: Run;
  readonly shown: boolean;
  /** By document, what its last apply replaced. It may hold Secret values, so it lives in memory only. */
  readonly replaced: ReadonlyMap<string, { readonly context: string; readonly yaml: string }>;
}

export const useRun = create<RunState>(() => ({ shown: false, replaced: new Map() }));

/** For the objects that name none. A target's own wins over the top bar's. */
export function defaultNamespaceOf({ origin, destination }: Run): string {
  return origin?.target.namespace ?? destination.namespace;
}

export function isRunning(run: Run): boolean {
  return run.phase !== 'done';
}

export function showPanel(shown: boolean): void {
  useRun.setState({ shown });
}

export function requestRun(mode: Mode, only?: string): void {
  import('./start-run.ts')
    .then(({ startRun }) => startRun(mode, only))
    .catch((error: unknown) => notifyFailure(`The ${mode} stopped working`, error));
}

export function updateRun(change: Partial<Run>): void {
  useRun.setState(({ run }) => ({ run: run && { ...run, ...change } }));
}

export function updateRows(change: (row: Row) => Row): void {
  updateRun({ rows: useRun.getState().run?.rows.map(change) });
}
