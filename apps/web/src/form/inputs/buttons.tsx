import { type LucideIcon, Plus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import classes from './inputs.module.css';

type ButtonProps = ComponentProps<'button'>;

export function AddButton({ children, ...button }: ButtonProps): ReactElement {
  return (
    <button type="button" className={classes.add} data-add {...button}>
      <Plus size={14} />
      {children}
    </button>
  );
}

export function LinkButton(button: ButtonProps): ReactElement {
  return <button type="button" className={classes.link} {...button} />;
}

export function IconButton({
  icon: Icon,
  label,
  ...button
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <button type="button" className={classes.icon} aria-label={label} title={label} {...button}>
      <Icon size={14} />
    </button>
  );
}
