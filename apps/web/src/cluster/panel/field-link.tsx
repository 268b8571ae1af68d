import { formatPath, type Path } from '@formwork/document';
import type { ReactElement } from 'react';
import { revealField } from '../../workspace/view.ts';
import classes from './panel.module.css';

export function FieldLink({ documentId, path }: { documentId: string; path: Path }): ReactElement | undefined {
  if (path.length === 0) return undefined;
  return (
    <button type="button" className={classes.field} title="Go to field" onClick={() => revealField(documentId, path)}>
      {formatPath(path)}
    </button>
  );
}
