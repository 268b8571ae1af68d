import type { Content } from '@formwork/document';
import { type Finding, type LocatedFinding, withClusterAnswer } from '@formwork/schemas';
import { create } from 'zustand';
import { usePendingInput } from '../workspace/pending-input.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { askCluster, presenceOf } from './names-in-cluster.ts';
import { placeFinding } from './place-finding.ts';

type ByDocument = ReadonlyMap<string, readonly LocatedFinding[]>;

interface Findings {
  /** Holds only documents that have findings. A list keeps its identity while it says the same. */
  readonly byDocument: ByDocument;
  /** False while what is shown may be far from the whole: a file or a schema is new, or the worker is slow to answer. */
  readonly checked: boolean;
  /** Why validation is not running. */
  readonly failure?: string;
}

const NONE: readonly LocatedFinding[] = [];

export const useFindingsStore = create<Findings>(() => ({ byDocument: new Map(), checked: false }));

let offline: ByDocument = new Map();
const fromCluster = new Map<string, { content: Content; findings: readonly Finding[] }>();

export function useFindings(documentId: string): readonly LocatedFinding[] {
  return useFindingsStore((state) => state.byDocument.get(documentId) ?? NONE);
}

export function setOfflineFindings(byDocument: ByDocument): void {
  offline = byDocument;
  useFindingsStore.setState({ byDocument: merge(), failure: undefined });
}

/** What the cluster said of the document's present text. It goes when that text changes. */
export function setClusterFindings(documentId: string, findings: readonly Finding[]): void {
  const content = getDocument(documentId)?.content;
  if (content) fromCluster.set(documentId, { content, findings });
  refreshFindings();
}

export function refreshFindings(): void {
  useFindingsStore.setState({ byDocument: merge() });
}

const answers = new WeakMap<readonly LocatedFinding[], { said: string; findings: readonly LocatedFinding[] }>();

/** Has the cluster asked for what the files lack, and takes in what it has said so far. */
function answered(findings: readonly LocatedFinding[]): readonly LocatedFinding[] {
  askCluster(findings.flatMap(({ absent }) => absent ?? []));
  const presences = findings.map(({ absent }) => absent && presenceOf(absent));
  if (!presences.includes('present') && !presences.includes('absent')) return findings;
  const known = answers.get(findings);
  if (known?.said === String(presences)) return known.findings;
  const left = findings.flatMap((finding, place) => {
    const presence = presences[place];
    return presence === 'present' || presence === 'absent'
      ? withClusterAnswer(finding, presence === 'present')
      : finding;
  });
  answers.set(findings, { said: String(presences), findings: left });
  return left;
}

function merge(): ByDocument {
  const { documents } = useWorkspace.getState();
  const merged = new Map(
    [...offline].map(([id, findings]) => [id, answered(findings)] as const).filter(([, { length }]) => length > 0),
  );
  for (const [id, { content, findings }] of fromCluster) {
    if (documents.get(id)?.content !== content || findings.length === 0) fromCluster.delete(id);
    else merged.set(id, [...findings.flatMap((finding) => placed(id, finding)), ...(merged.get(id) ?? [])]);
  }
  for (const [id, inputs] of usePendingInput.getState().byDocument) {
    const findings = inputs.flatMap(({ path, message }) =>
      placed(id, { severity: 'error', source: 'yaml', code: 'pending-input', path, message }),
    );
    if (findings.length > 0) merged.set(id, [...findings, ...(merged.get(id) ?? [])]);
  }
  const previous = useFindingsStore.getState().byDocument;
  const isUnchanged = previous.size === merged.size && [...merged].every(([id, list]) => previous.get(id) === list);
  return isUnchanged ? previous : merged;
}

function placed(documentId: string, finding: Finding): LocatedFinding[] {
  const document = getDocument(documentId);
  const parsed = getFile(document?.fileId)?.parsed;
  return document && parsed ? [placeFinding(parsed, document.index, finding)] : [];
}
