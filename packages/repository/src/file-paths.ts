// File paths have `/` between their parts and start at the opened folder, which is the empty path.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path that `relative` names from the folder. One that leads outside starts with `..` or `/`. */
export function joinPath(folder: string, relative: string): string {
  if (relative.startsWith('/')) return relative;
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The folders that hold a path, nearest first. */
export function foldersAbove(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

/** The way from a folder to a path. */
export function relativePath(folder: string, path: string): string {
  const [from, to] = [folder, path].map((text) => text.split('/').filter(Boolean)) as [string[], string[]];
  const differs = from.findIndex((part, i) => part !== to[i]);
  const shared = differs < 0 ? from.length : differs;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}
