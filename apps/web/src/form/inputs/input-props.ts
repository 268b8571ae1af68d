import type { Value } from '@formwork/document';
import type { ControlProps } from '../controls/control.ts';
import { exampleOf, inheritedText, placeholderOf } from '../plan/describe-field.ts';
import { useInherited, useWatch } from '../state/watch.ts';

interface InputProps {
  readonly id: string;
  readonly 'aria-label': string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

/** Ties an input to its field's label, help and findings. */
export function useInputProps({ place, label = place.label }: ControlProps): InputProps {
  const { id, session, pointer } = place;
  // The input draws the inherited value as its placeholder.
  useInherited(place);
  const invalid = useWatch(place, () => (session.placed.countsWithin.get(pointer)?.errors ?? 0) > 0);
  return {
    id,
    'aria-label': label,
    'aria-describedby': `${id}-help ${id}-notes ${id}-pending-value`,
    'aria-invalid': invalid,
  };
}

/** The placeholder of an empty input, which differs for null, empty text and an unset field. */
export function emptyText({ place, placeholder }: ControlProps, value: Value | undefined): string | undefined {
  if (value === null) return 'null';
  if (value === undefined && place.inherited !== undefined) return inheritedText(place);
  // A default does not apply to empty text.
  return placeholder ?? (value === '' ? exampleOf(place.field) : placeholderOf(place.field));
}
