import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { EnumSelect } from '../controls/enum.tsx';
import { Cell, Part } from '../layout/field-input.tsx';
import { OperatorSelect } from './operator-select.tsx';
import classes from './shapes.module.css';
import { covering, hasFields, hasTextFields } from './structure.ts';

const OPERATORS = new Map([
  ['Equal', 'equals'],
  ['Exists', 'exists'],
]);
const EFFECTS = new Map(['NoSchedule', 'PreferNoSchedule', 'NoExecute'].map((effect) => [effect, effect]));

function Toleration({ place }: ControlProps): ReactElement {
  const [value, effect] = [place.child('value'), place.child('effect')];
  return (
    <>
      <Cell place={place.child('key')} placeholder="any taint" />
      <OperatorSelect place={place.child('operator')} operand={value} wording={OPERATORS} placeholder="is">
        <Cell place={value} placeholder="value" />
      </OperatorSelect>
      <Part place={effect}>
        <EnumSelect place={effect} wording={EFFECTS} placeholder="any effect" className={classes.word} />
      </Part>
    </>
  );
}

export const tolerationControl: Control = {
  name: 'toleration',
  rank: RANK.shape,
  ...covering('key', 'operator', 'value', 'effect'),
  matches: (field) =>
    hasTextFields(field, 'key', 'operator', 'value', 'effect') && hasFields(field, 'tolerationSeconds'),
  Body: Toleration,
};
