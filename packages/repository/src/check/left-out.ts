import { stringAt } from '@formwork/document';
import { type Catalog, type Finding, resourceIdAt } from '@formwork/schemas';
import { type Entry, entryOf } from '@formwork/schemas/validation';
import { baseName, folderOf } from '../file-paths.ts';
import { listingEdit } from '../kustomize/listing-edit.ts';
import type { Inventory } from '../targets/inventory.ts';
import { checkKustomization } from './check-kustomization.ts';

/** For a manifest that the kustomization beside it does not list. One that a comment there names is left out on purpose. */
export function checkLeftOut(
  { fileName, value }: Entry,
  { layout, switchedOff }: Inventory,
  catalog: Catalog,
): Finding[] {
  const kustomization = layout.kustomizations.get(folderOf(fileName));
  if (!kustomization) return [];
  const name = baseName(fileName);
  const { file } = kustomization;
  // One with a mistake in it may have meant to list the file.
  const own = entryOf(file, 0);
  if (own.value === undefined || checkKustomization(own, catalog).some(({ severity }) => severity === 'error'))
    return [];
  const edit = listingEdit(kustomization.value, name);
  return [
    {
      severity: switchedOff.has(fileName) ? 'info' : 'warning',
      source: 'reference',
      code: 'left-out',
      path: stringAt(value, ['kind']) ? ['kind'] : [],
      message: `${baseName(file.name)} does not list ${name}, so it is not deployed. Add it to resources there.`,
      quickFix: { title: `Add to ${baseName(file.name)}`, edits: [edit], resourceId: resourceIdAt(file.name, 0) },
    },
  ];
}
