import { equal, type Value } from '@formwork/document';
import { useState } from 'react';
import { noteWrite } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { usePending, useWatch } from '../state/watch.ts';

/** The reason to give when the document refuses an edit. A notice has the details. */
export const REFUSED = 'The YAML could not take this change.';

interface TypedText {
  /** Absent when the input should show its value. */
  readonly text: string | undefined;
  readonly isPending: boolean;
  /** Call it after the text was written or, with the reason, when it cannot be. */
  setText(text: string, problem?: string): void;
  /** Shows the value's usual spelling in place of the text that was written, as `1` for `1.`. */
  normalize(): void;
}

/**
 * Holds text that cannot be written. The field goes back to what it was before this typing began, since the last valid
 * prefix of `10,000` is not what the user meant.
 */
export function holdText(place: Place, text: string, problem: string, partOf = wholeValue): void {
  const { session } = place;
  session.rewrite(place.pointer, (base) => {
    noteWrite(place, base);
    return [];
  });
  const before = partOf(place.value);
  session.setPending(place, 'value', { text, problem, appliesTo: (value) => equal(partOf(value), before) });
}

function wholeValue(value: Value | undefined): Value | undefined {
  return value;
}

/**
 * The text of an input that parses what is typed, such as `1.` or half a line of YAML. It is dropped when the value is
 * changed from outside. `partOf` picks what the input edits, where that is not the whole value.
 */
export function useTypedText(place: Place, partOf = wholeValue): TypedText {
  const value = useWatch(place, () => place.value);
  const pending = usePending(place, 'value');
  const [written, setWritten] = useState<{ text: string; value: Value | undefined }>();
  if (written && written.value !== value) setWritten(undefined);
  return {
    text: pending?.text ?? (written?.value === value ? written?.text : undefined),
    isPending: pending !== undefined,
    setText(text, problem) {
      if (problem) holdText(place, text, problem, partOf);
      else place.session.setPending(place, 'value', undefined);
      setWritten(problem ? undefined : { text, value: place.value });
    },
    normalize: () => setWritten(undefined),
  };
}
