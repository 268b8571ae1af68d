import type { ReactNode } from 'react';
import classes from './findings.module.css';

/** Only backticks that stand apart, since a pattern or a value may hold its own. */
const QUOTED = /(?<![^\s(])`([^`]+)`(?![^\s).,:;])/;

/** A message quotes a rule between backticks, which the page draws as code. */
export function MessageText({ text }: { text: string }): ReactNode {
  return text.split(QUOTED).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <code key={place} className={classes.code}>
        {part}
      </code>
    ),
  );
}
