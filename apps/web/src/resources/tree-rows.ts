import { baseName, folderOf, foldersAbove } from '@formwork/repository';
import type { Finding } from '@formwork/schemas';
import { type Counts, countFindings } from '../findings/finding-count.tsx';
import type { WorkspaceFile } from '../workspace/file.ts';
import { getDocument, getFile } from '../workspace/store.ts';

export interface TreeRow {
  readonly type: 'folder' | 'file' | 'document';
  /** A folder's is its path with a closing slash. */
  readonly id: string;
  readonly parentId?: string;
  readonly depth: number;
  /** For a folder. One that holds only another shares its row, as in `apps/base`. */
  readonly label?: string;
  readonly open?: boolean;
}

export interface Folder {
  readonly path: string;
  readonly folders: Folder[];
  readonly files: WorkspaceFile[];
}

/** Folders and files keep the workspace's order. */
export function buildTree(files: readonly WorkspaceFile[]): Folder {
  const root: Folder = { path: '', folders: [], files: [] };
  const folders = new Map([['', root]]);
  const folderAt = (path: string): Folder => {
    const known = folders.get(path);
    if (known) return known;
    const folder: Folder = { path, folders: [], files: [] };
    folders.set(path, folder);
    folderAt(folderOf(path)).folders.push(folder);
    return folder;
  };
  for (const file of files) folderAt(folderOf(file.name)).files.push(file);
  return root;
}

/** The rows that show, from top to bottom. */
export function listRows(root: Folder, isOpen: (id: string, type: 'folder' | 'file') => boolean): TreeRow[] {
  const rows: TreeRow[] = [];
  const addContents = ({ folders, files }: Folder, depth: number, parentId?: string): void => {
    for (let folder of folders) {
      let label = baseName(folder.path);
      while (folder.files.length === 0 && folder.folders.length === 1 && folder.folders[0]) {
        [folder] = folder.folders;
        label += `/${baseName(folder.path)}`;
      }
      const id = `${folder.path}/`;
      const open = isOpen(id, 'folder');
      rows.push({ type: 'folder', id, parentId, depth, label, open });
      if (open) addContents(folder, depth + 1, id);
    }
    for (const { id, documents } of files) {
      const open = isOpen(id, 'file');
      rows.push({ type: 'file', id, parentId, depth, open });
      if (open) for (const document of documents) rows.push({ type: 'document', id: document.id, parentId: id, depth });
    }
  };
  addContents(root, 0);
  return rows;
}

/** The ids of a file's row and of the folders that hold it. */
export function rowsLeadingTo(fileId: string | undefined): string[] {
  const file = getFile(fileId);
  return file ? [file.id, ...foldersAbove(file.name).map((path) => `${path}/`)] : [];
}

/** By the id of each file and folder that has errors or warnings in it. */
export function countByRow(byDocument: ReadonlyMap<string, readonly Finding[]>): Map<string, Counts> {
  const counts = new Map<string, Counts>();
  for (const [documentId, findings] of byDocument) {
    const own = countFindings(findings);
    if (own.errors + own.warnings === 0) continue;
    for (const id of rowsLeadingTo(getDocument(documentId)?.fileId)) {
      const { errors = 0, warnings = 0 } = counts.get(id) ?? {};
      counts.set(id, { errors: errors + own.errors, warnings: warnings + own.warnings });
    }
  }
  return counts;
}
