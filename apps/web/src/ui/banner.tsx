import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import classes from './ui.module.css';

interface Props {
  readonly tone?: 'info' | 'warning';
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A one-line strip across the top of a pane. */
export function Banner({ tone = 'info', action, children }: Props): ReactElement {
  return (
    <div className={classes.banner} data-tone={tone} role="status">
      {tone === 'info' ? <Info size={14} /> : <TriangleAlert size={14} />}
      <span>{children}</span>
      {action}
    </div>
  );
}
