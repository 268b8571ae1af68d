import { counted } from '@formwork/schemas';
import { ActionIcon, Button, Menu } from '@mantine/core';
import { Ellipsis, FileDiff, GitCompare, type LucideIcon, Plus, Search, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../api/session.ts';
import { countChanges, useChanges } from '../changes/store.ts';
import { browseForFiles } from '../files/file-intake.tsx';
import { saveAll } from '../files/save.ts';
import { openDialog } from '../ui/dialogs.ts';
import { formatKeys, KEYS } from '../ui/keys.ts';
import { closeAllFiles } from '../workspace/actions.ts';
import { hasUnsavedWork } from '../workspace/pending-input.ts';
import { useWorkspace } from '../workspace/store.ts';
import classes from './resource-list.module.css';
import { ResourceTree } from './resource-tree.tsx';
import { type Filter, toggleFilter, useTreeState } from './tree-state.ts';

function closeAll(): void {
  if (useWorkspace.getState().files.some(hasUnsavedWork)) openDialog({ type: 'close-all' });
  else closeAllFiles();
}

function WorkspaceMenu(): ReactElement {
  const connected = useSession((state) => state.destination !== undefined);
  const hasFiles = useSession((state) => state.session?.hasFiles);
  return (
    <Menu position="bottom-start" width={200}>
      <Menu.Target>
        <ActionIcon aria-label="Workspace actions">
          <Ellipsis size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => openDialog({ type: 'templates' })}>Start from a template</Menu.Item>
        <Menu.Item onClick={browseForFiles}>Browse for files</Menu.Item>
        {connected && <Menu.Item onClick={() => openDialog({ type: 'open-live' })}>Open from cluster</Menu.Item>}
        <Menu.Item onClick={() => openDialog({ type: 'add-crds' })}>Add CRDs</Menu.Item>
        <Menu.Item onClick={() => openDialog({ type: 'keys' })}>Keyboard shortcuts</Menu.Item>
        <Menu.Divider />
        {hasFiles && <Menu.Item onClick={saveAll}>Save all</Menu.Item>}
        <Menu.Item onClick={closeAll}>Close all files</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function FindBar(): ReactElement {
  const filters = useTreeState((state) => state.filters);
  const hasFiles = useSession((state) => state.session?.hasFiles);
  const toggle = (filter: Filter, label: string, Icon: LucideIcon): ReactElement => (
    <ActionIcon title={label} aria-label={label} aria-pressed={filters[filter]} onClick={() => toggleFilter(filter)}>
      <Icon size={15} />
    </ActionIcon>
  );
  return (
    <div className={classes.findBar}>
      <button type="button" className={classes.find} onClick={() => openDialog({ type: 'find' })}>
        <Search size={14} />
        Find
        <kbd>{formatKeys(KEYS.find)}</kbd>
      </button>
      {hasFiles && toggle('changed', 'Only changed files', FileDiff)}
      {toggle('problems', 'Only files with problems', TriangleAlert)}
    </div>
  );
}

function ChangesButton(): ReactElement {
  const count = useChanges(countChanges);
  return (
    <button type="button" className={classes.changes} onClick={() => openDialog({ type: 'changes' })}>
      <GitCompare size={14} />
      <strong>Changes</strong>
      {count === 0 ? 'None' : counted(count, 'file')}
    </button>
  );
}

export function ResourceList(): ReactElement {
  const hasFiles = useSession((state) => state.session?.hasFiles);
  return (
    <nav className={classes.pane} aria-label="Resources">
      <div className={classes.header}>
        <Button
          variant="default"
          flex={1}
          leftSection={<Plus size={14} />}
          onClick={() => openDialog({ type: 'add-resource' })}
        >
          Add resource
        </Button>
        <WorkspaceMenu />
      </div>
      <FindBar />
      <ResourceTree />
      {hasFiles && <ChangesButton />}
    </nav>
  );
}
