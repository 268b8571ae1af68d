import { equal, isMap, listAt, type Path, stringAt, toPointer, type Value, valueAt } from '@formwork/document';
import type { Patch, PathField } from '../patches/read-inputs.ts';
import { MERGE_POLICIES, type Merge } from '../patches/vocabulary.ts';
import { expandWildcards, leavesOf, mergeValues, PatchError, readField, writeField } from './fields.ts';
import { sprintf, withInts } from './go-format.ts';
import { applyTransform } from './transforms.ts';

/** An object that patches write to. */
export interface PatchedObject {
  value: Value;
  /** The patch behind each value, by its JSON Pointer. */
  readonly origins: Map<string, Patch>;
}

export function unpatched(value: Value): PatchedObject {
  return { value, origins: new Map() };
}

function segmentsOf(field: PathField | undefined): Path {
  if (field?.segments?.length) return field.segments;
  throw new PatchError('a field path is missing or malformed');
}

function mergeOf({ value }: Patch): Merge | undefined {
  const legacy = valueAt(value, ['policy', 'mergeOptions']);
  if (isMap(legacy)) return { keeps: legacy.keepMapValues === true, appends: legacy.appendSlice === true };
  return MERGE_POLICIES.get(stringAt(value, ['policy', 'toFieldPath']) ?? '');
}

/** Gives the source that is unset, if there is one, and then writes nothing. Throws a `PatchError` where the function fails. */
export function applyPatch(patch: Patch, from: Value, to: PatchedObject): PathField | undefined {
  const values: Value[] = [];
  for (const source of patch.sources) {
    const value = readField(from, segmentsOf(source));
    if (value === undefined) return source;
    values.push(value);
  }
  const [first] = values;
  if (first === undefined) throw new PatchError('it reads no field');
  const input = patch.combines ? sprintf(stringAt(patch.value, ['combine', 'string', 'fmt']) ?? '', values) : first;
  const output = withInts(listAt(patch.value, ['transforms']).reduce(applyTransform, input));

  const target = segmentsOf(patch.target);
  const paths = patch.expands ? expandWildcards(to.value, target) : [target];
  if (paths.length === 0) throw new PatchError(`${patch.target?.text} matches no field that is already set`);
  const merge = mergeOf(patch);
  for (const path of paths) {
    const before = to.value;
    const value = merge ? mergeValues(readField(before, path), output, merge) : output;
    to.value = writeField(before, path, value);
    for (const leaf of leavesOf(value, path)) {
      if (!merge || !equal(valueAt(before, leaf.path), leaf.value)) to.origins.set(toPointer(leaf.path), patch);
    }
  }
  return undefined;
}
