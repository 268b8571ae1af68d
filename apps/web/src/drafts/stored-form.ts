import { parseFile } from '@formwork/document';
import { type Database, NO_PROJECT, type StoredDraft } from '../storage/database.ts';
import { createFile, isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import type { Project } from './project.ts';
import { withholdSecrets } from './withhold-secrets.ts';

/** Where a draft is filed. */
export type Filing = Pick<StoredDraft, 'project' | 'order'>;

export function toStored(file: WorkspaceFile, { project, order }: Filing): StoredDraft {
  const { id, name, parsed, disk, live } = file;
  return {
    project,
    id,
    name,
    order,
    text: withholdSecrets(parsed, disk),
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

function opens({ paths = [] }: Project, file: string): boolean {
  return paths.some((path) => file === path || (file.startsWith(path) && /[/\\]/.test(file.charAt(path.length))));
}

/** `isTaken` when it has just joined the project. Its text may then hold Secret values that are stored no longer. */
type ReadDraft = StoredDraft & { readonly isTaken?: boolean };

/**
 * A project's drafts, in order. It takes over those that have no project, except for edits to files that it does not
 * open: these wait for their folder, and show meanwhile wherever no path is opened.
 */
export async function readDrafts(database: Database, project: Project): Promise<ReadDraft[]> {
  const { store, done } = database.transaction('drafts', 'readwrite');
  const read = (key: string): Promise<StoredDraft[]> => store.getAll(IDBKeyRange.bound([key], [key, []]));
  const take = async (): Promise<ReadDraft[]> => {
    const drafts: ReadDraft[] = await read(project.key);
    for (const draft of project.key === NO_PROJECT ? [] : await read(NO_PROJECT)) {
      if (drafts.some(({ id }) => id === draft.id)) continue;
      if (!draft.disk || opens(project, draft.disk.path)) {
        // Storing it anew withholds whatever an earlier release let through.
        const taken = toStored(fromStored(draft), { project: project.key, order: draft.order });
        await Promise.all([store.delete([NO_PROJECT, draft.id]), store.put(taken)]);
        drafts.push({ ...draft, project: project.key, isTaken: true });
      } else if (project.paths?.length === 0) drafts.push(draft);
    }
    return drafts.sort((a, b) => a.order - b.order);
  };
  const [drafts] = await Promise.all([take(), done]);
  return drafts;
}
