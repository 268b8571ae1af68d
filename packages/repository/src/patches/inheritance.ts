import { type Edit, isList, isMap, listAt, type Path, toPointer, type Value, valueAt } from '@formwork/document';
import { discardsInherited, isSameItem, keysOfItem, mergeKeysAt } from './merge-keys.ts';

/**
 * What a strategic merge patch stands over, by the patch's own paths. In a list whose items are merged, the items
 * that the patch does not name come after its own.
 */
export interface Inheritance {
  valueAt(patch: Value | undefined, path: Path): Value | undefined;
  /** Whether writing in the list at this path keeps the items that are not written. */
  mergesItems(path: Path): boolean;
  /**
   * Makes edits of inherited places fit the patch: an item gets its keys, and a list that is replaced whole is copied.
   * Setting null removes what is inherited.
   */
  complete(patch: Value | undefined, edits: readonly Edit[]): Completed;
}

interface Completed {
  readonly edits: readonly Edit[];
  /** Set when the edited place lies in an item that moved up, to follow the patch's own. */
  readonly moved?: { readonly from: Path; readonly to: Path };
}

/** What must be written before an edit, and the inherited item that it names. */
interface Needed {
  readonly edit: Edit;
  readonly item?: Value;
}

export function createInheritance(object: Value): Inheritance {
  /** An item that was written last comes first of the unwritten, so that it stays in place when it is cleared. */
  const writtenAt = new Map<Value | undefined, number>();
  let writes = 0;
  let last: { readonly patch: Value | undefined; readonly aligned: Value | undefined } | undefined;

  function itemsInOrder(
    under: Value | undefined,
    written: Value | undefined,
    keys: readonly string[],
  ): (Value | undefined)[] {
    const items = listAt(under, []);
    const named = listAt(written, []).map((one) => items.find((item) => isSameItem(item, one, keys)));
    const rest = items.filter((item) => !named.includes(item));
    return [...named, ...rest.sort((a, b) => (writtenAt.get(b) ?? 0) - (writtenAt.get(a) ?? 0))];
  }

  function align(under: Value | undefined, written: Value | undefined, path: Path): Value | undefined {
    if (typeof under !== 'object' || under === null) return under;
    if (discardsInherited(written)) return undefined;
    const alignChild = (child: Value | undefined, segment: string | number): Value =>
      align(child, valueAt(written, [segment]), [...path, segment]) ?? null;
    if (isMap(under))
      return Object.fromEntries(Object.entries(under).map(([key, child]) => [key, alignChild(child, key)]));
    const keys = mergeKeysAt(object, path);
    if (keys) return itemsInOrder(under, written, keys).map(alignChild);
    return written === undefined ? under : undefined;
  }

  /** Gives the edit by the path that it has once `needed` is written. */
  function place(patch: Value | undefined, edit: Edit, needed: Map<string, Needed>): Edit {
    const isRemoval = edit.op === 'set' && edit.value === null;
    const path: (string | number)[] = [];
    let under: Value | undefined = object;
    for (const [depth, segment] of edit.path.entries()) {
      const written = valueAt(patch, path);
      if (discardsInherited(written)) under = undefined;
      if (typeof segment === 'string' || !isList(under)) {
        under = valueAt(under, [segment]);
        path.push(segment);
        continue;
      }
      const keys = mergeKeysAt(object, path);
      const isItem = depth === edit.path.length - 1;
      if (!keys) {
        const whole = [...path, ...edit.path.slice(depth)];
        if (written === undefined) needed.set(toPointer(path), { edit: { op: 'set', path, value: under } });
        if (isRemoval) return { op: 'remove', path: whole };
        const appends = edit.op === 'set' && isItem && written === undefined && segment >= under.length;
        return appends ? { ...edit, op: 'insert', path: whole } : { ...edit, path: whole };
      }
      const { length } = listAt(written, []);
      under = itemsInOrder(under, written, keys)[segment];
      path.push(Math.min(segment, length));
      if (segment < length || under === undefined) {
        if (isItem && isRemoval && under)
          return { op: 'set', path, value: { ...keysOfItem(under, keys), $patch: 'delete' } };
        continue;
      }
      const op = isList(written) ? 'insert' : 'set';
      if (isItem && !isRemoval) return edit.op === 'set' ? { ...edit, op, path } : { ...edit, path };
      needed.set(toPointer(path), { item: under, edit: { op, path: [...path], value: keysOfItem(under, keys) } });
      if (isItem) return { op: 'set', path: [...path, '$patch'], value: 'delete' };
    }
    return { ...edit, path };
  }

  return {
    valueAt(patch, path) {
      if (!last || last.patch !== patch) last = { patch, aligned: align(object, patch, []) };
      return valueAt(last.aligned, path) ?? undefined;
    },
    mergesItems: (path) =>
      [...path, 0].every((segment, depth) => typeof segment === 'string' || mergeKeysAt(object, path.slice(0, depth))),
    complete(patch, edits) {
      const needed = new Map<string, Needed>();
      const placed = edits.map((edit) => place(patch, edit, needed));
      for (const { item } of needed.values()) writtenAt.set(item, ++writes);
      last = undefined;
      const from = edits[0]?.path ?? [];
      const to = placed[0]?.path.slice(0, from.length) ?? [];
      return {
        edits: [...[...needed.values()].map(({ edit }) => edit), ...placed],
        ...(toPointer(from) !== toPointer(to) && { moved: { from, to } }),
      };
    },
  };
}
