import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSession } from '../../api/session.ts';
import { late } from '../../ui/late.tsx';
import classes from '../controls.module.css';
import { useConnection } from './connection.ts';

const DestinationPopover = late(async () => (await import('./destination-popover.tsx')).DestinationPopover);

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
  const [wasOpened, setWasOpened] = useState(false);
  if (opened && !wasOpened) setWasOpened(true);
  const button = (
    <button
      type="button"
      className={classes.destination}
      aria-label={name}
      title={name}
      // biome-ignore lint/a11y/noAutofocus: the pressed button mounts anew once its popover has loaded
      autoFocus={opened}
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
  );
  return wasOpened ? (
    <DestinationPopover opened={opened} onChange={onChange} meanwhile={button}>
      {button}
    </DestinationPopover>
  ) : (
    button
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
