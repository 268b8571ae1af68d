import { isList, mapAt, type Value } from '@formwork/document';
import { counted, RULES } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { inline } from '../plan/describe-field.ts';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './builder.module.css';
import { fieldTypeOf } from './field-types.ts';
import { omittedFor } from './settings.tsx';

function describeKeyword([keyword, value]: [string, Value]): string {
  if (keyword === 'enum' && isList(value)) return value.map((each) => inline(each)).join(' | ');
  if (keyword === RULES && isList(value)) return counted(value.length, 'rule');
  return `${keyword.replace('x-kubernetes-', '')} ${inline(value)}`;
}

/** What a field's settings hold, so that nobody has to open each to find out. */
export function SetKeywords({ place }: { place: Place }): ReactElement {
  const text = useWatch(place, () => {
    const omitted = ['description', ...omittedFor(fieldTypeOf(place.value))];
    const set = Object.entries(mapAt(place.value, [])).filter(([keyword]) => !omitted.includes(keyword));
    return set.map(describeKeyword).join(' · ');
  });
  return (
    <span className={`${classes.faint} ${classes.keywords}`} title={text || undefined}>
      {text}
    </span>
  );
}
