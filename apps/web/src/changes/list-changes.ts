import { parseFile } from '@formwork/document';
import type { RepositoryFile } from '@formwork/repository';
import type { Revision } from '@formwork/repository/changes';
import { isUnsaved } from '../workspace/file.ts';
import { useWorkspace } from '../workspace/store.ts';
import { baselineOf, useChanges } from './store.ts';

export interface FileChange {
  readonly name: string;
  /** Absent for a file that is not open. */
  readonly fileId?: string;
  readonly status: 'added' | 'removed' | 'changed';
  readonly unsaved: boolean;
  /** Absent where the page does not have both, or does not know which values are secret. */
  readonly texts?: { readonly before: string; readonly after: string };
}

function isYaml(name: string): boolean {
  return /\.(ya?ml|json)$/i.test(name);
}

export function listFileChanges(): FileChange[] {
  const { changedIds, unopened } = useChanges.getState();
  const open = useWorkspace.getState().files.filter(({ id }) => changedIds.has(id));
  return [
    ...open.map((file): FileChange => {
      const before = baselineOf(file);
      return {
        name: file.name,
        fileId: file.id,
        status: before === null ? 'added' : 'changed',
        unsaved: !file.disk || isUnsaved(file),
        texts: { before: before ?? '', after: file.parsed.text },
      };
    }),
    ...unopened.map(
      ({ name, committed, deleted }): FileChange => ({
        name,
        status: deleted ? 'removed' : committed === null ? 'added' : 'changed',
        unsaved: false,
        texts: deleted && isYaml(name) ? { before: committed ?? '', after: '' } : undefined,
      }),
    ),
  ];
}

/** The repository at its baseline and as it is now. An object opened from a cluster is in neither. */
export function readRevisions(): [Revision, Revision] {
  const { changedIds, unopened } = useChanges.getState();
  const files = useWorkspace.getState().files.filter(({ disk, live }) => disk || !live);
  const changed = files.filter(({ id }) => changedIds.has(id));
  const before = files.flatMap((file): RepositoryFile[] => {
    if (!changedIds.has(file.id)) return [file];
    const text = baselineOf(file);
    return text === null ? [] : [{ name: file.name, parsed: parseFile(text) }];
  });
  const deleted = unopened.filter((file) => file.deleted && isYaml(file.name));
  return [
    {
      files: [...before, ...deleted.map(({ name, committed }) => ({ name, parsed: parseFile(committed ?? '') }))],
      // A new file is on disk, where Helm would find it, so it is emptied.
      overlay: [
        ...changed.map((file) => ({ name: file.name, text: baselineOf(file) ?? '' })),
        ...unopened.map(({ name, committed }) => ({ name, text: committed ?? '' })),
      ],
    },
    {
      files,
      overlay: files
        .filter((file) => !file.disk || isUnsaved(file))
        .map(({ name, parsed }) => ({ name, text: parsed.text })),
    },
  ];
}
