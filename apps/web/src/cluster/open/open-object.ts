import type { ObjectRef, OpenRequest } from '@formwork/api/contract/apply';
import { request } from '../../api/request.ts';
import { addFiles } from '../../workspace/actions.ts';
import { fileNameFor } from '../../workspace/names.ts';
import { draftKeyOf, remember } from '../receipts.ts';
import { followLiveStatus } from '../status/store.ts';

/** Always into a new file, so that a draft of the same object is never overwritten. */
export async function openObject(context: string, object: ObjectRef): Promise<void> {
  const body: OpenRequest = { context, object };
  const { base, receipt } = await request('POST cluster/open', { body });
  const { yaml: text, cluster, uid } = base;
  const [file] = addFiles([{ name: fileNameFor(text), text, live: { context, cluster, uid, text } }]);
  const document = file?.documents[0];
  if (!document) return;
  remember([{ draftKey: draftKeyOf(context, document), fileId: document.fileId, object, receipt }]);
  followLiveStatus();
}
