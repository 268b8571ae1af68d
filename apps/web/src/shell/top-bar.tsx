import { ActionIcon, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Keyboard, Moon, Redo2, Search, Sun, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ClusterControls } from '../cluster/cluster-controls.tsx';
import { ExportButtons } from '../export/export-buttons.tsx';
import { useHasTargets } from '../findings/targets.ts';
import { openDialog } from '../ui/dialogs.ts';
import { formatKeys, KEYS } from '../ui/keys.ts';
import { late } from '../ui/late.tsx';
import { useIsFolder } from '../workspace/disk.ts';
import { redo, undo, useHistory } from '../workspace/history.ts';
import { useView } from '../workspace/view.ts';
import classes from './shell.module.css';
import { searchFields } from './shortcuts.ts';

const TargetPicker = late(async () => (await import('../targets/target-picker.tsx')).TargetPicker);
const SaveButton = late(async () => (await import('../files/save-button.tsx')).SaveButton);

function HistoryButtons(): ReactElement {
  const canUndo = useHistory(({ past }) => past.length > 0);
  const canRedo = useHistory(({ future }) => future.length > 0);
  return (
    <>
      <ActionIcon title={`Undo (${formatKeys(KEYS.undo)})`} aria-label="Undo" disabled={!canUndo} onClick={undo}>
        <Undo2 size={16} />
      </ActionIcon>
      <ActionIcon title={`Redo (${formatKeys(KEYS.redo)})`} aria-label="Redo" disabled={!canRedo} onClick={redo}>
        <Redo2 size={16} />
      </ActionIcon>
    </>
  );
}

function SchemeButton(): ReactElement {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <ActionIcon
      title={`Use the ${other} theme`}
      aria-label={`Use the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      {other === 'dark' ? <Moon size={16} /> : <Sun size={16} />}
    </ActionIcon>
  );
}

export function TopBar(): ReactElement {
  const hasDocument = useView((view) => view.documentId !== undefined);
  const isFolder = useIsFolder();
  const hasTargets = useHasTargets();
  return (
    <header className={classes.topBar} data-crowded={hasTargets || undefined}>
      <h1 className={classes.brand}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        Formwork
      </h1>
      {hasDocument && (
        <button type="button" className={classes.search} aria-label="Search fields" onClick={searchFields}>
          <Search size={14} />
          <span>Search fields</span>
          <kbd>{formatKeys(KEYS.searchFields)}</kbd>
        </button>
      )}
      {hasTargets && <TargetPicker />}
      <div className={classes.tools}>
        <HistoryButtons />
        <ActionIcon
          title="Keyboard shortcuts (?)"
          className={classes.keys}
          aria-label="Keyboard shortcuts"
          onClick={() => openDialog({ type: 'keys' })}
        >
          <Keyboard size={16} />
        </ActionIcon>
        <SchemeButton />
      </div>
      <ExportButtons />
      <ClusterControls />
      {isFolder && <SaveButton />}
    </header>
  );
}
