import { isUnknownKind } from '@formwork/schemas';
import type { ReactElement } from 'react';
import classes from './findings.module.css';
import { useFindings } from './store.ts';

/** The number of a document's errors or, with none, of its warnings. */
export function FindingCount({ documentId }: { documentId: string }): ReactElement | null {
  const findings = useFindings(documentId).filter((finding) => !isUnknownKind(finding));
  const severity = findings.some((finding) => finding.severity === 'error') ? 'error' : 'warning';
  const count = findings.filter((finding) => finding.severity === severity).length;
  if (count === 0) return null;
  return (
    <span
      className={classes.count}
      data-severity={severity}
      role="img"
      aria-label={`${count} ${severity}${count > 1 ? 's' : ''}`}
    >
      {count}
    </span>
  );
}
