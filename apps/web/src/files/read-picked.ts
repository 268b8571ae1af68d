import { decodeText, LIMITS } from '@formwork/document';
import { notify } from '../ui/notices.ts';
import type { NewFile } from '../workspace/actions.ts';

export const MANIFEST_ENDINGS = '.yaml,.yml,.json';

export interface PickedFile {
  readonly name: string;
  readonly file: File;
}

export function pickedFrom(files: Iterable<File> | null): PickedFile[] {
  return [...(files ?? [])].map((file) => ({ name: file.name, file }));
}

async function walk(entry: FileSystemEntry, isTop: boolean): Promise<PickedFile[]> {
  if (entry.isFile) {
    if (!isTop && !/\.(ya?ml|json)$/i.test(entry.name)) return [];
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  if (['.git', 'node_modules'].includes(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.sort((a, b) => a.name.localeCompare(b.name));
    for (const child of batch) found.push(...(await walk(child, false)));
  }
}

/** Dropped files, and the manifests inside dropped folders. */
export async function droppedFrom(transfer: DataTransfer): Promise<PickedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFrom(transfer.files);
  return (await Promise.all(entries.map((entry) => walk(entry, true)))).flat();
}

/** A file past the size limit is named in a notice and not read. */
export async function readPicked(picked: readonly PickedFile[]): Promise<NewFile[]> {
  const tooLarge = picked.filter(({ file }) => file.size > LIMITS.fileBytes);
  if (tooLarge.length > 0) {
    const names = tooLarge.map(({ name }) => name).join(', ');
    notify({
      tone: 'error',
      title: `Not opened: ${names}`,
      message: `A file can be ${LIMITS.fileBytes / 2 ** 20} MiB at most. Split it.`,
    });
  }
  const readable = picked.filter((each) => !tooLarge.includes(each));
  return Promise.all(
    readable.map(async ({ name, file }) => ({ name, text: decodeText(new Uint8Array(await file.arrayBuffer())) })),
  );
}
