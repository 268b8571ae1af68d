import { valueAt } from '@formwork/document';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Combobox } from '../inputs/combobox.tsx';
import classes from '../inputs/inputs.module.css';
import type { Place } from '../state/place.ts';

interface KeyInputProps extends Pick<ComponentProps<'input'>, 'onPaste'> {
  readonly map: Place;
  /** Absent for an entry that is not written yet. */
  readonly name?: string;
  /** `onward` is true when the keyboard should go on to the value. */
  onCommit(key: string, onward: boolean): void;
  onCancel?(byKeyboard: boolean): void;
}

/** A key is written when it is finished, since half of one may be another entry's. */
export function KeyInput({ map, name, onCommit, onCancel, onPaste }: KeyInputProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isNew = name === undefined;
  const changed = typed !== undefined && typed !== '' && typed !== name;
  const taken = changed && valueAt(map.value, [typed]) !== undefined;
  const finish = (onward: boolean): void => {
    if (taken) return;
    setTyped(undefined);
    if (changed) onCommit(typed, onward);
    else onCancel?.(onward);
  };
  return (
    <Combobox
      className={classes.key}
      aria-label={isNew ? `New key in ${map.label}` : `Key ${name}`}
      aria-invalid={taken}
      data-aside
      data-new-key={isNew || undefined}
      data-own-undo={typed !== undefined || undefined}
      placeholder="key"
      value={typed ?? name ?? ''}
      suffix={taken && 'Already there'}
      onText={setTyped}
      onPaste={onPaste}
      onBlur={({ relatedTarget }) => finish(relatedTarget?.hasAttribute('data-new-value') === true)}
      onKeyDown={({ key }) => {
        if (key === 'Enter') finish(true);
        if (key !== 'Escape') return;
        setTyped(undefined);
        onCancel?.(true);
      }}
    />
  );
}
