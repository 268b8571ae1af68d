import type { Content } from '@formwork/document';
import type { Finding, LocatedFinding } from '@formwork/schemas';
import { create } from 'zustand';
import { usePendingInput } from '../workspace/pending-input.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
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

function merge(): ByDocument {
  const { documents } = useWorkspace.getState();
  const merged = new Map(offline);
  for (const [id, { content, findings }] of fromCluster) {
    if (documents.get(id)?.content !== content || findings.length === 0) fromCluster.delete(id);
    else merged.set(id, [...findings.flatMap((finding) => placed(id, finding)), ...(offline.get(id) ?? [])]);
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
