import type { Catalog } from '../../catalog/create-catalog.ts';
import type { Finding } from '../../model/finding.ts';
import { apiVersionOf, type KindDefinition } from '../../model/kind.ts';
import { quote } from '../../wording.ts';
import type { Entry } from '../entry.ts';

/** Gives a finding for each object that has the kind, namespace and name of one that it was shown earlier. */
export function createNameCheck(catalog: Catalog): (entry: Entry) => Finding[] {
  const holders = new Map<string, Entry>();
  return (entry) => {
    const { resource } = entry;
    const definition = resource && catalog.get(resource);
    if (!resource?.name || definition?.functionInput) return [];
    const namespace = definition?.namespaced === false ? undefined : resource.namespace;
    const id = JSON.stringify([resource.group, resource.kind, namespace, resource.name]);
    const first = holders.get(id);
    if (!first) {
      holders.set(id, entry);
      return [];
    }
    const where = first.file === entry.file ? 'earlier in this file' : `in ${first.fileName}`;
    const message = `There is another ${resource.kind} named ${quote(resource.name)} ${where}. Applied together, one replaces the other.`;
    const [path, value] = [['metadata', 'name'], `${resource.name}-2`];
    const quickFix = { title: `Rename this one to ${value}`, edits: [{ op: 'set', path, value }] } as const;
    return [{ severity: 'warning', source: 'reference', code: 'duplicate-name', path, message, quickFix }];
  };
}

/** For a document whose definitions lose to another's in the same workspace. */
export function checkOutranked(definitions: readonly KindDefinition[], catalog: Catalog): Finding[] {
  for (const definition of definitions) {
    const winner = catalog.get(definition);
    if (winner?.source !== 'workspace' || winner === definition) continue;
    const message = `${winner.origin} defines ${definition.kind} (${apiVersionOf(definition)}) first, so this definition is not used.`;
    return [{ severity: 'warning', source: 'reference', code: 'duplicate-definition', path: ['spec'], message }];
  }
  return [];
}
