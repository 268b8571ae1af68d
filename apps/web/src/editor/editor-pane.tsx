import { Button } from '@mantine/core';
import { lazy, type ReactElement } from 'react';
import { save, useSaveState } from '../files/save.ts';
import { late } from '../ui/late.tsx';
import { Loading, Panel } from '../ui/panel.tsx';
import { getFile, useWorkspace } from '../workspace/store.ts';
import classes from './editor.module.css';
import { usePane } from './pane-state.ts';

const YamlEditor = lazy(() => import('./yaml-editor.tsx'));
const PaneSwitches = late(async () => (await import('./pane-switches.tsx')).PaneSwitches);
const CodeView = late(async () => (await import('./code-view.tsx')).CodeView);
const BuiltView = late(async () => (await import('./built-view.tsx')).BuiltView);

function EditorHeader({ fileId }: { fileId: string }): ReactElement {
  const name = useWorkspace(() => getFile(fileId)?.name ?? '');
  const start = name.lastIndexOf('/') + 1;
  const disk = useSaveState(fileId);
  return (
    <div className={classes.header}>
      <span className={classes.name} title={name}>
        <small>
          <bdi>{name.slice(0, start)}</bdi>
        </small>
        <span>{name.slice(start)}</span>
      </span>
      {disk === 'saved' && <span className={classes.state}>Saved</span>}
      {disk === 'unsaved' && (
        <Button variant="default" size="compact-xs" fz="xs" onClick={() => save(fileId)}>
          Save
        </Button>
      )}
      <div className={classes.switches}>
        <PaneSwitches fileId={fileId} />
      </div>
    </div>
  );
}

export function EditorPane({ fileId }: { fileId: string }): ReactElement {
  const { language, showsBuilt } = usePane();
  return (
    <section className={classes.pane} aria-label="YAML">
      <EditorHeader fileId={fileId} />
      <Panel name="The editor">
        {language ? <CodeView language={language} meanwhile={<Loading />} /> : <YamlEditor />}
      </Panel>
      <Panel name="Built">{showsBuilt && <BuiltView meanwhile={<Loading />} />}</Panel>
    </section>
  );
}
