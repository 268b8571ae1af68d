import type { FileList } from '@formwork/api/contract/files';
import { create } from 'zustand';

interface Disk {
  /** The folders that the server was started with, where new files may be saved. */
  readonly roots: FileList['roots'];
  /** The files that are not opened, since they are not YAML or JSON. */
  readonly otherNames: FileList['otherNames'];
  /** The path of the file on disk that was selected last. A new file is likely to belong near it. */
  readonly lastSelected?: string;
  /** False until the first reading has ended, or there proved to be nothing to read. */
  readonly isRead: boolean;
}

export const useDisk = create<Disk>(() => ({ roots: [], otherNames: [], isRead: false }));

export function isFolderOpen(): boolean {
  return useDisk.getState().roots.length > 0;
}

export function useIsFolder(): boolean {
  return useDisk(isFolderOpen);
}
