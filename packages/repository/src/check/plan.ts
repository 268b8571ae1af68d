import type { Build } from '../builds/create-build-queue.ts';
import type { Layout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import { isAboutWhatIsWritten } from './judge-part.ts';
import type { Placed } from './placed.ts';
import { isTemplate } from './templates.ts';

/** A target with its last build. */
export interface Plan {
  readonly target: Target;
  readonly build: Build | undefined;
  readonly isCurrent: boolean;
}

export interface TargetReport extends Target {
  /** While it is `rebuilding`, its findings and objects are those of its last build. Plain manifests are always `built`. */
  readonly state: 'building' | 'built' | 'rebuilding' | 'not-built';
  /** Why it is not built. */
  readonly reason?: string;
}

export function reportOnTarget({ target, build, isCurrent }: Plan, placed: readonly Placed[]): TargetReport {
  if (!isCurrent) return { ...target, state: build ? 'rebuilding' : 'building' };
  if (!target.recipe || build?.output) return { ...target, state: 'built' };
  return { ...target, state: 'not-built', reason: placed[0]?.finding.message };
}

/** The files whose present text went into a kustomize build. */
export function builtFiles(plans: readonly Plan[], { files }: Layout): Set<string> {
  const inputs = plans.flatMap(({ target, build }) =>
    target.type === 'kustomization' && build?.output ? [...build.inputs] : [],
  );
  return new Set(inputs.flatMap(([name, parsed]) => (files.get(name)?.parsed === parsed ? name : [])));
}

/** A target's findings that still stand. `faulty` are the files with an error as they are written. */
export function standing(
  placed: readonly Placed[],
  { target, build, isCurrent }: Plan,
  faulty: ReadonlySet<string>,
  layout: Layout,
): readonly Placed[] {
  const { files } = layout;
  if (!build?.output) {
    // Some other tool makes a kustomization of it, as from a scaffold.
    const own = target.type === 'kustomization' && !target.deployer && layout.kustomizations.get(target.folder)?.file;
    const isScaffold = own && isTemplate(own, layout);
    // The error in the file says it better, and once is enough.
    const isExplained = isScaffold || target.files.some((name) => faulty.has(name));
    return placed.map((one) =>
      isExplained && (one.finding.code === 'build-failed' || one.finding.code === 'not-built')
        ? { ...one, finding: { ...one.finding, severity: 'info' } }
        : one,
    );
  }
  if (isCurrent || target.type === 'chart') return placed;
  // Until the next build, a file that was edited is judged as it is written.
  return placed.filter(({ file, index, finding }) => {
    const before = build.inputs.get(file);
    return (
      !before ||
      before === files.get(file)?.parsed ||
      !isAboutWhatIsWritten(finding, before.documents[index]?.content.value)
    );
  });
}
