import { type GroupKind, groupBy, type Resource } from '@formwork/schemas';
import { folderOf, foldersAbove } from '../file-paths.ts';

/** The objects of a name that are nearest to a file. More than one means that the name is ambiguous. */
export type Nearest<T> = (from: string, kind: GroupKind, name: string, namespace?: string) => readonly T[];

/** The file itself, the files beside it, then all that lies below each folder above it. */
const scopesOf = (file: string): string[] => [
  `file ${file}`,
  `in ${folderOf(file)}`,
  ...foldersAbove(file).map((folder) => `below ${folder}`),
];
const nameOf = ({ group, kind }: GroupKind, name: string | undefined): string => `${group}/${kind}/${name}`;

export function createNearest<T extends Resource>(
  resources: readonly T[],
  fileOf: (resource: T) => string,
): Nearest<T> {
  let named: Map<string, T[]> | undefined;
  const scoped = new Map<string, Map<string, T[]>>();
  return (from, kind, name, namespace) => {
    named ??= groupBy(resources, (resource) => [nameOf(resource, resource.name)]);
    const id = nameOf(kind, name);
    const holders = named.get(id);
    if (!holders) return [];
    const scopes = scoped.get(id) ?? groupBy(holders, (holder) => scopesOf(fileOf(holder)));
    scoped.set(id, scopes);
    for (const scope of scopesOf(from)) {
      const held = scopes.get(scope) ?? [];
      const exact = held.filter((resource) => resource.namespace === namespace);
      const found = exact.length > 0 ? exact : held.filter((resource) => !namespace || !resource.namespace);
      if (found.length > 0) return found;
    }
    return [];
  };
}
