import type { Path } from '@formwork/document';
import type { Finding, QuickFix, Severity } from '../../model/finding.ts';
import type { EngineCode } from '../../model/finding-codes.ts';

/** What a document's text says beyond its values. */
export interface Source {
  /** A scalar as it is written, such as `no` or `0640`. */
  written(path: Path): string | undefined;
  /** For a message that a CRD composed, which can quote any field. */
  hideSecrets(message: string): string;
  isSecret(path: Path): boolean;
}

/** One run of the server's checks. Paths start at the document's root, inside an embedded resource too. */
export interface Check {
  readonly source: Source;
  /** The value is decoded into a Go type, which takes null anywhere and has rules of its own beyond the schema. */
  readonly native: boolean;
  readonly findings: Finding[];
}

/** Bounds the memory that a huge, wrong document takes. Warnings stop first, so that they never crowd out an error. */
const ROOM: Record<Severity, number> = { error: 4000, warning: 2000, info: 2000 };

/** Once no more errors are kept, the work of wording one can be spared. */
export function isFull(check: Check): boolean {
  return check.findings.length >= ROOM.error;
}

const reporter =
  (severity: Severity) =>
  (check: Check, code: EngineCode, path: Path, message: string, quickFix?: QuickFix): void => {
    if (check.findings.length >= ROOM[severity]) return;
    check.findings.push({ severity, source: 'schema', code, path, message, ...(quickFix && { quickFix }) });
  };

export const refuse = reporter('error');
export const warn = reporter('warning');

/** For what a native kind's schema states but its Go code may not enforce, so that it is never a false error. */
export function refuseUnlessNative(
  check: Check,
  code: EngineCode,
  path: Path,
  message: string,
  quickFix?: QuickFix,
): void {
  (check.native ? warn : refuse)(check, code, path, message, quickFix);
}

/** The same check with findings of its own, to try something out. */
export function aside(check: Check): Check {
  return { ...check, findings: [] };
}

export function removal(path: Path, title: string): QuickFix {
  return { title, edits: [{ op: 'remove', path }] };
}

export function replacement(path: Path, value: string): QuickFix {
  return { title: `Change to ${value}`, edits: [{ op: 'set', path, value }] };
}

/** A finding on an object, for the place where that object is embedded. */
export function moveUnder(parent: Path, finding: Finding): Finding {
  if (parent.length === 0) return finding;
  const move = <T extends { readonly path: Path }>(item: T): T => ({ ...item, path: [...parent, ...item.path] });
  const { quickFix } = finding;
  return { ...move(finding), ...(quickFix && { quickFix: { ...quickFix, edits: quickFix.edits.map(move) } }) };
}
