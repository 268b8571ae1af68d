import type { Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { EnumSelect } from '../controls/enum.tsx';
import { Part } from '../layout/field-input.tsx';
import { removeEdits, setEdits } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './shapes.module.css';

function takesOperand(operator: Value | undefined): boolean {
  return operator !== 'Exists' && operator !== 'DoesNotExist';
}

interface OperatorSelectProps {
  readonly place: Place;
  /** The field that the operator compares with. It is removed when the operator takes no operand. */
  readonly operand: Place;
  readonly wording: ReadonlyMap<string, string>;
  readonly placeholder?: string;
  /** The operand's input. */
  readonly children: ReactElement;
}

export function OperatorSelect({ operand, children, ...select }: OperatorSelectProps): ReactElement {
  const { place } = select;
  const { session } = place;
  const showsOperand = useWatch(place, () => takesOperand(place.value) || operand.value !== undefined);
  const pick = (operator: Value | undefined): void => {
    session.rewrite(
      place.pointer,
      (base) => [
        ...(operator === undefined ? removeEdits(place, base) : setEdits(place, base, operator)),
        ...(takesOperand(operator) ? [] : removeEdits(operand, base)),
      ],
      { oneStep: false },
    );
  };
  return (
    <>
      <Part place={place}>
        <EnumSelect {...select} className={classes.word} onPick={pick} />
      </Part>
      {showsOperand && children}
    </>
  );
}
