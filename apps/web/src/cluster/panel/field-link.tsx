import { formatPath, type Path } from '@formwork/document';
import type { ReactElement } from 'react';
import { revealBuiltField } from '../../findings/built-objects.ts';
import { revealField } from '../../workspace/view.ts';
import type { Row } from '../run/store.ts';
import classes from './panel.module.css';

export function FieldLink({ row: { id, built }, path }: { row: Row; path: Path }): ReactElement | undefined {
  if (path.length === 0) return undefined;
  const reveal = (): void => (built ? revealBuiltField(built, path) : revealField(id, path));
  return (
    <button type="button" className={classes.field} title="Go to field" onClick={reveal}>
      {formatPath(path)}
    </button>
  );
}
