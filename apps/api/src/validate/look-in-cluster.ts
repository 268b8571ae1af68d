import { stringAt } from '@formwork/document';
import { apiVersionOf, type DocumentReport, type ReferenceTarget, withClusterAnswer } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from '../cluster/connection.ts';
import { listPage } from '../cluster/list-page.ts';
import { resourcePath } from '../cluster/resource-path.ts';

/** Undefined where the cluster will not say, as when the user may not list this kind. */
async function namesOf(
  cluster: Connection,
  target: ReferenceTarget,
  namespace: string,
): Promise<Set<string | undefined> | undefined> {
  const names = new Set<string | undefined>();
  try {
    const served = await cluster.resolve(apiVersionOf(target), target.kind);
    if (!served) return undefined;
    let next: string | undefined;
    do {
      const page = await listPage(cluster, resourcePath(served, namespace), next);
      for (const item of page.items) names.add(stringAt(item, ['metadata', 'name']));
      next = page.next;
    } while (next);
    return names;
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

/** Drops the findings about objects that the files lack and the context's cluster has. */
export async function lookInCluster(
  reports: readonly DocumentReport[],
  cluster: Connection,
): Promise<DocumentReport[]> {
  const namespaceOf = (target: ReferenceTarget): string =>
    target.namespace ?? target.usualNamespace ?? cluster.namespace;
  const listOf = (target: ReferenceTarget): string => `${apiVersionOf(target)} ${target.kind} ${namespaceOf(target)}`;
  const lists = new Map<string, Set<string | undefined> | undefined>();
  for (const { target } of reports.flatMap(({ findings }) => findings.flatMap(({ absent }) => absent ?? []))) {
    if (!lists.has(listOf(target))) lists.set(listOf(target), await namesOf(cluster, target, namespaceOf(target)));
  }
  return reports.map((report) => ({
    ...report,
    findings: report.findings.flatMap((finding) => {
      const { absent } = finding;
      const names = absent && lists.get(listOf(absent.target));
      return absent && names ? withClusterAnswer(finding, names.has(absent.name)) : finding;
    }),
  }));
}
