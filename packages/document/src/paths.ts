import type { Path, Value } from './types.ts';
import { isList, valueAt } from './values.ts';

/** The JSON Pointer of a path, such as `/spec/acme/solvers/0`. */
export function toPointer(path: Path): string {
  return path.map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** The keys of a JSON Pointer. What stands before its first slash, such as `#`, is no key. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Only the value tells an index from a key. As in a JSON patch, `-` is the place after a list's last item. */
export function fromPointer(pointer: string, root: Value | undefined): Path {
  const path: Path[number][] = [];
  let parent = root;
  for (const key of pointerKeys(pointer)) {
    const segment = !isList(parent) ? key : key === '-' ? parent.length : Number(key);
    path.push(segment);
    parent = valueAt(parent, [segment]);
  }
  return path;
}

/** A path for people to read, such as `spec.solvers[0].tags["a.b"]`. */
export function formatPath(path: Path): string {
  const parts = path.map((segment) => {
    if (typeof segment === 'number') return `[${segment}]`;
    return /^[\w$-]+$/.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`;
  });
  return parts.join('').replace(/^\./, '');
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((segment, i) => segment === path[i]);
}
