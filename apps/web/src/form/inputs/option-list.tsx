import { Popover } from '@mantine/core';
import { Fragment, type ReactElement, useEffect } from 'react';
import classes from './inputs.module.css';

export interface Option {
  readonly value: string;
  /** The value itself, where absent. */
  readonly label?: string;
  /** Stands at the end of the line. */
  readonly note?: string;
  /** A second line. */
  readonly about?: string;
  /** A heading over the options in a row that share it. */
  readonly group?: string;
}

interface OptionListProps {
  readonly id: string;
  readonly label: string;
  readonly options: readonly Option[];
  readonly active: number;
  onPick(option: Option): void;
}

/** The open list of a combobox. It is anchored to the nearest positioned parent, and the input keeps the focus. */
export function OptionList({ id, label, options, active, onPick }: OptionListProps): ReactElement {
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  return (
    <Popover opened position="bottom-start" offset={4} width="target" withRoles={false} floatingStrategy="fixed">
      <Popover.Target>
        <span className={classes.anchor} />
      </Popover.Target>
      <Popover.Dropdown className={classes.dropdown} onMouseDown={(event) => event.preventDefault()}>
        <div id={id} role="listbox" aria-label={label} className={classes.options} tabIndex={-1}>
          {options.map((option, index) => (
            <Fragment key={`${option.group} ${option.value}`}>
              {option.group !== options[index - 1]?.group && (
                <div className={classes.optionGroup} aria-hidden>
                  {option.group}
                </div>
              )}
              {/* biome-ignore lint/a11y/useKeyWithClickEvents: the combobox's input takes the keys */}
              <div
                aria-description={option.group && `In ${option.group}`}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === active}
                tabIndex={-1}
                className={classes.option}
                onClick={() => onPick(option)}
              >
                <span>{option.label ?? option.value}</span>
                {option.note && <span className={classes.optionNote}>{option.note}</span>}
                {option.about && <span className={classes.optionAbout}>{option.about}</span>}
              </div>
            </Fragment>
          ))}
        </div>
      </Popover.Dropdown>
    </Popover>
  );
}
