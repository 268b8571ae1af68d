import type { BuiltObject, TargetReport, ValuesSite } from '@formwork/repository';
import { create } from 'zustand';
import { getEngine } from './engine.ts';

interface Targets {
  /** By name, with the loose manifests last. The list and each target keep their identity while they say the same. */
  readonly targets: readonly TargetReport[];
  /** The id of the target that the user works on. It is built first. */
  readonly picked?: string;
  /** The picked target's objects, as of its last build. Absent until they are known, and while it has no output. */
  readonly objects?: readonly BuiltObject[];
  /** For the documents that hold a chart's values, by id. */
  readonly valuesSites: ReadonlyMap<string, ValuesSite>;
}

/** `keepValidated` fills it. */
export const useTargets = create<Targets>(() => ({ targets: [], valuesSites: new Map() }));

export function pickTarget(picked: string | undefined): void {
  if (picked !== useTargets.getState().picked) useTargets.setState({ picked, objects: undefined });
}

/** Any target's objects, as of its last build. Undefined when it has no output. */
export function readObjectsOf(targetId: string): Promise<BuiltObject[] | undefined> {
  return getEngine().objectsOf(targetId);
}
