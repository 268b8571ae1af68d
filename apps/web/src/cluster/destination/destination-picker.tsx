import { Popover } from '@mantine/core';
import { useClickOutside } from '@mantine/hooks';
import { ChevronDown } from 'lucide-react';
import { lazy, type ReactElement, useState } from 'react';
import { useSession } from '../../api/session.ts';
import { Panel } from '../../ui/panel.tsx';
import classes from '../controls.module.css';
import { useConnection } from './connection.ts';
import { ContextName } from './context-name.tsx';

const DestinationForm = lazy(async () => ({ default: (await import('./destination-form.tsx')).DestinationForm }));

export function DestinationPicker({
  opened,
  onChange,
}: {
  opened: boolean;
  onChange: (opened: boolean) => void;
}): ReactElement {
  const destination = useSession((state) => state.destination);
  const { tone, label } = useConnection();
  const name = destination ? `Cluster: ${destination.context} / ${destination.namespace}, ${label}` : label;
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
