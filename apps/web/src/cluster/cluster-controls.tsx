import { ActionIcon, Button } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSession } from '../api/session.ts';
import { pickedTarget, useTargets } from '../findings/targets.ts';
import { formatKeys, KEYS } from '../ui/keys.ts';
import { useIsFolder } from '../workspace/disk.ts';
import { useWorkspace } from '../workspace/store.ts';
import classes from './controls.module.css';
import { useConnection } from './destination/connection.ts';
import { ContextName, DestinationPicker } from './destination/destination-picker.tsx';
import { isRunning, requestRun, showPanel, useRun } from './run/store.ts';

export function ClusterControls(): ReactElement {
  const [picking, setPicking] = useState(false);
  const context = useSession(({ destination }) => destination?.context);
  const { remedy } = useConnection();
  const isEmpty = useWorkspace(({ documents }) => documents.size === 0);
  const running = useRun(({ run }) => (run && isRunning(run) ? run.mode : undefined));
  const shown = useRun((state) => state.shown);
  const hasRun = useRun(({ run }) => run !== undefined);
  const hasFile = useWorkspace(({ files }) => files.length > 0);
  const isFolder = useIsFolder();
  const target = useTargets((state) => (isFolder ? pickedTarget(state)?.name : undefined));

  return (
    <div className={classes.controls}>
      {hasRun && hasFile && (
        <ActionIcon
          title="Last results"
          aria-label="Last results"
          aria-expanded={shown}
          onClick={() => showPanel(!shown)}
        >
          <ListChecks size={16} />
        </ActionIcon>
      )}
      <DestinationPicker opened={picking} onChange={setPicking} />
      <Button
        variant="default"
        aria-label="Preview changes"
        title={`Preview ${target ? `${target} against ${context}` : 'changes'} (${formatKeys(KEYS.preview)})`}
        disabled={context === undefined || isEmpty || running === 'apply'}
        onClick={() => requestRun('preview')}
      >
        Preview<span className={classes.wide}>&nbsp;changes</span>
      </Button>
      {context === undefined ? (
        <Button variant="default" onClick={() => setPicking(true)}>
          {remedy}
        </Button>
      ) : (
        <Button
          variant={isFolder ? 'default' : 'filled'}
          className={classes.apply}
          aria-label={`Apply to ${context}`}
          title={`Apply ${target ? `${target} ` : ''}to ${context} (${formatKeys(KEYS.apply)})`}
          disabled={isEmpty}
          onClick={() => requestRun('apply')}
        >
          Apply to <ContextName name={context} />
        </Button>
      )}
    </div>
  );
}
