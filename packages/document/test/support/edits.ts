import { applyEdits, isList, isMap, parseFile, valueAt } from '../../src/index.ts';
import { childEntries } from '../../src/values.ts';

/** The text after the edits to its first document. Throws the reason of a refusal. */
export function edited(text, ...edits) {
  return textOf(applyEdits(parseFile(text), 0, edits));
}

export function textOf(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.file.text;
}

export const set = (path, value) => ({ op: 'set', path, value });
export const insert = (path, value) => ({ op: 'insert', path, value });
export const remove = (...path) => ({ op: 'remove', path });
export const duplicate = (...path) => ({ op: 'duplicate', path });
export const move = (path, to) => ({ op: 'move', path, to });
export const rename = (path, key) => ({ op: 'rename', path, key });

export function pathsOf(value, path = []) {
  const children = childEntries(value);
  return [path, ...children.flatMap(([segment, child]) => pathsOf(child, [...path, segment]))];
}

/** Every operation that makes sense at a path, each writing `value` where it writes one. */
export function editsAt(root, path, value) {
  const here = valueAt(root, path);
  const last = path.at(-1);
  const edits = last === undefined ? [] : [set(path, value), remove(...path)];
  if (typeof last === 'string') edits.push(rename(path, 'renamed'));
  if (typeof last === 'number') {
    const { length } = valueAt(root, path.slice(0, -1));
    edits.push(insert(path, value), duplicate(...path), move(path, 0), move(path, length - 1));
  }
  if (isMap(here) || here === null)
    edits.push(set([...path, 'added'], value), set([...path, 'added', 0, 'deep'], value));
  if (isList(here)) edits.push(insert([...path, here.length], value));
  return edits;
}

/** What an edit means, worked out on a plain copy and apart from the code under test. */
export function expectedValue(root, edit) {
  const copy = clone(root);
  let parent = copy;
  for (const [i, segment] of edit.path.slice(0, -1).entries()) {
    parent[segment] ??= typeof edit.path[i + 1] === 'number' ? [] : {};
    parent = parent[segment];
  }
  const last = edit.path.at(-1);
  if (edit.op === 'set') parent[last] = edit.value;
  else if (edit.op === 'insert') parent.splice(last, 0, edit.value);
  else if (edit.op === 'duplicate') parent.splice(last, 0, parent[last]);
  else if (edit.op === 'move') parent.splice(edit.to, 0, ...parent.splice(last, 1));
  else if (typeof last === 'number') parent.splice(last, 1);
  else {
    if (edit.op === 'rename') parent[edit.key] = parent[last];
    delete parent[last];
  }
  return copy;
}

/** Unlike `structuredClone`, this parts what aliases share. */
function clone(value) {
  if (isList(value)) return value.map(clone);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, clone(child)])) : value;
}
