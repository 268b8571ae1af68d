import type { ComponentProps, ReactElement } from 'react';
import classes from './inputs.module.css';

const MOST_ROWS = 18;

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'value' | 'onChange'> {
  readonly value: string;
  onText(text: string): void;
}

/** Grows with its text. A browser turns CRLF into LF, so text that had CRLF gets it back. */
export function TextArea({ value, onText, rows = 1, ...area }: TextAreaProps): ReactElement {
  const lines = Math.max(value.split('\n', MOST_ROWS).length, rows);
  return (
    <textarea
      className={classes.area}
      spellCheck={false}
      autoCapitalize="off"
      wrap={lines > 1 ? 'off' : 'soft'}
      {...area}
      rows={lines}
      value={value.replaceAll('\r\n', '\n')}
      onChange={({ target }) => onText(value.includes('\r\n') ? target.value.replaceAll('\n', '\r\n') : target.value)}
    />
  );
}
