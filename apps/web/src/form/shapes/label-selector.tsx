import { listAt, mapAt, type Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { ListBody } from '../controls/list.tsx';
import { MapBody } from '../controls/map.tsx';
import { Part } from '../layout/field-input.tsx';
import classes from '../layout/layout.module.css';
import { inline } from '../plan/describe-field.ts';
import { requirementSentence } from './requirement.tsx';
import { fits, hasFields } from './structure.ts';

/** Such as `app is web and tier exists`. It serves a node selector's term too. */
export function selectorSentence(selector: Value | undefined): string {
  const labels = Object.entries(mapAt(selector, ['matchLabels'])).map(([key, value]) => `${key} is ${inline(value)}`);
  const tests = [...listAt(selector, ['matchExpressions']), ...listAt(selector, ['matchFields'])];
  return [...labels, ...tests.map(requirementSentence)].join(' and ');
}

export function LabelSelector({ place }: ControlProps): ReactElement {
  const [labels, expressions] = [place.child('matchLabels'), place.child('matchExpressions')];
  return (
    <div className={classes.merged}>
      <Part place={labels}>
        <MapBody place={labels} label="label" />
      </Part>
      <Part place={expressions}>
        <ListBody place={expressions} label="condition" />
      </Part>
    </div>
  );
}

export const labelSelectorControl: Control = {
  name: 'label-selector',
  rank: RANK.shape,
  layout: 'section',
  matches: (field) =>
    hasFields(field, 'matchLabels', 'matchExpressions') &&
    Object.keys(field.schema.properties ?? {}).length === 2 &&
    field.child('matchExpressions')?.schema.type === 'array',
  accepts: fits,
  summary: (value) => selectorSentence(value) || 'Matches everything',
  Body: LabelSelector,
};
