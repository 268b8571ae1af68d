import { Ellipsis, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { late } from '../../ui/late.tsx';
import { IconButton } from '../inputs/buttons.tsx';
import { removeField } from '../state/edit-field.ts';
import { useIsPastFirstFrame } from '../state/first-frame.ts';
import { useWatch } from '../state/watch.ts';
import classes from './actions.module.css';
import type { FieldMenuProps } from './field-menu.tsx';

const FieldMenu = late(async () => (await import('./field-menu.tsx')).FieldMenu);

/** Tab skips the Remove button, since the menu has that action too. */
export function FieldActions({ place, control, within }: Omit<FieldMenuProps, 'onClose'>): ReactElement {
  const [open, setOpen] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  const isSet = useWatch(place, () => place.value !== undefined);
  if (!useIsPastFirstFrame(place.session.firstFrame)) return <span className={classes.actions} data-actions />;
  const close = (): void => {
    setOpen(false);
    trigger.current?.focus();
  };
  return (
    <span className={classes.actions} data-actions data-open={open || undefined}>
      <IconButton
        ref={trigger}
        icon={Ellipsis}
        label={`Actions for ${place.label}`}
        aria-haspopup="menu"
        onFocus={FieldMenu.preload}
        onClick={() => setOpen(true)}
      />
      {isSet && (
        <IconButton icon={X} label={`Remove ${place.label}`} tabIndex={-1} onClick={() => removeField(place, within)} />
      )}
      {open && <FieldMenu place={place} control={control} within={within} onClose={close} />}
    </span>
  );
}
