/** Keys and indexes from a document's root. Never a dotted string: `app.kubernetes.io/name` is one key. */
export type Path = readonly (string | number)[];

/** What kubectl would send as JSON. An integer is a `bigint` only beyond 2^53. Values are never mutated. */
export type Value = null | boolean | number | bigint | string | ValueList | ValueMap;
export type ValueList = readonly Value[];

/** Any string can be an own key, `__proto__` and `constructor` included, so read a user's key with `valueAt`. */
export interface ValueMap {
  readonly [key: string]: Value;
}

/** Offsets into a file's text, in UTF-16 code units; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Splice extends Range {
  readonly text: string;
}

export type ProblemCode =
  | 'syntax'
  | 'tab-indent'
  | 'duplicate-key'
  | 'helm-template'
  | 'encoding'
  | 'unsupported-value'
  | 'too-large'
  | 'too-many-documents'
  | 'too-deep'
  | 'alias-expansion';

/** Why kubectl would refuse some text. The message names the cause and never quotes a value. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  /** Relative to the start of the document that holds it. */
  readonly range: Range;
}

/** What a document says. It is the same object for as long as the document's own text is unchanged. */
export interface Content {
  /** Absent when `problems` is not empty. Subtrees that equal the previous parse's keep their identity. */
  readonly value: Value | undefined;
  readonly problems: readonly Problem[];
}

/** One resource: a YAML document, or one item of a `List`. Documents that hold only comments are not counted. */
export interface ParsedDocument extends Range {
  readonly content: Content;
}

/** A file refused as a whole (too large, unreadable encoding) has one document that carries the problem. */
export interface ParsedFile {
  readonly text: string;
  readonly documents: readonly ParsedDocument[];
}

export type Edit =
  /** Creates missing parents: a list before a number, a map before a string. */
  | { readonly op: 'set'; readonly path: Path; readonly value: Value }
  /** Removing the last entry leaves `{}` or `[]`, never null. */
  | { readonly op: 'remove'; readonly path: Path }
  /** The path ends in the index that the new item will have. */
  | { readonly op: 'insert'; readonly path: Path; readonly value: Value }
  /** Moves an entry, with its comments, to the place of another: a list's by its index, and a map's by its key. */
  | { readonly op: 'move'; readonly path: Path; readonly to: number | string }
  /** Copies the list item at `path`, as written, to the next index. */
  | { readonly op: 'duplicate'; readonly path: Path }
  /** Moves a map's entry, with its comments, to the keys `to` below the same map, or below the one `up` levels above. */
  | { readonly op: 'nest'; readonly path: Path; readonly to: readonly string[]; readonly up?: number }
  | { readonly op: 'rename'; readonly path: Path; readonly key: string };

/** The keys that the map at a path can have, in the order in which they are best written. */
export type KeyOrder = (path: Path) => readonly string[];

export type EditResult =
  /** `pinned`: the edit changed an anchored value, so its other uses were rewritten to keep what they had. */
  | { readonly ok: true; readonly file: ParsedFile; readonly pinned?: true }
  | { readonly ok: false; readonly reason: string };

/** Where a path stands in the file. For a path that is not written, this is its nearest written ancestor. */
export interface Location {
  readonly exact: boolean;
  /** Absent for list items and the root. */
  readonly key: Range | undefined;
  readonly value: Range;
}
