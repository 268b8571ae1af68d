import { ActionIcon, Button, Tooltip } from '@mantine/core';
import { Copy } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { copyFile } from '../export/exports.ts';
import { save, useSaveState } from '../files/save.ts';
import { Panel } from '../ui/panel.tsx';
import { getFile, useWorkspace } from '../workspace/store.ts';
import classes from './editor.module.css';

const YamlEditor = lazy(() => import('./yaml-editor.tsx'));

function EditorHeader({ fileId }: { fileId: string }): ReactElement {
  const name = useWorkspace(() => getFile(fileId)?.name);
  const disk = useSaveState(fileId);
  return (
    <div className={classes.header}>
      <span className={classes.name} title={name}>
        {name}
      </span>
      {disk === 'saved' && <span className={classes.state}>Saved</span>}
      {disk === 'unsaved' && (
        <Button variant="default" size="compact-xs" fz="xs" onClick={() => save(fileId)}>
          Save
        </Button>
      )}
      <Tooltip label="Copy YAML">
        <ActionIcon aria-label="Copy YAML" onClick={() => copyFile(fileId)}>
          <Copy size={15} />
        </ActionIcon>
      </Tooltip>
    </div>
  );
}

export function EditorPane({ fileId }: { fileId: string }): ReactElement {
  return (
    <section className={classes.pane} aria-label="YAML">
      <EditorHeader fileId={fileId} />
      <Panel name="The editor">
        <YamlEditor />
      </Panel>
    </section>
  );
}
