import { counted, type Finding, isUnknownKind } from '@formwork/schemas';
import type { ReactElement } from 'react';
import classes from './findings.module.css';
import { useFindings } from './store.ts';

export interface Counts {
  readonly errors: number;
  readonly warnings: number;
}

/** A kind with no schema is no fault of its document, so it is left out. */
export function countFindings(findings: readonly Finding[]): Counts {
  return {
    errors: findings.filter(({ severity }) => severity === 'error').length,
    warnings: findings.filter((finding) => finding.severity === 'warning' && !isUnknownKind(finding)).length,
  };
}

/** The number of errors or, with none, of warnings. */
export function CountBadge({ errors, warnings }: Counts): ReactElement | null {
  const severity = errors > 0 ? 'error' : 'warning';
  const count = errors || warnings;
  if (count === 0) return null;
  return (
    <span className={classes.count} data-severity={severity} role="img" aria-label={counted(count, severity)}>
      {count}
    </span>
  );
}

export function FindingCount({ documentId }: { documentId: string }): ReactElement {
  return <CountBadge {...countFindings(useFindings(documentId))} />;
}
