import type { ObjectRef, OpenResponse } from '@formwork/api/contract/apply';
import { kindKeyOf, sameKind, someOf } from '@formwork/schemas';
import { request } from '../../api/request.ts';
import { useSession } from '../../api/session.ts';
import { notify, notifyFailure } from '../../ui/notices.ts';
import { addFiles, refreshDocumentText, textOfDocument } from '../../workspace/actions.ts';
import type { LiveOrigin, WorkspaceDocument } from '../../workspace/file.ts';
import { fileNameFor } from '../../workspace/names.ts';
import { getDocument, getFile, titleOf, useWorkspace } from '../../workspace/store.ts';
import { selectDocument } from '../../workspace/view.ts';
import { keepReceipts, objectKeyOf } from '../receipts.ts';
import { type OpenedDocument, openedDocument } from './opened-document.ts';

const MOST_CLASHES_NAMED = 3;

/** Into a new file, so that the user's own file for the object is never overwritten. One that is open is refreshed. */
export async function openObject(context: string, object: ObjectRef): Promise<void> {
  const already = findOpened(context, object);
  if (already) {
    selectDocument(already.document.id);
    return refresh(already, context);
  }
  const answer = await request('POST cluster/open', { body: { context, object } });
  const text = answer.base.yaml;
  const document = addFiles([{ name: fileNameFor(text), text, live: originOf(answer, context) }])[0]?.documents[0];
  if (document) keepReceipt(answer, context, object, document);
}

/** Brings what changed in the cluster into an opened document, and keeps the edits that are not applied yet. */
export function refreshDocument(documentId: string, context: string): void {
  const opened = openedAs(documentId);
  if (opened) refresh(opened, context).catch(tellOfFailure);
}

export function openedAs(documentId: string): OpenedDocument | undefined {
  const opened = openedDocument(getFile(getDocument(documentId)?.fileId));
  return opened?.document.id === documentId ? opened : undefined;
}

/** Two contexts may lead to one cluster. A document that was renamed is a copy, and no longer that object. */
function findOpened(context: string, { apiVersion, kind, name, namespace }: ObjectRef): OpenedDocument | undefined {
  const server = useSession.getState().session?.contexts.find((each) => each.name === context)?.server;
  const isWanted = (named: { name?: string; namespace?: string } | undefined): boolean =>
    named?.name === name && (named.namespace ?? namespace) === namespace;
  return useWorkspace
    .getState()
    .files.filter(({ live }) => live && (live.context === context || live.cluster === server))
    .flatMap((file) => openedDocument(file) ?? [])
    .find(
      ({ object, document }) =>
        sameKind(kindKeyOf(object.apiVersion, object.kind), kindKeyOf(apiVersion, kind)) &&
        isWanted(object) &&
        isWanted(document.identity),
    );
}

async function refresh({ document, origin, object }: OpenedDocument, context: string, discard = false): Promise<void> {
  const { id } = document;
  const title = titleOf(document);
  const offerToDiscard = (message: string): void => {
    const run = (): void => {
      const now = openedAs(id);
      if (now) refresh(now, context, true).catch(tellOfFailure);
    };
    notify({ tone: 'info', title: `${title} was not refreshed`, message, action: { label: 'Discard my edits', run } });
  };
  if (document.broken && !discard) return offerToDiscard('Its YAML cannot be read, so your edits cannot be kept.');

  const before = textOfDocument(id);
  const edit = discard ? undefined : { base: origin.text, yaml: before };
  const answer = await request('POST cluster/open', { body: { context, object, refresh: edit } });
  if (textOfDocument(id) !== before) throw new Error('Its text changed while the cluster answered. Try again.');
  const { yaml, clashes } = answer.refreshed ?? { yaml: answer.base.yaml, clashes: [] };
  if (clashes.length > 0) {
    const fields = someOf(clashes, MOST_CLASHES_NAMED);
    return offerToDiscard(`You and someone else both changed ${fields}. Apply asks which value to keep.`);
  }
  if (!refreshDocumentText(id, yaml, originOf(answer, context))) return;
  keepReceipt(answer, context, object, document);
  notify({ tone: 'success', title: yaml === before ? `${title} is up to date` : `${title} was refreshed` });
}

function tellOfFailure(error: unknown): void {
  notifyFailure('It was not refreshed', error);
}

function originOf({ base }: OpenResponse, context: string): LiveOrigin {
  return { context, cluster: base.cluster, uid: base.uid, text: base.yaml };
}

function keepReceipt({ receipt }: OpenResponse, context: string, object: ObjectRef, document: WorkspaceDocument): void {
  if (document.identity?.name !== object.name) return;
  keepReceipts([{ objectKey: objectKeyOf(context, document), fileId: document.fileId, object, receipt }]);
}
