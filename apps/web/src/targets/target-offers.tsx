import type { TargetReport } from '@formwork/repository';
import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { pickTarget } from '../findings/targets.ts';
import classes from './targets.module.css';

const MOST_OFFERED = 8;

/** A button that picks it for each of a few targets. */
export function TargetOffers({
  targets,
  onPicked,
}: {
  targets: readonly TargetReport[];
  onPicked?(): void;
}): ReactElement {
  const pick = (id: string): void => {
    pickTarget(id);
    onPicked?.();
  };
  return (
    <>
      <div className={classes.offers}>
        {targets.slice(0, MOST_OFFERED).map(({ id, name }) => (
          <Button key={id} variant="default" title={name} onClick={() => pick(id)}>
            <span className={classes.offer}>{name}</span>
          </Button>
        ))}
      </div>
      {targets.length > MOST_OFFERED && <span>The other {targets.length - MOST_OFFERED} are in the top bar.</span>}
    </>
  );
}
