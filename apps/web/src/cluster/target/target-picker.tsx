import { Popover } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { useSession } from '../../api/session.ts';
import { Panel } from '../../shell/panel.tsx';
import classes from '../controls.module.css';
import { useConnection } from './connection.ts';
import { ContextName } from './context-name.tsx';

const TargetForm = lazy(async () => ({ default: (await import('./target-form.tsx')).TargetForm }));

export function TargetPicker({
  opened,
  onChange,
}: {
  opened: boolean;
  onChange: (opened: boolean) => void;
}): ReactElement {
  const target = useSession((state) => state.target);
  const { tone, label } = useConnection();
  const name = target ? `Cluster: ${target.context} / ${target.namespace}, ${label}` : label;
  return (
    <Popover opened={opened} onChange={onChange} position="bottom-end" width={380} trapFocus returnFocus>
      <Popover.Target>
        <button
          type="button"
          className={classes.target}
          aria-label={name}
          title={name}
          onClick={() => onChange(!opened)}
        >
          <i className={classes.dot} data-tone={tone} />
          {target ? (
            <>
              <ContextName name={target.context} /> / <span className={classes.namespace}>{target.namespace}</span>
            </>
          ) : (
            label
          )}
          {tone === 'error' && <em>{label}</em>}
          <ChevronDown size={14} />
        </button>
      </Popover.Target>
      <Popover.Dropdown p={16}>
        <Panel name="The cluster picker">
          <TargetForm onDone={() => onChange(false)} />
        </Panel>
      </Popover.Dropdown>
    </Popover>
  );
}
