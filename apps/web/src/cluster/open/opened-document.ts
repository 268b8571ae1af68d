import type { LiveBase, ObjectRef } from '@formwork/api/contract/apply';
import { parseFile, toJson, type Value, withValueAt } from '@formwork/document';
import { apiVersionOf, identify, sameKind } from '@formwork/schemas';
import type { LiveOrigin, WorkspaceDocument, WorkspaceFile } from '../../workspace/file.ts';
import { withheldPaths } from '../../workspace/withheld.ts';

/** A document that came from "Open from cluster". */
export interface OpenedDocument {
  readonly document: WorkspaceDocument;
  readonly origin: LiveOrigin;
  /** What it was opened from, whatever it is called by now. */
  readonly object: ObjectRef;
  readonly base: LiveBase;
}

/** The file may have gained other documents. The one from the cluster has its name or, once renamed, its kind. */
export function openedDocument(file: WorkspaceFile | undefined): OpenedDocument | undefined {
  const origin = file?.live;
  const value = origin && parseFile(origin.text).documents[0]?.content.value;
  const opened = identify(value);
  if (!origin || !value || !opened) return undefined;
  const { kind, name = '', namespace } = opened;
  const ofKind = file.documents.filter(({ identity }) => identity && sameKind(identity, opened));
  const document = ofKind.find(({ identity }) => identity?.name === name) ?? ofKind[0];
  const yaml = toJson(withheldPaths(value).reduce<Value>((base, path) => withValueAt(base, path, null), value));
  const object = { apiVersion: apiVersionOf(opened), kind, name, namespace };
  return document && { document, origin, object, base: { cluster: origin.cluster, uid: origin.uid, yaml } };
}
