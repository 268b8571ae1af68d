import { isKustomizationFile, type Layout, type Role, readLayout, roleOf } from '@formwork/repository';
import type { Catalog } from '@formwork/schemas';
import { useSession } from '../api/session.ts';
import type { WorkspaceDocument, WorkspaceFile } from './file.ts';
import { keepAcrossEdits, useWorkspace } from './store.ts';

let known: { readonly files: readonly WorkspaceFile[]; readonly layout: Layout } | undefined;

/** What the open files say of each other. Read when asked for, not on each keystroke. */
export function currentLayout(): Layout {
  const { files } = useWorkspace.getState();
  if (known?.files !== files) known = { files, layout: readLayout(files, known?.layout) };
  return known.layout;
}

/** Roles follow from the files' names and from what kustomizations list, so a keystroke elsewhere keeps the layout. */
const layoutForRoles = keepAcrossEdits(
  currentLayout,
  ({ before, after }, { uses }) => ![before, after].some(isKustomizationFile) && uses.get(after.name) !== 'plugin',
);

/** Whether it was come upon in a folder. A name with a folder in it came with one that was dropped on the page. */
export function isFound({ disk, name }: WorkspaceFile): boolean {
  return disk ? !useSession.getState().session?.paths?.includes(disk.path) : name.includes('/');
}

/** Without the catalog, a function input is taken for a manifest or for something else. */
export function roleOfDocument(file: WorkspaceFile, { index, value }: WorkspaceDocument, catalog?: Catalog): Role {
  const layout = isKustomizationFile(file) ? undefined : layoutForRoles();
  const { name, parsed } = file;
  return roleOf({ name, parsed, found: isFound(file) }, index, { layout, catalog, lastValue: value });
}
