import { LIMITS } from '../limits.ts';
import { formatPath } from '../paths.ts';
import { MESSAGES } from '../read/problems.ts';
import { exactNumber } from '../read/resolve-scalar.ts';
import type { Edit, Path, Value, ValueList } from '../types.ts';
import { isList, isMap, listAt, mapAt, valueAt, withValueAt } from '../values.ts';
import { hasEntries } from '../write/write-yaml.ts';
import { EditRefusal } from './edit-context.ts';

/** What the document must read as after the edit. Throws where the edit makes no sense for this value. */
export function intendedValue(root: Value, edit: Edit): Value {
  const { path } = edit;
  if (edit.op === 'set' || edit.op === 'insert') checkRoom(root, path);
  else if (valueAt(root, path) === undefined) throw new EditRefusal(`There is nothing at ${formatPath(path)}.`);
  if (edit.op === 'set') return withValueAt(root, path, edit.value);

  const last = path.at(-1);
  const parent = path.slice(0, -1);
  if (typeof last === 'number' && edit.op !== 'rename') {
    return withValueAt(root, parent, changeList(listAt(root, parent), last, edit));
  }
  // The order of a map's entries is no part of its value.
  if (edit.op === 'move' && typeof last === 'string' && typeof edit.to === 'string') return root;
  if (typeof last !== 'string' || (edit.op !== 'remove' && edit.op !== 'rename')) {
    throw new EditRefusal(`Cannot ${edit.op} ${formatPath(path) || 'the whole document'}.`);
  }
  const map = mapAt(root, parent);
  if (edit.op === 'rename' && edit.key !== last && Object.hasOwn(map, edit.key)) {
    throw new EditRefusal(`There is already a key named ${JSON.stringify(edit.key)}.`);
  }
  const entries = Object.entries(map).flatMap(([key, value]) => {
    if (key !== last) return [[key, value] as const];
    return edit.op === 'rename' ? [[edit.key, value] as const] : [];
  });
  return withValueAt(root, parent, Object.fromEntries(entries));
}

function changeList(list: ValueList, index: number, edit: Edit): ValueList {
  const item = list[index] ?? null;
  if (edit.op === 'insert') return list.toSpliced(index, 0, edit.value);
  if (edit.op === 'duplicate') return list.toSpliced(index, 0, item);
  if (edit.op !== 'move') return list.toSpliced(index, 1);
  if (typeof edit.to !== 'number' || list[edit.to] === undefined)
    throw new EditRefusal('An item cannot move past the ends of its list.');
  return list.toSpliced(index, 1).toSpliced(edit.to, 0, item);
}

/** A parent may be absent or empty. One that holds something of another type is never overwritten in passing. */
function checkRoom(root: Value, path: Path): void {
  for (const [depth, segment] of path.entries()) {
    const at = path.slice(0, depth);
    const parent = valueAt(root, at) ?? null;
    const wantsList = typeof segment === 'number';
    const empty = parent === null || parent === '' || (typeof parent === 'object' && !hasEntries(parent));
    if (!(wantsList ? isList(parent) : isMap(parent)) && !empty) {
      throw new EditRefusal(
        `${formatPath(at) || 'The document'} is not a ${wantsList ? 'list' : 'map'}. Clear it first.`,
      );
    }
    if (wantsList && !(Number.isInteger(segment) && segment >= 0 && segment <= listAt(parent, []).length)) {
      throw new EditRefusal(`${formatPath(at)} has no place for an item ${segment}.`);
    }
  }
}

/** The value as it can be read back: numbers as kubectl sends them, and no keys that hold undefined. */
export function storable(value: Value, depth: number): Value {
  if (depth > LIMITS.nesting) throw new EditRefusal(MESSAGES.deep);
  if (isList(value)) return value.map((item) => storable(item ?? null, depth + 1));
  if (isMap(value)) {
    const entries = Object.entries(value).filter(([, child]) => child !== undefined);
    return Object.fromEntries(entries.map(([key, child]) => [key, storable(child, depth + 1)]));
  }
  if (typeof value !== 'number' && typeof value !== 'bigint') return value;
  if (!Number.isFinite(Number(value))) throw new EditRefusal('Kubernetes cannot store infinity or NaN.');
  return exactNumber(value);
}
