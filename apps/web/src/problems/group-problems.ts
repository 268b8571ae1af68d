import type { TargetReport } from '@formwork/repository';
import { groupBy, type LocatedFinding, type Severity } from '@formwork/schemas';
import { getDocument, getFile } from '../workspace/store.ts';

export interface Problem {
  readonly documentId: string;
  readonly finding: LocatedFinding;
}

/** Its first problem stands for the others. */
export interface ProblemGroup {
  readonly key: string;
  readonly problems: readonly Problem[];
}

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

/** Repeats differ only in the names that they quote and in the targets that they end with. */
function likenessOf({ severity, code, message, targets }: LocatedFinding): string {
  const own = targets ? message.replace(/ \(Targets?: .*\)$/, '') : message;
  return `${severity} ${code} ${own.replace(/"[^"]*"/g, '')}`;
}

/** Three problems fold. Two fold only if they are the same message in different documents. */
function isWorthFolding([first, second, third]: readonly Problem[]): boolean {
  if (!first || !second) return false;
  return !!third || (first.documentId !== second.documentId && first.finding.message === second.finding.message);
}

/** The gravest come first and, among them, the selected document's. */
export function groupProblems(problems: readonly Problem[], selectedId: string | undefined): ProblemGroup[] {
  const rank = ({ documentId, finding }: Problem): number =>
    2 * SEVERITIES.indexOf(finding.severity) + Number(documentId !== selectedId);
  const sorted = problems.toSorted((a, b) => rank(a) - rank(b));
  const alike = groupBy(sorted, ({ finding }) => [likenessOf(finding)]);
  return sorted.flatMap((problem, place) => {
    const key = likenessOf(problem.finding);
    const group = alike.get(key) ?? [];
    if (!isWorthFolding(group)) return [{ key: String(place), problems: [problem] }];
    return group[0] === problem ? [{ key, problems: group }] : [];
  });
}

/** A finding on a built object names its targets, and any other goes by its file. All those on the deployer count. */
export function inTarget(problems: readonly Problem[], { id, files, deployer }: TargetReport): Problem[] {
  const read = new Set(files);
  return problems.filter(({ documentId, finding }) => {
    const document = getDocument(documentId);
    const name = getFile(document?.fileId)?.name ?? '';
    const isDeployer = deployer?.file === name && deployer.index === document?.index;
    return isDeployer || (finding.targets?.includes(id) ?? read.has(name));
  });
}
