import type { ReactElement } from 'react';
import { late } from '../../ui/late.tsx';
import { type Control, type ControlProps, isScalar, RANK } from '../controls/control.ts';
import { TextInput } from '../controls/text.tsx';
import { useValue } from '../state/watch.ts';
import classes from './shapes.module.css';

const Words = late(async () => {
  const { describeSchedule } = await import('@formwork/packs/schedule');
  return ({ text }: { text: string }) => describeSchedule(text);
});

function ScheduleInput(props: ControlProps): ReactElement {
  const value = useValue(props.place);
  return (
    <>
      <TextInput {...props} suffix={null} />
      <output className={classes.reading} htmlFor={props.place.id}>
        {typeof value === 'string' && <Words text={value} />}
      </output>
    </>
  );
}

export const scheduleControl: Control = {
  name: 'schedule',
  rank: RANK.shape,
  layout: 'row',
  matches: ({ schema }, name) => schema.type === 'string' && !schema.enum && /(^s|S)chedule$|^cron$/.test(name),
  accepts: isScalar,
  Body: ScheduleInput,
};
