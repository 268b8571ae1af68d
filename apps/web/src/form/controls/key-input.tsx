import { valueAt } from '@formwork/document';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Combobox } from '../inputs/combobox.tsx';
import classes from '../inputs/inputs.module.css';
import { REFUSED } from '../inputs/typed-text.ts';
import { PendingNote } from '../layout/notes.tsx';
import type { Place } from '../state/place.ts';
import { usePending, useWatch } from '../state/watch.ts';

interface KeyInputProps extends Pick<ComponentProps<'input'>, 'onPaste'> {
  readonly map: Place;
  /** Absent for an entry that is not written yet. */
  readonly name?: string;
  /** Answers whether the key was written. `onward` is true when the focus should move to the value. */
  onCommit(key: string, onward: boolean): boolean;
  onCancel?(byKeyboard: boolean): void;
}

/** A key is written when it is finished, since half of one may be another entry's. */
export function KeyInput({ map, name, onCommit, onCancel, onPaste }: KeyInputProps): ReactElement {
  const isNew = name === undefined;
  const place = isNew ? map : map.child(name);
  const input = isNew ? 'new-key' : 'key';
  const pending = usePending(place, input);
  const isInherited = useWatch(place, () => place.value === undefined);
  const [unfinished, setUnfinished] = useState<string>();
  const typed = pending?.text ?? unfinished;
  const isChange = (key: string | undefined): key is string => !!key && key !== name;
  const isTaken = (key: string | undefined): boolean => isChange(key) && valueAt(map.value, [key]) !== undefined;

  const hold = (text: string, problem: string): void => {
    setUnfinished(undefined);
    map.session.setPending(place, input, { text, problem, appliesTo: (value) => isNew || value !== undefined });
  };
  const show = (text: string | undefined): void => {
    map.session.setPending(place, input, undefined);
    setUnfinished(text);
  };
  const finish = (onward: boolean): void => {
    if (isTaken(typed)) return;
    show(undefined);
    if (!isChange(typed)) onCancel?.(onward);
    else if (!onCommit(typed, onward)) hold(typed, REFUSED);
  };
  return (
    <>
      <Combobox
        className={classes.key}
        aria-label={isNew ? `New key in ${map.label}` : `Key ${name}`}
        aria-invalid={pending !== undefined}
        data-aside
        data-new-key={isNew || undefined}
        data-own-undo={typed !== undefined || undefined}
        placeholder="key"
        readOnly={!isNew && isInherited}
        value={typed ?? name ?? ''}
        onText={(text) =>
          isTaken(text) ? hold(text, `Already there: another entry has the key "${text}".`) : show(text)
        }
        onPaste={onPaste}
        onBlur={({ relatedTarget }) => finish(relatedTarget?.hasAttribute('data-new-value') === true)}
        onKeyDown={({ key }) => {
          if (key === 'Enter') finish(true);
          if (key !== 'Escape') return;
          show(undefined);
          onCancel?.(true);
        }}
      />
      <PendingNote place={place} input={input} />
    </>
  );
}
