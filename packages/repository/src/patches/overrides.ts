import {
  equal,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  stringAt,
  toPointer,
  type Value,
  valueAt,
} from '@formwork/document';
import type { Source, Trace } from '../trace/source.ts';
import { traceField } from '../trace/trace-field.ts';
import { isSameItem, mergeKeysAt } from './merge-keys.ts';
import type { SourcedObject } from './written-objects.ts';

/** Where a later source sets a field. */
export interface Override extends Trace {
  /** What the field ends up as. Undefined when it is removed. */
  readonly built: Value | undefined;
}

/** The fields of a document or a merge patch that a later patch or setting decides, by their pointers in it. */
export function findOverrides({ value: object, sources }: SourcedObject, own: Source): Map<string, Override> {
  const later = sources.slice(sources.indexOf(own) + 1);
  const overrides = new Map<string, Override>();

  function blame(builtPath: Path, path: Path): boolean {
    const trace = traceField(object, sources, builtPath);
    if (!trace || !later.includes(trace.source)) return false;
    overrides.set(toPointer(path), { ...trace, built: valueAt(object, builtPath.slice(0, path.length)) });
    return true;
  }

  function visitItems(builtPath: Path, path: Path, keys: readonly string[]): void {
    for (const [index, item] of listAt(own.value, path).entries()) {
      const found = listAt(object, builtPath).findIndex((one) => isSameItem(one, item, keys));
      if (found >= 0) visit([...builtPath, found], [...path, index], keys);
      else {
        const trace = later.flatMap((source) => deletionIn(source, own.value, [...path, index]) ?? []).at(-1);
        if (trace) overrides.set(toPointer([...path, index]), { ...trace, built: undefined });
      }
    }
  }

  function visit(builtPath: Path, path: Path, itemKeys: readonly string[] = []): void {
    const [built, written] = [valueAt(object, builtPath), valueAt(own.value, path)];
    const keys = mergeKeysAt(object, path);
    if (isMap(built)) {
      for (const key of new Set([...Object.keys(built), ...Object.keys(mapAt(written, []))]))
        if (!itemKeys.includes(key)) visit([...builtPath, key], [...path, key]);
    } else if (isList(built) && isList(written) && keys) visitItems(builtPath, path, keys);
    else if (!blame(builtPath, path) && isList(built) && isList(written) && !equal(built, written)) {
      // A JSON patch can reach into a list that a merge patch would replace.
      if (built.length === written.length)
        for (const index of built.keys()) visit([...builtPath, index], [...path, index]);
      else {
        const trace = later.flatMap((source) => operationWithin(source, builtPath) ?? []).at(-1);
        if (trace) overrides.set(toPointer(path), { ...trace, built });
      }
    }
  }

  if (later.length > 0 && isMap(own.value)) visit([], []);
  // In a patch these only find the object.
  if (own.type === 'patch') for (const key of ['name', 'namespace']) overrides.delete(`/metadata/${key}`);
  return overrides;
}

function operationWithin(source: Source, list: Path): Trace | undefined {
  const index = listAt(source.value, []).findLastIndex((operation) =>
    stringAt(operation, ['path'])?.startsWith(`${toPointer(list)}/`),
  );
  return index < 0 ? undefined : { source, path: [index] };
}

/** Where a merge patch deletes an item of a document. */
function deletionIn(source: Source, document: Value, path: Path): Trace | undefined {
  const inPatch: (string | number)[] = [];
  for (const [depth, segment] of path.entries()) {
    const keys = mergeKeysAt(document, path.slice(0, depth)) ?? [];
    const isItem = (one: Value): boolean => isSameItem(one, valueAt(document, path.slice(0, depth + 1)), keys);
    inPatch.push(typeof segment === 'string' ? segment : listAt(source.value, inPatch).findIndex(isItem));
  }
  return valueAt(source.value, [...inPatch, '$patch']) === 'delete' ? { source, path: inPatch } : undefined;
}
