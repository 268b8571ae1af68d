import { Popover } from '@mantine/core';
import { useClickOutside, useMounted } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { DestinationForm } from './destination-form.tsx';

interface DestinationPopoverProps {
  readonly opened: boolean;
  onChange(opened: boolean): void;
  /** The button that opens it. */
  readonly children: ReactElement;
}

export function DestinationPopover({ opened, onChange, children }: DestinationPopoverProps): ReactElement {
  // A popover that mounts open does not note where to return the focus.
  const isMounted = useMounted();
  // While the typed namespace is invalid, no click may reach an Apply that would use the old one. Escape cancels.
  const [invalid, setInvalid] = useState(false);
  // A click outside would unmount the namespace's input before it loses the focus, which is when it is taken.
  const dropdown = useClickOutside<HTMLDivElement>(() => {
    if (!invalid) dropdown.current?.querySelector<HTMLElement>(':focus')?.blur();
  }, ['pointerdown']);
  return (
    <Popover
      opened={opened && isMounted}
      onChange={onChange}
      closeOnClickOutside={!invalid}
      withOverlay={invalid}
      overlayProps={{ backgroundOpacity: 0.15, onMouseDown: (event) => event.preventDefault() }}
      position="bottom-end"
      width={380}
      trapFocus
      returnFocus
    >
      <Popover.Target>{children}</Popover.Target>
      <Popover.Dropdown ref={dropdown} p={16}>
        <Panel name="The cluster picker">
          <DestinationForm onDone={() => onChange(false)} onInvalid={setInvalid} />
        </Panel>
      </Popover.Dropdown>
    </Popover>
  );
}
