import { Combobox, Modal, useCombobox } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import classes from './search.module.css';
import { SelectFirst } from './select-first.ts';

interface SearchDialogProps {
  readonly label: string;
  readonly placeholder: string;
  readonly typed: string;
  readonly resultsLabel: string;
  /** The first result is selected again when this changes. */
  readonly resultsKey: string;
  /** Shown below the results. */
  readonly note?: string | false;
  /** A `Combobox.Option` for each result. */
  readonly children: ReactNode;
  onType(text: string): void;
  onClose(): void;
}

/** A query above its results, which the arrow keys and Enter pick from. */
export function SearchDialog(props: SearchDialogProps): ReactElement {
  const { label, placeholder, typed, resultsLabel, resultsKey, note, children, onType, onClose } = props;
  const combobox = useCombobox({ opened: true, onDropdownClose: onClose });
  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={760}
      padding={0}
      radius={10}
      yOffset="10vh"
      returnFocus={false}
      transitionProps={{ duration: 0 }}
    >
      <Modal.Overlay backgroundOpacity={0.4} />
      <Modal.Content aria-label={label}>
        <Combobox store={combobox} unstyled>
          <div className={classes.query}>
            <Search size={16} />
            <Combobox.EventsTarget withExpandedAttribute>
              <input
                data-autofocus
                aria-label={label}
                placeholder={placeholder}
                spellCheck={false}
                value={typed}
                onChange={({ target }) => onType(target.value)}
              />
            </Combobox.EventsTarget>
          </div>
          <Combobox.Options aria-label={resultsLabel} className={classes.results} tabIndex={-1}>
            {children}
          </Combobox.Options>
          <SelectFirst key={resultsKey} store={combobox} />
        </Combobox>
        {note && <p className={classes.none}>{note}</p>}
      </Modal.Content>
    </Modal.Root>
  );
}
