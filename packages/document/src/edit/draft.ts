import type { Node, Tree } from '../syntax/tree.ts';
import type { Splice, Value } from '../types.ts';
import type { Style } from '../write/style.ts';

/** A document about to be edited. Its text always ends with a line break, and splices for it are written with LF. */
export interface Draft {
  readonly text: string;
  readonly tree: Tree;
  readonly style: Style;
}

/** Ends an edit, with a reason for the user. */
export class EditRefusal extends Error {}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

export function deletion(start: number, end: number): Splice {
  return { start, end, text: '' };
}

/** How the entries of a collection that has some are changed. An index counts written entries, merge keys included. */
export interface EntryEditor {
  /** `entries` is a map or a list, like the collection, of what to add before `index`. */
  add(draft: Draft, collection: Node, index: number, entries: Value): Splice[];
  remove(draft: Draft, collection: Node, index: number): Splice[];
  move(draft: Draft, list: Node, from: number, to: number): Splice[];
  duplicate(draft: Draft, list: Node, index: number): Splice[];
}
