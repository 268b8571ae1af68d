import { counted } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, isScalar, RANK } from '../controls/control.ts';
import { TextInput } from '../controls/text.tsx';
import classes from '../inputs/inputs.module.css';
import type { Option } from '../inputs/option-list.tsx';
import { useValue } from '../state/watch.ts';

const BYTE_UNITS = ['Mi', 'Gi', 'Ti', 'Ki'];

export function isQuantity({ schema, hint }: Field): boolean {
  return hint.control === 'quantity' || schema.format === 'quantity' || /\[KMGTPE\]i|Mi\|Gi/.test(schema.pattern ?? '');
}

/** What an amount means where that is easy to get wrong: `m` is a thousandth, also of a byte. */
function readQuantity(text: string, name: string): string | undefined {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(m?)$/.exec(text) ?? [];
  if (!amount) return undefined;
  const count = Number(amount) / (unit ? 1000 : 1);
  if (/cpu/i.test(name)) return counted(count, 'core');
  if (/memory|storage|size/i.test(name)) return counted(count, 'byte');
  return unit ? String(count) : undefined;
}

function QuantityInput(props: ControlProps): ReactElement {
  const { place } = props;
  const value = useValue(place);
  const units = /cpu/i.test(place.name) ? ['m'] : BYTE_UNITS;
  const complete = (typed: string): Option[] =>
    /^\d+(\.\d+)?$/.test(typed)
      ? units.map((unit) => ({ value: typed + unit, note: readQuantity(typed + unit, place.name) }))
      : [];
  return (
    <TextInput
      {...props}
      subtle
      className={classes.narrow}
      options={complete}
      suffix={readQuantity(String(value), place.name)}
    />
  );
}

export const quantityControl: Control = {
  name: 'quantity',
  rank: RANK.shape,
  layout: 'row',
  matches: (field) => field.schema.type !== 'object' && field.schema.type !== 'array' && isQuantity(field),
  accepts: isScalar,
  Body: QuantityInput,
};
