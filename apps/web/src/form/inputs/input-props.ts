import type { Value } from '@formwork/document';
import { useState } from 'react';
import type { ControlProps } from '../controls/control.ts';
import { placeholderOf } from '../plan/describe-field.ts';
import { useWatch } from '../state/watch.ts';

interface InputProps {
  readonly id: string;
  readonly 'aria-label': string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

/** Ties an input to its field's label, help and findings. */
export function useInputProps({ place, label = place.label }: ControlProps): InputProps {
  const { id, session, pointer } = place;
  const invalid = useWatch(place, () => (session.placed.tallies.get(pointer)?.errors ?? 0) > 0);
  return { id, 'aria-label': label, 'aria-describedby': `${id}-help ${id}-notes`, 'aria-invalid': invalid };
}

/** What an empty input says, which tells an unset field from null. */
export function emptyText({ place, placeholder }: ControlProps, value: Value | undefined): string | undefined {
  if (value === null) return 'null';
  // A default does not apply to empty text.
  return placeholder ?? (value === '' ? place.field.hint.placeholder : placeholderOf(place.field));
}

/**
 * Text that differs from how its value would be shown, such as `1.` or half-typed YAML.
 * It gives way as soon as the value changes from outside, as on undo.
 */
export function useDraft(
  value: Value | undefined,
): [text: string | undefined, set: (text: string | undefined, standsFor?: Value) => void] {
  const [draft, setDraft] = useState<{ text: string; standsFor: Value | undefined }>();
  if (draft && draft.standsFor !== value) setDraft(undefined);
  return [
    draft?.standsFor === value ? draft?.text : undefined,
    (text, standsFor) => setDraft(text === undefined ? undefined : { text, standsFor }),
  ];
}
