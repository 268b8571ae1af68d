import { stringAt } from '@formwork/document';
import { folderOf, joinPath, type Layout, type RepositoryFile, relativePath, roleOf } from '@formwork/repository';
import type { PathHint } from '@formwork/schemas';
import type { Option } from '../inputs/option-list.tsx';

/** Whether the kustomization in one folder builds on that in another, however indirectly. */
function buildsOn(from: string, wanted: string, { kustomizations }: Layout): boolean {
  const reached = new Set([from]);
  for (const folder of reached) for (const { to } of kustomizations.get(folder)?.links ?? []) reached.add(to);
  return reached.has(wanted);
}

function contentsOf({ parsed: { documents } }: RepositoryFile): string | undefined {
  const kinds = new Set(documents.flatMap(({ content }) => stringAt(content.value, ['kind']) ?? []));
  return [...kinds].slice(0, 3).join(', ') || undefined;
}

function suits(file: RepositoryFile, hint: PathHint, layout: Layout): boolean {
  const role = roleOf(file, 0, { layout });
  if (role === 'kustomization' || hint === 'component') return false;
  if (hint === 'resource') return role === 'manifest' || role === 'encrypted';
  return layout.uses.get(file.name) !== 'resource' && (hint !== 'patch' || role !== 'chart');
}

/**
 * What a path in the kustomization of a folder may name and does not yet, nearest first. kustomize reads no file
 * outside that folder, though it builds on any other folder that does not hold this one.
 */
export function offerPaths(folder: string, hint: PathHint, layout: Layout, others: readonly string[]): Option[] {
  const listed = new Set(layout.kustomizations.get(folder)?.links.map(({ to }) => to));
  const isInside = (name: string, holder = folder): boolean => holder === '' || name.startsWith(`${holder}/`);
  // One patch or file may serve several entries.
  const isFree = (name: string): boolean => !listed.has(name) || (hint !== 'resource' && hint !== 'component');
  const files = [...layout.files.values()]
    .filter((file) => isInside(file.name) && isFree(file.name) && suits(file, hint, layout))
    .filter(({ name }) => folderOf(name) === folder || !layout.kustomizations.has(folderOf(name)))
    .map((file) => ({ name: file.name, note: contentsOf(file) }));
  const folders = [...layout.kustomizations.values()]
    .filter(({ value }) => hint === (value.kind === 'Component' ? 'component' : 'resource'))
    .filter(({ folder: name }) => isFree(name) && !isInside(folder, name) && !buildsOn(name, folder, layout))
    .map(({ folder: name }) => ({ name, note: 'folder' }));
  const unopened = hint.endsWith('file') ? others.filter((name) => isInside(name)) : [];
  const distanceOf = (path: string): number =>
    path.split('/').reduce((sum, part) => sum + (part === '..' ? 10 : 1), listed.has(joinPath(folder, path)) ? 5 : 0);
  return [...files, ...folders, ...unopened.map((name) => ({ name, note: undefined }))]
    .map(({ name, note }) => ({ value: relativePath(folder, name), note }))
    .sort((a, b) => distanceOf(a.value) - distanceOf(b.value));
}
