import type { Edit, Path } from '@formwork/document';
import type { FindingCode } from './finding-codes.ts';

export type Severity = 'error' | 'warning' | 'info';
export type FindingSource = 'yaml' | 'schema' | 'cel' | 'operator' | 'reference' | 'cluster';

/** A certain fix. It stays in the page: its edits may hold Secret values. */
export interface QuickFix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export interface Finding {
  readonly severity: Severity;
  readonly source: FindingSource;
  readonly code: FindingCode;
  /** For a missing field, the path that it would have. */
  readonly path: Path;
  /** What is wrong and what to do. It never holds a Secret value. */
  readonly message: string;
  readonly quickFix?: QuickFix;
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
