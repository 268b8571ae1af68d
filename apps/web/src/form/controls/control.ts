import type { Value } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import type { ComponentType } from 'react';
import type { Place } from '../state/place.ts';

export interface ControlProps {
  readonly place: Place;
  /** The input's accessible name, where the field's own label would not tell it from its neighbours. */
  readonly label?: string;
  readonly placeholder?: string;
  /** Whether emptying the input removes an entry of a map, as it does any other field. */
  readonly unsets?: boolean;
}

export const RANK = { fallback: 0, type: 1, shape: 2, hint: 3 } as const;

/** A way to edit a field. The one of highest rank that matches the field and accepts its value is used. */
export interface Control {
  readonly name: string;
  readonly rank: (typeof RANK)[keyof typeof RANK];
  /** A `row` is drawn beside its label, and a `section` under a collapsible heading. */
  readonly layout: 'row' | 'section';
  /** `name` is the field's own name, and empty for an entry of a list or map. */
  matches(field: Field, name: string): boolean;
  /** Whether it can show all of a value. Every control takes an absent value and null. */
  accepts(value: Value, field: Field): boolean;
  readonly Body: ComponentType<ControlProps>;
  /** The fields of an object that a `row` draws. The others get rows of their own below it. */
  readonly covers?: readonly string[];
  /** Whether a `section` ends with a line of add buttons, which takes that of the objects above it too. */
  readonly endsWithAdd?: boolean;
  /** What a new item of a list starts as. */
  readonly blank?: Value;
  /** One line for the collapsed section. It may be given a value of any shape. */
  summary?(value: Value): string;
}

export function isScalar(value: Value): boolean {
  return typeof value !== 'object';
}

export function holdsScalar({ type, 'x-kubernetes-int-or-string': intOrString }: Schema): boolean {
  return intOrString === true || (type !== undefined && type !== 'object' && type !== 'array');
}
