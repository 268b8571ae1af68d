import { parseFile } from '@formwork/document';
import type { StoredDraft } from '../storage/database.ts';
import { createFile, isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { withholdSecrets } from './withhold-secrets.ts';

export function toStored(file: WorkspaceFile, order: number): StoredDraft {
  const { id, name, parsed, disk, live } = file;
  return {
    id,
    name,
    order,
    text: withholdSecrets(parsed),
    disk: disk && { path: disk.path, version: disk.version, edited: isUnsaved(file) },
    live: live && {
      context: live.context,
      cluster: live.cluster,
      uid: live.uid,
      text: withholdSecrets(parseFile(live.text, parsed)),
    },
  };
}

export function fromStored({ id, name, text, disk, live }: StoredDraft): WorkspaceFile {
  const origin = disk && { path: disk.path, version: disk.version, savedText: disk.edited ? undefined : text };
  return createFile(name, text, { disk: origin, live }, id);
}
