import type { ReactElement } from 'react';
import classes from './controls.module.css';
import { useLiveStatus } from './status/store.ts';

export function StatusDot({ documentId }: { documentId: string }): ReactElement | undefined {
  const summary = useLiveStatus((statuses) => statuses.get(documentId)?.summary);
  return (
    summary && (
      <span
        className={classes.dot}
        data-tone={summary.tone}
        role="img"
        aria-label={summary.label}
        title={summary.label}
      />
    )
  );
}
