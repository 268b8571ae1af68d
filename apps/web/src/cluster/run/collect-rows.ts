import { mapAt, stringAt } from '@formwork/document';
import { whyNotApplied } from '@formwork/repository';
import { useCatalog } from '../../catalog/definitions.ts';
import { textOfDocument } from '../../workspace/actions.ts';
import type { WorkspaceDocument, WorkspaceFile } from '../../workspace/file.ts';
import { getPendingInput } from '../../workspace/pending-input.ts';
import { findPlaceholders } from '../../workspace/placeholders.ts';
import { roleOfDocument } from '../../workspace/roles.ts';
import { titleOf, useWorkspace } from '../../workspace/store.ts';
import { lacksSecretValues, withheldPaths } from '../../workspace/withheld.ts';
import { openedDocument } from '../open/opened-document.ts';
import { objectKeyOf } from '../receipts.ts';
import type { Objection, Row, Run } from './store.ts';

export type Collected = Pick<Run, 'rows' | 'skipped'>;

/** Freezes the workspace's documents, or one of them, for a run. */
export function collectRows(context: string, only: string | undefined): Collected {
  const { catalog } = useCatalog.getState();
  const rows: Row[] = [];
  const skipped: Run['skipped'][number][] = [];
  for (const file of useWorkspace.getState().files) {
    for (const document of file.documents.filter(({ id }) => only === undefined || id === only)) {
      const reason = whyNotApplied(roleOfDocument(file, document, catalog));
      if (reason) skipped.push({ id: document.id, title: titleOf(document), reason });
      else rows.push(rowOfDocument(context, file, document));
    }
  }
  return { rows, skipped };
}

export function rowOfDocument(context: string, file: WorkspaceFile, document: WorkspaceDocument): Row {
  const { id, identity, content } = document;
  const opened = openedDocument(file);
  const objections = objectionsTo(file, document);
  return {
    id,
    fileId: file.id,
    objectKey: objectKeyOf(context, document),
    kind: identity?.kind ?? '',
    name: identity ? (identity.name ?? '(no name)') : file.name,
    content,
    sent: { yaml: textOfDocument(id), base: opened?.document.id === id ? opened.base : undefined },
    objections: objections.length > 0 ? objections : emptyValuesOf(document),
    answers: new Map(),
  };
}

export function objectionsTo(file: WorkspaceFile, document: WorkspaceDocument): Objection[] {
  const [problem] = document.content.problems;
  if (problem) return [{ kind: 'block', path: [], message: `Its YAML cannot be read. ${problem.message}` }];
  const pending = getPendingInput(document.id);
  if (pending.length > 0) return pending.map(({ path, message }) => ({ kind: 'block', path, message }));
  if (lacksSecretValues(file, document)) {
    const advice = file.live
      ? 'Enter it again, or refresh the object from the cluster. Removing it here removes it there.'
      : 'Enter it again, or remove it.';
    const message = `This Secret value was not kept in the draft. ${advice}`;
    return withheldPaths(document.value).map((path) => ({ kind: 'block', path, message }));
  }
  return findPlaceholders(file.parsed, document.index).map(
    ({ path, request }): Objection => ({
      kind: 'placeholder',
      path,
      message: `Still a placeholder${request && `: ${request}`}`,
    }),
  );
}

export function emptyValuesOf({ identity, value }: Pick<WorkspaceDocument, 'identity' | 'value'>): Objection[] {
  // The cluster fills a service account's token in.
  const filledLater = stringAt(value, ['type']) === 'kubernetes.io/service-account-token';
  if (identity?.group !== '' || identity.kind !== 'Secret' || filledLater) return [];
  const entries = ['data', 'stringData'].flatMap((field) =>
    Object.entries(mapAt(value, [field])).map(([key, text]) => ({ path: [field, key], empty: text === '' })),
  );
  if (entries.length === 0)
    return [{ kind: 'empty-secret', path: [], message: 'This Secret would be created with no keys.' }];
  return entries
    .filter(({ empty }) => empty)
    .map(({ path }) => ({ kind: 'empty-secret', path, message: 'This key would be created with an empty value.' }));
}
