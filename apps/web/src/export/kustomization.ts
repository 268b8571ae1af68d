import { documentText, toYaml } from '@formwork/document';
import { strToU8, zipSync } from 'fflate';
import type { WorkspaceDocument } from '../workspace/file.ts';
import { safeNamePart, unusedName } from '../workspace/names.ts';
import { yamlOf } from './bundle.ts';
import type { Part } from './choose-manifests.ts';

/** kustomize builds nothing from a set with a nameless or a repeated object. */
function refuseUnbuildable(documents: readonly WorkspaceDocument[]): void {
  const seen = new Set<string>();
  for (const { group, kind, name, namespace = 'default' } of documents.flatMap(({ identity }) => identity ?? [])) {
    if (!name) throw new Error(`kustomize needs a name on every object, and a ${kind} has none.`);
    const id = JSON.stringify([group, kind, namespace, name]);
    if (seen.has(id)) throw new Error(`kustomize takes each object once, and ${kind} ${name} is here twice.`);
    seen.add(id);
  }
}

/** The items of a list may leave their kind to it, which kubectl takes and kustomize does not. */
function holdsListItems({ file: { parsed } }: Part): boolean {
  return parsed.documents.some(
    ({ start, end }, i) => !documentText(parsed, i).startsWith(parsed.text.slice(start, end)),
  );
}

export function bundleAsKustomization(parts: readonly Part[]): Uint8Array<ArrayBuffer> {
  refuseUnbuildable(parts.flatMap(({ documents }) => documents));
  const taken = new Set(['kustomization.yaml']);
  const entries = parts.map((part): [string, Uint8Array] => {
    const stem = part.file.name
      .replace(/\.(ya?ml|json)$/i, '')
      .split(/[/\\]/)
      .map(safeNamePart)
      .filter(Boolean)
      .join('/');
    const name = unusedName(`${stem || 'resources'}.yaml`, taken);
    taken.add(name);
    return [name, strToU8(yamlOf(part, { asWritten: !holdsListItems(part) }))];
  });
  const resources = entries.map(([name]) => name);
  const kustomization = toYaml({ apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', resources });
  return zipSync(
    Object.fromEntries([['kustomization.yaml', strToU8(kustomization)], ...entries]),
  ) as Uint8Array<ArrayBuffer>;
}
