import { type Finding, groupBy, indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
import { type Checks, createNameCheck, type Entry } from '@formwork/schemas/validation';
import { folderOf } from '../file-paths.ts';
import { createNearest } from '../targets/nearest.ts';
import { excuse } from './judge-object.ts';

/** The findings across the objects of one target, a list for each entry. */
export function judgeTogether(entries: readonly Entry[], checks: Checks): Finding[][] {
  const workspace = indexResources(entries.flatMap(({ resource }) => resource ?? []));
  const checkName = createNameCheck(checks.catalog);
  return entries.map((entry) =>
    excuse([...(entry.resource ? checks.across(entry.resource, workspace) : []), ...checkName(entry)], entry.value),
  );
}

/**
 * The same for loose manifests, whose folders may be different environments. The nearest object of a name wins,
 * and two of a name clash only in one folder, or in files that were named together. A file's entries adjoin.
 */
export function judgeLoose(
  entries: readonly Entry[],
  checks: Checks,
  wasFound: (file: string) => boolean,
): Finding[][] {
  const files = new Map<Resource, string>();
  for (const { resource, fileName } of entries) if (resource) files.set(resource, fileName);
  const shared = indexResources([...files.keys()]);
  const nearest = createNearest(shared.all, (resource) => files.get(resource) ?? '');
  const nameChecks = new Map<string | undefined, ReturnType<typeof createNameCheck>>();
  let isAmbiguous = false;

  function seenFrom(file: string): ResourceIndex {
    const find: ResourceIndex['find'] = (kind, name, namespace) => {
      const found = nearest(file, kind, name, namespace);
      isAmbiguous ||= found.length > 1;
      return found[0];
    };
    return { ...shared, find };
  }

  // One index for each file, since rules keep what they work out by it.
  return [...groupBy(entries, ({ fileName }) => [fileName])].flatMap(([file, own]) => {
    const workspace = seenFrom(file);
    const scope = wasFound(file) ? folderOf(file) : undefined;
    const checkName = nameChecks.get(scope) ?? createNameCheck(checks.catalog);
    nameChecks.set(scope, checkName);
    return own.map((entry) => {
      isAmbiguous = false;
      const across = entry.resource ? checks.across(entry.resource, workspace) : [];
      return excuse([...(isAmbiguous ? across.map(atMostWarning) : across), ...checkName(entry)], entry.value);
    });
  });
}

export function atMostWarning(finding: Finding): Finding {
  return finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding;
}
