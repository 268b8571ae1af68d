import { type Path, stringAt } from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import type { ReferenceTarget } from '../model/hint.ts';
import type { Pack } from '../model/pack.ts';
import type { Resource } from '../model/resource.ts';
import { hintedValues } from './hinted-values.ts';

export interface Reference {
  /** The field that holds the name. */
  readonly path: Path;
  readonly name: string;
  readonly target: ReferenceTarget;
  /** The keys that the target must hold. */
  readonly keys: readonly string[];
}

/** The other objects that a resource names, in the order written. */
export function referencesOf(resource: Resource, packs: readonly Pack[]): Reference[] {
  const { object } = resource;
  const guide = guideFor(packs, resource);
  if (!guide) return [];
  return hintedValues(object, guide.hints).flatMap(({ path, value: name, hint }) => {
    if (typeof name !== 'string' || name === '') return [];
    const target = hint.reference?.({ object, path });
    if (!target) return [];
    const key = target.keyField && stringAt(object, [...path.slice(0, -1), target.keyField]);
    return [{ path, name, target, keys: key ? [key] : (target.keys ?? []) }];
  });
}
