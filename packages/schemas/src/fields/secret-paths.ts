import { childEntries, type Path, stringAt, toPointer, type Value, valueAt } from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import { kindKeyOf } from '../model/kind.ts';
import type { KindGuide, Pack } from '../model/pack.ts';
import { LAST_APPLIED } from '../model/server-fields.ts';
import { hintedValues } from './hinted-values.ts';

const LAST_APPLIED_PATH: Path = ['metadata', 'annotations', LAST_APPLIED];

export function marksSecrets(guide: KindGuide): boolean {
  return Object.values(guide.hints).some((hint) => hint.secret);
}

/**
 * The scalars of an object that are Secret values, those of resources embedded in it included.
 * kubectl's last-applied annotation repeats the whole object, so it counts wherever the object can hold one.
 */
export function secretPaths(object: Value, packs: readonly Pack[]): Path[] {
  const found = new Map<string, Path>();

  const addLeaves = (value: Value | undefined, path: Path): void => {
    if (value === undefined || value === null) return;
    if (typeof value !== 'object') found.set(toPointer(path), path);
    for (const [segment, child] of childEntries(value)) addLeaves(child, [...path, segment]);
  };

  /** Answers whether anything at or below the value can hold a Secret value. */
  const visit = (value: Value, path: Path): boolean => {
    const kind = stringAt(value, ['kind']);
    // A Secret whose apiVersion is not typed yet is still a Secret.
    const guide = kind && guideFor(packs, kindKeyOf(stringAt(value, ['apiVersion']) ?? '', kind));
    let sensitive = false;
    if (guide && marksSecrets(guide)) {
      sensitive = true;
      for (const marked of hintedValues(value, guide.hints)) {
        if (marked.hint.secret) addLeaves(marked.value, [...path, ...marked.path]);
      }
    }
    for (const [segment, child] of childEntries(value)) {
      if (typeof child === 'object' && visit(child, [...path, segment])) sensitive = true;
    }
    if (sensitive) addLeaves(valueAt(value, LAST_APPLIED_PATH), [...path, ...LAST_APPLIED_PATH]);
    return sensitive;
  };

  visit(object, []);
  return [...found.values()];
}
