import type { ReactElement } from 'react';
import classes from '../controls.module.css';

/** A long name loses its start: those that EKS and GKE make differ only at the end. */
export function ContextName({ name }: { name: string }): ReactElement {
  return (
    <span className={classes.context}>
      <bdi dir="ltr">{name}</bdi>
    </span>
  );
}
