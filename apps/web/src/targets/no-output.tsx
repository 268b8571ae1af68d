import type { TargetReport } from '@formwork/repository';
import { type ReactElement, useEffect } from 'react';
import { MessageText } from '../findings/message-text.tsx';
import { pickTarget, useTargets, whyNotBuilt } from '../findings/targets.ts';
import { Blank, Loading } from '../ui/panel.tsx';
import { TargetOffers } from './target-offers.tsx';
import classes from './targets.module.css';
import { useTargetsOfSelection } from './targets-of-selection.ts';

/** Offers the targets that read the selected file, but for the picked one. */
export function OtherTargets(): ReactElement {
  const picked = useTargets((state) => state.picked);
  const others = useTargetsOfSelection().filter(({ id }) => id !== picked);
  if (others.length === 0) return <span>No {picked && 'other '}target reads this file.</span>;
  return (
    <>
      <span>{others.length === 1 ? 'This target reads' : `These ${others.length} targets read`} this file:</span>
      <TargetOffers targets={others} />
    </>
  );
}

/** Says why there are no built objects to show. */
export function NoOutput({ target }: { target: TargetReport | undefined }): ReactElement {
  const sole = useTargets(({ targets }) => (targets.length === 1 ? targets[0]?.id : undefined));
  useEffect(() => {
    if (sole) pickTarget(sole);
  }, [sole]);
  if (!target) {
    return (
      <Blank title="Pick a target">
        <OtherTargets />
      </Blank>
    );
  }
  if (target.state !== 'not-built') return <Loading />;
  return (
    <Blank title={`${target.name} is not built`}>
      <span role="status" className={classes.reason}>
        <MessageText text={whyNotBuilt(target)} />
      </span>
    </Blank>
  );
}
