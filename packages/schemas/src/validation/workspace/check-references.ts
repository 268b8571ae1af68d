import type { ValueMap } from '@formwork/document';
import { indexResources } from '../../catalog/index-resources.ts';
import { guideFor, type Reference, referencesOf } from '../../fields/index.ts';
import type { Finding } from '../../model/finding.ts';
import type { Pack } from '../../model/pack.ts';
import type { Resource, ResourceIndex } from '../../model/resource.ts';
import { closest, quote } from '../wording.ts';

/** Makes the check for absent targets and keys. What it reads from an object is kept while that object lasts. */
export function createReferenceCheck(
  packs: readonly Pack[],
): (workspace: ResourceIndex) => (from: Resource) => Finding[] {
  const references = perObject((resource) => referencesOf(resource, packs));
  const keysOf = perObject((target) => {
    const keys = guideFor(packs, target)?.keys?.of(target.object);
    return keys && new Set(keys);
  });

  function missingKeys({ path, name, target, keys }: Reference, found: Resource): Finding[] {
    const held = keysOf(found);
    if (!held) return [];
    return keys
      .filter((key) => !held.has(key))
      .map((key) => {
        const meant = held.size <= MOST_KEYS_TO_COMPARE ? closest(key, [...held]) : undefined;
        const advice = meant ? `Did you mean ${quote(meant)}?` : 'Add it there, or name another key.';
        const message = `${target.kind} ${quote(name)} has no key ${quote(key)}. ${advice}`;
        const place = target.keyField ? [...path.slice(0, -1), target.keyField] : path;
        return { severity: 'warning', source: 'reference', code: 'missing-key', path: place, message };
      });
  }

  return (workspace) => {
    const written = indexResources(workspace.all.flatMap((writer) => references(writer).flatMap(promisedBy)));
    return (resource) =>
      references(resource).flatMap((reference): Finding[] => {
        const { path, name, target } = reference;
        if (target.written) return [];
        const found = workspace.find(target, name, target.namespace);
        if (found) return missingKeys(reference, found);
        if (written.find(target, name, target.namespace)) return [];
        const where = target.namespace ? ` in namespace ${quote(target.namespace)}` : '';
        const message = `${target.kind} ${quote(name)}${where} is not in these files, so it must exist in the cluster.`;
        return [{ severity: 'info', source: 'reference', code: 'missing-target', path, message }];
      });
  };
}

const MOST_KEYS_TO_COMPARE = 100;

/** Stands in for a target that an operator will create, such as the Secret of a certificate. */
function promisedBy({ name, target }: Reference): Resource[] {
  return target.written ? [{ ...target, id: '', name, namespace: target.namespace, object: {} }] : [];
}

function perObject<T>(read: (resource: Resource) => T): (resource: Resource) => T {
  const known = new WeakMap<ValueMap, { readonly result: T }>();
  return (resource) => {
    const entry = known.get(resource.object) ?? { result: read(resource) };
    known.set(resource.object, entry);
    return entry.result;
  };
}
