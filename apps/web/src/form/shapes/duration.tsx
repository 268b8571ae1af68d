import { describeDuration, inHours, parseDuration } from '@formwork/packs/duration';
import type { Field } from '@formwork/schemas/fields';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, isScalar, RANK } from '../controls/control.ts';
import { presetOptions, TextInput } from '../controls/text.tsx';
import classes from '../inputs/inputs.module.css';
import type { Option } from '../inputs/option-list.tsx';
import { useValue } from '../state/watch.ts';

function inWords(text: string): string | undefined {
  const milliseconds = parseDuration(inHours(text) ?? text);
  return milliseconds === undefined ? undefined : describeDuration(milliseconds);
}

/** Days are converted to hours, since Go durations have no unit for days. */
function completions(typed: string): Option[] {
  const texts = /^\d+$/.test(typed) ? [`${typed}s`, `${typed}m`, `${typed}h`, inHours(`${typed}d`)] : [inHours(typed)];
  return texts.flatMap((value) => (value ? [{ value, note: inWords(value) }] : []));
}

function DurationInput(props: ControlProps): ReactElement {
  const value = useValue(props.place);
  const presets = presetOptions(props.place);
  return (
    <TextInput
      {...props}
      className={classes.narrow}
      subtle={presets.length === 0}
      options={(typed) => (typed ? completions(typed) : presets)}
      suffix={typeof value === 'string' && inWords(value)}
    />
  );
}

function isDuration({ schema, hint }: Field, name: string): boolean {
  if (hint.control === 'duration' || schema.format === 'duration') return true;
  if (schema.pattern) return /ms\|s|s\|ms|\)ms\)|s\|m\|h|h\|m\|s/.test(schema.pattern);
  // A Go Duration is a plain string in a CRD, so only the field's name identifies it.
  return !schema.format && /(^d|D)uration$|(^t|T)imeout$|(^i|I)nterval$|Period$|^ttl$|TTL$/.test(name);
}

export const durationControl: Control = {
  name: 'duration',
  rank: RANK.shape,
  layout: 'row',
  matches: (field, name) => field.schema.type === 'string' && !field.schema.enum && isDuration(field, name),
  accepts: isScalar,
  Body: DurationInput,
};
