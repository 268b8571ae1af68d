import { type BuiltObject, LOOSE_MANIFESTS, type TargetReport, type ValuesSite } from '@formwork/repository';
import type { KindKey } from '@formwork/schemas';
import { create } from 'zustand';
import type { WorkspaceFile } from '../workspace/file.ts';
import { getEngine } from './engine.ts';

interface Targets {
  /** By name, with the loose manifests last. The list and each target keep their identity while they say the same. */
  readonly targets: readonly TargetReport[];
  /** The id of the target that the user works on. It is built first. */
  readonly picked?: string;
  /** The picked target's objects, as of its last build. Absent until they are known, and while it has no output. */
  readonly objects?: readonly BuiltObject[];
  /** The kinds of what the charts render. */
  readonly renderedKinds: readonly KindKey[];
  /** The workspace's files that all this was worked out from. */
  readonly checkedFiles?: readonly WorkspaceFile[];
  /** For the documents that hold a chart's values, by id. */
  readonly valuesSites: ReadonlyMap<string, ValuesSite>;
}

/** `keepValidated` fills it. */
export const useTargets = create<Targets>(() => ({ targets: [], renderedKinds: [], valuesSites: new Map() }));

export function pickTarget(picked: string | undefined): void {
  if (picked !== useTargets.getState().picked) useTargets.setState({ picked, objects: undefined });
}

export function pickedTarget({ targets, picked }: Targets = useTargets.getState()): TargetReport | undefined {
  return picked === undefined ? undefined : targets.find(({ id }) => id === picked);
}

export function isBuilding({ state }: TargetReport): boolean {
  return state === 'building' || state === 'rebuilding';
}

/** Any target's objects, as of its last build. Undefined when it has no output. */
export function readObjectsOf(targetId: string): Promise<BuiltObject[] | undefined> {
  return getEngine().objectsOf(targetId);
}

/** False while all is loose manifests, where there is nothing to pick. */
export function useHasTargets(): boolean {
  return useTargets(({ targets }) => targets.some(({ id }) => id !== LOOSE_MANIFESTS));
}

export function whyNotBuilt({ reason }: TargetReport): string {
  return reason ?? 'Formwork builds only in a folder that it was started with, as in `formwork FOLDER`.';
}
