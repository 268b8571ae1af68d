import { Popover } from '@mantine/core';
import { useClickOutside } from '@mantine/hooks';
import { ChevronDown } from 'lucide-react';
import { lazy, type ReactElement, useState } from 'react';
import { useSession } from '../../api/session.ts';
import { Panel } from '../../ui/panel.tsx';
import classes from '../controls.module.css';
import { useConnection } from './connection.ts';

const DestinationForm = lazy(async () => ({ default: (await import('./destination-form.tsx')).DestinationForm }));

export function DestinationPicker({
  opened,
  onChange,
}: {
  opened: boolean;
  onChange: (opened: boolean) => void;
}): ReactElement {
  const destination = useSession((state) => state.destination);
  const user = useSession((state) => state.session?.user);
  const { tone, label } = useConnection();
  const place = destination && `${destination.context} / ${destination.namespace}${user ? ` as ${user}` : ''}`;
  const name = place ? `Cluster: ${place}, ${label}` : label;
  // While the typed namespace is invalid, no click may reach an Apply that would use the old one. Escape cancels.
  const [invalid, setInvalid] = useState(false);
  // A click outside would unmount the namespace's input before it loses the focus, which is when it is taken.
  const dropdown = useClickOutside<HTMLDivElement>(() => {
    if (!invalid) dropdown.current?.querySelector<HTMLElement>(':focus')?.blur();
  }, ['pointerdown']);
  return (
    <Popover
      opened={opened}
      onChange={onChange}
      closeOnClickOutside={!invalid}
      withOverlay={invalid}
      overlayProps={{ backgroundOpacity: 0.15, onMouseDown: (event) => event.preventDefault() }}
      position="bottom-end"
      width={380}
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <button
          type="button"
          className={classes.destination}
          aria-label={name}
          title={name}
          onClick={() => onChange(!opened)}
        >
          <i className={classes.dot} data-tone={tone} />
          {destination ? (
            <>
              <ContextName name={destination.context} /> /{' '}
              <span className={classes.namespace}>{destination.namespace}</span>
              {user && <span className={classes.user}>as {user}</span>}
            </>
          ) : (
            label
          )}
          {tone === 'error' && <em>{label}</em>}
          <ChevronDown size={14} />
        </button>
      </Popover.Target>
      <Popover.Dropdown ref={dropdown} p={16}>
        <Panel name="The cluster picker">
          <DestinationForm onDone={() => onChange(false)} onInvalid={setInvalid} />
        </Panel>
      </Popover.Dropdown>
    </Popover>
  );
}

/** A long name loses its start: those that EKS and GKE make differ only at the end. */
export function ContextName({ name }: { name: string }): ReactElement {
  return (
    <span className={classes.context}>
      <bdi dir="ltr">{name}</bdi>
    </span>
  );
}
