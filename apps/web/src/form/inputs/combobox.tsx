import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import { late } from '../../ui/late.tsx';
import classes from './inputs.module.css';
import type { Option } from './option-list.tsx';

const OptionList = late(async () => (await import('./option-list.tsx')).OptionList);

const MOST_OPTIONS = 200;

export interface ComboboxProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: string;
  onText(text: string): void;
  /** Asked only while the list is open. `typed` is empty until the user types. Absent for a plain input. */
  options?(typed: string): readonly Option[];
  /** By default a picked option is entered as text. */
  onPick?(option: Option): void;
  /** For an input that only searches its options: it opens at once, and Enter takes the first. */
  readonly searches?: boolean;
  readonly suffix?: ReactNode;
  /** Hides the arrow, where options only complete what is typed. */
  readonly subtle?: boolean;
}

/** The options whose label or value holds the text, those that start with it first. */
export function matching<Offered extends Option>(options: readonly Offered[], typed: string): Offered[] {
  const wanted = typed.trim().toLowerCase();
  const score = ({ label = '', value }: Option): number => {
    const texts = [label.toLowerCase(), value.toLowerCase()];
    if (texts.includes(wanted)) return 3;
    if (texts.some((text) => text.startsWith(wanted))) return 2;
    return texts.some((text) => text.includes(wanted)) ? 1 : 0;
  };
  return wanted ? options.filter(score).sort((a, b) => score(b) - score(a)) : [...options];
}

/** A one-line input that takes any text, and may offer some. */
export function Combobox(props: ComboboxProps): ReactElement {
  const { onText, options, onPick, searches = false, suffix, subtle, className = '', ...input } = props;
  const [list, setList] = useState(searches ? { typed: '', active: 0 } : undefined);
  const id = useId();
  const offered = list && options ? options(list.typed).slice(0, MOST_OPTIONS) : [];
  const isComplete = !searches && !!list?.typed && offered[0]?.value === input.value;
  const open = list !== undefined && offered.length > 0 && !isComplete;

  const pick = (option: Option): void => {
    setList(undefined);
    if (onPick) onPick(option);
    else onText(option.value);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing) return;
    const step = event.altKey ? 0 : Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    const active = open ? offered[list.active] : undefined;
    if (step && options) {
      const next = open ? (Math.max(list.active, step > 0 ? -1 : 0) + step + offered.length) % offered.length : 0;
      setList({ typed: open ? list.typed : '', active: next });
    } else if (event.key === 'Enter' && active) pick(active);
    else if (event.key === 'Escape' && open && !searches) setList(undefined);
    else {
      if (event.key === 'Enter' && !searches) setList(undefined);
      input.onKeyDown?.(event);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <span className={`${classes.box} ${className}`}>
      <input
        type="text"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...(options && {
          role: 'combobox',
          'aria-autocomplete': 'list',
          'aria-expanded': open,
          'aria-controls': open ? id : undefined,
          'aria-activedescendant': open && offered[list.active] ? `${id}-${list.active}` : undefined,
          onClick: () =>
            setList(open && !searches ? undefined : { typed: list?.typed ?? '', active: searches ? 0 : -1 }),
        })}
        {...input}
        data-arrow={(options && !subtle && !searches) || undefined}
        onKeyDown={onKeyDown}
        onChange={({ target: { value } }) => {
          if (options) setList({ typed: value, active: searches ? 0 : -1 });
          onText(value);
        }}
        onBlur={(event) => {
          setList(undefined);
          input.onBlur?.(event);
        }}
      />
      {options && !subtle && !searches && <ChevronDown size={14} className={classes.arrow} />}
      {suffix && <span className={classes.suffix}>{suffix}</span>}
      {open && (
        <OptionList id={id} label={input['aria-label'] ?? ''} options={offered} active={list.active} onPick={pick} />
      )}
    </span>
  );
}
