import type { ReactNode } from 'react';
import { numbered } from '../explain/numbered.ts';
import classes from './problems.module.css';

/** A message quotes a rule between backticks, which the page draws as code. */
export function MessageText({ text }: { text: string }): ReactNode {
  return numbered(text.split(/`([^`]+)`/)).map(([place, part]) =>
    place % 2 === 0 ? (
      part
    ) : (
      <code key={place} className={classes.code}>
        {part}
      </code>
    ),
  );
}
