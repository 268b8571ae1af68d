import type { ValueMap } from '@formwork/document';
import { indexResources } from '../catalog/index-resources.ts';
import { guideFor } from '../catalog/pack-registry.ts';
import { apiVersionOf } from '../model/kind.ts';
import type { GeneratedObject, Pack } from '../model/pack.ts';
import { identify, type Resource, type ResourceIndex } from '../model/resource.ts';
import { referencesOf } from './references-of.ts';

const byObject = new WeakMap<ValueMap, readonly GeneratedObject[]>();
const byWorkspace = new WeakMap<readonly Resource[], ResourceIndex>();

function objectsMadeOf(resource: Resource, packs: readonly Pack[]): readonly GeneratedObject[] {
  const known = byObject.get(resource.object);
  if (known) return known;
  const written = referencesOf(resource, packs)
    .filter(({ target }) => target.written)
    .map(({ path, name, target }) => {
      const metadata: ValueMap = target.namespace ? { name, namespace: target.namespace } : { name };
      const object = { apiVersion: apiVersionOf(target), kind: target.kind, metadata };
      return { path, object, keys: target.keyField ? undefined : target.keys };
    });
  const made = [...written, ...(guideFor(packs, resource)?.generates?.(resource.object) ?? [])];
  if (made.length > 0) byObject.set(resource.object, made);
  return made;
}

function generatedBy(by: Resource, packs: readonly Pack[]): Resource[] {
  return objectsMadeOf(by, packs).flatMap(({ object, path, keys }, place) => {
    const identity = identify(object);
    if (!identity) return [];
    const resource = { id: `${by.id} makes ${place}`, object, generated: { by, path, keys }, ...identity };
    return [resource, ...generatedBy(resource, packs)];
  });
}

/** What operators will make of a workspace's objects, and of those in turn, such as the Secret of a certificate. */
export function generatedResources({ all }: ResourceIndex, packs: readonly Pack[]): ResourceIndex {
  const index = byWorkspace.get(all) ?? indexResources(all.flatMap((resource) => generatedBy(resource, packs)));
  byWorkspace.set(all, index);
  return index;
}
