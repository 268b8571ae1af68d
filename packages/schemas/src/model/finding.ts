import type { Edit, Path, ValueMap } from '@formwork/document';
import type { FindingCode } from './finding-codes.ts';
import type { ReferenceTarget } from './hint.ts';

export type Severity = 'error' | 'warning' | 'info';
export type FindingSource = 'yaml' | 'schema' | 'cel' | 'operator' | 'reference' | 'cluster';

/** A certain fix. It stays in the page: its edits may hold Secret values. */
export interface QuickFix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** The edits are for this object, rather than for the one that has the finding. */
  readonly resourceId?: string;
  /** A new object, which goes after the one that the edits are for. */
  readonly adds?: ValueMap;
}

/** An object that is named, and is in no file. */
export interface AbsentObject {
  readonly target: ReferenceTarget;
  readonly name: string;
}

export interface Finding {
  readonly severity: Severity;
  readonly source: FindingSource;
  readonly code: FindingCode;
  /** For a missing field, the path that it would have. */
  readonly path: Path;
  /** For a fault in a string of many lines: its line there, counted from 1. */
  readonly lineInValue?: number;
  /** What is wrong and what to do. It never holds a Secret value. */
  readonly message: string;
  readonly quickFix?: QuickFix;
  /** For a finding on a built object: the ids of the targets that have it. */
  readonly targets?: readonly string[];
  /** The finding falls away if a cluster has this object. */
  readonly absent?: AbsentObject;
}

export interface LocatedFinding extends Finding {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface DocumentReport {
  readonly file: string;
  /** The document's place in `ParsedFile.documents`. */
  readonly index: number;
  readonly apiVersion: string | null;
  readonly kind: string | null;
  readonly name: string | null;
  readonly findings: readonly LocatedFinding[];
}

/** The warning that a whole document has no schema. */
export function isUnknownKind({ code, path }: Finding): boolean {
  return code === 'unchecked' && path.length === 1 && path[0] === 'kind';
}
