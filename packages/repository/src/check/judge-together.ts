import { type Finding, indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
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
 * and two of a name clash only in one folder, or in files that were named together.
 */
export function judgeLoose(
  entries: readonly Entry[],
  checks: Checks,
  wasFound: (file: string) => boolean,
): Finding[][] {
  const resources = new Map(
    entries.flatMap((entry) => (entry.resource ? [[entry, { ...entry.resource, file: entry.fileName }]] : [])),
  );
  const shared = indexResources([...resources.values()]);
  const nearest = createNearest([...resources.values()]);
  const nameChecks = new Map<string | undefined, ReturnType<typeof createNameCheck>>();

  function checkAcross(resource: Resource, file: string): Finding[] {
    let isAmbiguous = false;
    const find: ResourceIndex['find'] = (kind, name, namespace) => {
      const found = nearest(file, kind, name, namespace);
      isAmbiguous ||= found.length > 1;
      return found[0];
    };
    const findings = checks.across(resource, { ...shared, find });
    return isAmbiguous ? findings.map(atMostWarning) : findings;
  }

  return entries.map((entry) => {
    const resource = resources.get(entry);
    const scope = wasFound(entry.fileName) ? folderOf(entry.fileName) : undefined;
    const checkName = nameChecks.get(scope) ?? createNameCheck(checks.catalog);
    nameChecks.set(scope, checkName);
    return excuse([...(resource ? checkAcross(resource, entry.fileName) : []), ...checkName(entry)], entry.value);
  });
}

export function atMostWarning(finding: Finding): Finding {
  return finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding;
}
