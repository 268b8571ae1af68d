import { type ReactElement, type ReactNode, useState } from 'react';
import { AddButton } from './buttons.tsx';
import { Combobox } from './combobox.tsx';
import classes from './inputs.module.css';
import type { Option } from './option-list.tsx';

interface AddPickerProps<Offered> {
  readonly label: string;
  readonly children: ReactNode;
  options(typed: string): readonly Offered[];
  onPick(option: Offered): void;
}

/** An add button that turns into a search of what can be added. */
export function AddPicker<Offered extends Option>(props: AddPickerProps<Offered>): ReactElement {
  const { label, children, options, onPick } = props;
  const [typed, setTyped] = useState<string>();
  const [cancelled, setCancelled] = useState(false);
  if (typed === undefined) {
    return (
      <AddButton aria-label={label} autoFocus={cancelled} onClick={() => setTyped('')}>
        {children}
      </AddButton>
    );
  }
  const close = (byKeyboard: boolean): void => {
    setCancelled(byKeyboard);
    setTyped(undefined);
  };
  return (
    <Combobox
      searches
      autoFocus
      data-own-undo
      data-aside
      className={classes.search}
      aria-label={label}
      placeholder="Search…"
      value={typed}
      onText={setTyped}
      options={options}
      suffix={options(typed).length === 0 && 'No match'}
      onPick={(option) => {
        close(false);
        onPick(option as Offered);
      }}
      onBlur={() => close(false)}
      onKeyDown={(event) => event.key === 'Escape' && close(true)}
    />
  );
}
