import { capitalize } from '@formwork/schemas';
import { bracket, entryLines, hasComments } from '../layout.ts';
import { type Collection, type Entry, type ExportedObject, textOf, without } from '../program/model.ts';
import { LAYOUT, write, writeEntryValue, writeKey } from './expression.ts';
import type { LibraryKind } from './libraries.ts';

/** The library wraps any other value of these fields in a list, so only a list may go through their function. */
const isScalarForList = (entry: Entry): boolean =>
  entry.value.type !== 'list' && /(?<!Labels|labels|annotations|Constraints)s$|^pipeline$/.test(entry.key);

/** `kind.new(name) + kind.spec.withX(...)`. Fields that the library has no function for follow as a plain object. */
export function writeBuilderChain(
  { identity, body }: ExportedObject,
  local: string,
  { setters }: LibraryKind,
): string[] {
  const parents = new Set(
    [...setters].flatMap((path) => [...path.matchAll(/\./g)].map(({ index }) => path.slice(0, index))),
  );
  const opening: string[] = [];
  const calls: string[] = [];
  let comments: readonly string[] = [];

  /** Writes the calls for a map's fields, and gives the lines of the fields that are left. */
  function visit({ entries }: Collection, parent: readonly string[]): string[] {
    const depth = parent.length + 2;
    return entries.flatMap((entry) => {
      const { key, value } = entry;
      const path = key.includes('.') ? '' : [...parent, key].join('.');
      const withComments = { ...entry, commentsAbove: [...comments, ...entry.commentsAbove] };
      comments = [];
      if (path === 'metadata.name' && textOf(value) === identity.name) {
        opening.push(...entryLines(withComments, `${local}.new(${write(value, 1)})`, LAYOUT, 1));
        return [];
      }
      if (setters.has(path) && !isScalarForList(entry)) {
        const call = `+ ${[local, ...parent].join('.')}.with${capitalize(key)}(${writeEntryValue(entry, 1)})`;
        calls.push(...entryLines(withComments, call, LAYOUT, 1));
        return [];
      }
      if (!parents.has(path) || value.type !== 'map' || value.entries.length === 0)
        return entryLines(withComments, `${writeKey(key)}: ${writeEntryValue(entry, depth)},`, LAYOUT, depth);
      if (hasComments(withComments))
        comments = [...withComments.commentsAbove, ...[entry.trailingComment ?? []].flat()];
      const left = visit(value, [...parent, key]);
      return left.length > 0 ? `${LAYOUT.indent.repeat(depth)}${bracket(`${key}+: {`, left, '},', LAYOUT, depth)}` : [];
    });
  }

  const left = visit(without(body, 'apiVersion', 'kind'), []);
  return [...opening, ...calls, ...(left.length > 0 ? [bracket('  + {', left, '}', LAYOUT, 1)] : [])];
}
