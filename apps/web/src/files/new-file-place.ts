import { baseName, folderOf, foldersAbove, isKustomizationFile, joinPath, listingEdit } from '@formwork/repository';
import { editDocument } from '../workspace/actions.ts';
import { useDisk } from '../workspace/disk.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { unusedName } from '../workspace/names.ts';
import { currentLayout, roleOfDocument } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { saveInPlace } from './save.ts';

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** By the path of each one's folder on disk. */
function kustomizationsOnDisk(): Map<string, WorkspaceFile> {
  const { files } = useWorkspace.getState();
  return new Map(
    files.flatMap((file) =>
      file.disk && isKustomizationFile(file) ? [[folderOf(withSlashes(file.disk.path)), file] as const] : [],
    ),
  );
}

/** The opened folders and those of the kustomizations, with the one that the user last worked in. */
export function savingFolders(fileIds: readonly string[]): {
  folders: { value: string; label: string }[];
  suggested: string;
} {
  const { roots, lastSelected = '' } = useDisk.getState();
  const opened = roots.map(({ path }) => ({ value: withSlashes(path), label: path }));
  const inside = [...kustomizationsOnDisk()]
    .filter(([path]) => opened.some(({ value }) => path.startsWith(`${value}/`)))
    .filter(([path]) => !opened.some(({ value }) => path === value))
    .map(([value, { name }]) => ({ value, label: folderOf(name) }));
  // A name with folders in it already says where it goes.
  const isPlaced = fileIds.some((id) => getFile(id)?.name.includes('/'));
  const near = isPlaced ? [] : foldersAbove(withSlashes(lastSelected));
  const suggested = near.find((path) => inside.some(({ value }) => value === path)) ?? opened[0]?.value ?? '';
  return { folders: [...opened, ...inside], suggested };
}

/** The file's own name, or one like it where `folder` already has that. */
export function nameIn(folder: string, fileId: string): string {
  const paths = useWorkspace.getState().files.map(({ disk }) => withSlashes(disk?.path ?? ''));
  const taken = paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
  return unusedName(getFile(fileId)?.name ?? '', new Set(taken));
}

/** The kustomization beside `path`, if a file saved there is one for its resources and is not yet named. */
export function kustomizationFor(fileId: string, path: string): WorkspaceFile | undefined {
  const kustomization = kustomizationsOnDisk().get(folderOf(withSlashes(path)));
  const file = getFile(fileId);
  const first = file?.documents[0];
  if (kustomization?.documents[0]?.broken !== false || !file || !first) return undefined;
  const isNamed = currentLayout().uses.has(joinPath(folderOf(kustomization.name), baseName(path)));
  return !isNamed && ['manifest', 'encrypted'].includes(roleOfDocument(file, first)) ? kustomization : undefined;
}

/** Saves the kustomization too, unless that would also save other edits of it. */
export async function listInKustomization(fileId: string, path: string): Promise<void> {
  const kustomization = kustomizationFor(fileId, path);
  const document = kustomization?.documents[0];
  if (!kustomization || !document) return;
  const isListed = editDocument(document.id, [listingEdit(document.value, baseName(path))]);
  if (isListed && !isUnsaved(kustomization)) await saveInPlace(kustomization.id);
}
