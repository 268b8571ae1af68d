import type { Node, Tree } from '../syntax/tree.ts';
import type { Edit, KeyOrder, Splice, Value } from '../types.ts';
import type { Style } from '../write/style.ts';

/**
 * The document that an edit is planned on. Its text always ends with a line break, and splices for it are written
 * with LF.
 */
export interface EditContext {
  readonly text: string;
  readonly tree: Tree;
  readonly style: Style;
  readonly keyOrder?: KeyOrder;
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
  add(context: EditContext, collection: Node, index: number, entries: Value): Splice[];
  remove(context: EditContext, collection: Node, index: number): Splice[];
  move(context: EditContext, list: Node, from: number, to: number): Splice[];
  duplicate(context: EditContext, list: Node, index: number): Splice[];
}

/** An edit that is not made of others. */
export type SingleEdit = Exclude<Edit, { op: 'nest' }>;
