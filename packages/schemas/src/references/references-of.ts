import { listAt, type Path, stringAt, type Value, type ValueMap } from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import { hintedValues } from '../fields/hinted-values.ts';
import { memoize } from '../memoize.ts';
import type { ReferenceTarget } from '../model/hint.ts';
import type { KindGuide, Pack } from '../model/pack.ts';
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

const byObject = new WeakMap<ValueMap, { readonly guide: KindGuide; readonly references: readonly Reference[] }>();
const mayRefer = memoize(({ hints }: KindGuide) => Object.values(hints).some(({ reference }) => reference));

/** The other objects that a resource names in fields that a pack describes, in the order written. */
export function referencesOf(resource: Resource, packs: readonly Pack[]): readonly Reference[] {
  const { object } = resource;
  const guide = guideFor(packs, resource);
  if (!guide || !mayRefer(guide)) return [];
  const known = byObject.get(object);
  if (known?.guide === guide) return known.references;
  const references: Reference[] = [];
  for (const { path, value, hint } of hintedValues(object, guide.hints)) {
    if (typeof value === 'string' && hint.reference)
      references.push(...referenceAt(object, path, value, hint.reference({ object, path })));
  }
  byObject.set(object, { guide, references });
  return references;
}
