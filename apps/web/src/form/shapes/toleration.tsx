import type { Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { EnumSelect } from '../controls/enum.tsx';
import { Cell, Part } from '../layout/field-input.tsx';
import { setEdits, setValue } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { OperatorSelect } from './operator-select.tsx';
import classes from './shapes.module.css';
import { covering, hasFields, hasTextFields } from './structure.ts';

const OPERATORS = new Map([
  ['Equal', 'equals'],
  ['Exists', 'exists'],
]);
const EFFECTS = new Map(['NoSchedule', 'PreferNoSchedule', 'NoExecute'].map((effect) => [effect, effect]));

/** With no key, only `Exists` is valid, and it is what "any taint" means. */
export function pickEffect(toleration: Place, picked: Value | undefined): void {
  const [key, operator, value] = [toleration.child('key'), toleration.child('operator'), toleration.child('value')];
  const effect = toleration.child('effect');
  const takesAny = picked !== undefined && !key.value && !value.value && operator.value === undefined;
  const root = toleration.session.source.value();
  if (takesAny) toleration.session.edit([...setEdits(operator, root, 'Exists'), ...setEdits(effect, root, picked)]);
  else setValue(effect, picked);
}

function Toleration({ place }: ControlProps): ReactElement {
  const [value, effect] = [place.child('value'), place.child('effect')];
  return (
    <>
      <Cell place={place.child('key')} placeholder="any taint" />
      <OperatorSelect place={place.child('operator')} operand={value} wording={OPERATORS} placeholder="is">
        <Cell place={value} placeholder="value" />
      </OperatorSelect>
      <Part place={effect}>
        <EnumSelect
          place={effect}
          wording={EFFECTS}
          placeholder="any effect"
          className={classes.word}
          onPick={(picked) => pickEffect(place, picked)}
        />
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
