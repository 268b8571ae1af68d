import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import classes from './inputs.module.css';

export interface Pickable {
  readonly label: string;
  readonly value: string;
  /** Drawn faintly: it stands for no value. */
  readonly unset?: boolean;
  readonly title?: string;
}

interface PickerProps extends Omit<ComponentProps<'select'>, 'value' | 'onChange' | 'ref'> {
  readonly options: readonly Pickable[];
  readonly value: string | undefined;
  onPick(value: string): void;
}

export function Select({ options, value, onPick, className = '', ...select }: PickerProps): ReactElement {
  const picked = options.find((option) => option.value === value);
  return (
    <span className={`${classes.box} ${classes.select} ${className}`} data-unset={!picked || picked.unset || undefined}>
      <select {...select} value={picked?.value ?? ''} onChange={({ target }) => onPick(target.value)}>
        {!picked && (
          <option value="" disabled>
            Choose…
          </option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value} title={option.title}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown size={14} className={classes.arrow} />
    </span>
  );
}

/** A few options side by side. */
export function Segments({ options, value, onPick, id, ...group }: PickerProps & { id: string }): ReactElement {
  return (
    <div
      role="radiogroup"
      className={classes.segments}
      aria-label={group['aria-label']}
      aria-describedby={group['aria-describedby']}
    >
      {options.map((option) => (
        <label key={option.value} title={option.title} data-unset={option.unset || undefined}>
          <input type="radio" name={id} checked={option.value === value} onChange={() => onPick(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
