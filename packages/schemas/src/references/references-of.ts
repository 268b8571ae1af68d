import { listAt, type Path, stringAt, type Value, type ValueMap } from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import { hintedValues } from '../fields/hinted-values.ts';
import type { ReferenceTarget } from '../model/hint.ts';
import type { Pack } from '../model/pack.ts';
import type { Resource } from '../model/resource.ts';

export interface Reference {
  /** The field that holds the name. */
  readonly path: Path;
  readonly name: string;
  readonly target: ReferenceTarget;
  /** The keys that the target must hold. */
  readonly keys: readonly string[];
  /** No pack describes the field: its target is a guess from its name and its siblings. */
  readonly inferred?: true;
}

/** The fields beside a reference's name that each name a key of its target. */
export function keyFieldsOf(object: ValueMap, path: Path, { keyField, keyList }: ReferenceTarget): Path[] {
  if (!keyField) return [];
  const holder = path.slice(0, -1);
  if (!keyList) return [[...holder, keyField]];
  return listAt(object, [...holder, keyList]).map((_, index) => [...holder, keyList, index, keyField]);
}

export function referenceAt(object: ValueMap, path: Path, name: Value, target?: ReferenceTarget): Reference[] {
  if (!target || typeof name !== 'string' || name === '') return [];
  const keys = keyFieldsOf(object, path, target).flatMap((field) => stringAt(object, field) || []);
  return [{ path, name, target, keys: keys.length > 0 ? keys : (target.keys ?? []) }];
}

/** The other objects that a resource names in fields that a pack describes, in the order written. */
export function referencesOf(resource: Resource, packs: readonly Pack[]): Reference[] {
  const { object } = resource;
  const guide = guideFor(packs, resource);
  if (!guide) return [];
  return hintedValues(object, guide.hints).flatMap(({ path, value, hint }) =>
    typeof value === 'string' ? referenceAt(object, path, value, hint.reference?.({ object, path })) : [],
  );
}
