import { ActionIcon, Button, Menu } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Ellipsis, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useSession } from '../api/session.ts';
import { browseForFiles } from '../files/file-intake.tsx';
import { saveAll } from '../files/save.ts';
import { openDialog } from '../ui/dialogs.ts';
import { closeAllFiles } from '../workspace/actions.ts';
import { isKeptElsewhere } from '../workspace/file.ts';
import { getDocument, useWorkspace } from '../workspace/store.ts';
import { selectDocument, selectFile, useView } from '../workspace/view.ts';
import classes from './resource-list.module.css';
import { DocumentRow, FileRow } from './resource-rows.tsx';

const FILE_ROW_HEIGHT = 32;
const DOCUMENT_ROW_HEIGHT = 42;

function closeAll(): void {
  if (useWorkspace.getState().files.every(isKeptElsewhere)) closeAllFiles();
  else openDialog({ type: 'close-all' });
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
        <Menu.Divider />
        {hasFiles && <Menu.Item onClick={saveAll}>Save all</Menu.Item>}
        <Menu.Item onClick={closeAll}>Close all files</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

/** Files and their resources. It is one tab stop; the arrow keys move through it. */
export function ResourceList(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const ids = useWorkspace(
    useShallow(({ files }) => files.flatMap((file) => [file.id, ...file.documents.map(({ id }) => id)])),
  );
  const selected = useView((view) => view.documentId ?? view.fileId);
  const place = ids.indexOf(selected ?? '');
  const rows = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => ids[index] ?? index,
    estimateSize: (index) => (getDocument(ids[index]) ? DOCUMENT_ROW_HEIGHT : FILE_ROW_HEIGHT),
    overscan: 6,
  });
  useEffect(() => rows.scrollToIndex(place), [rows, place]);

  const step = (event: KeyboardEvent): void => {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!direction || !(event.target instanceof Element && event.target.matches('[data-row]'))) return;
    event.preventDefault();
    // A file that has resources is passed over: its row would only select the first of them.
    const isStop = (id: string, index: number): boolean => !!getDocument(id) || !getDocument(ids[index + 1]);
    const next =
      direction > 0
        ? ids.find((id, i) => i > place && isStop(id, i))
        : ids.findLast((id, i) => i < place && isStop(id, i));
    if (!next) return;
    if (getDocument(next)) selectDocument(next);
    else selectFile(next);
    requestAnimationFrame(() => scroller.current?.querySelector<HTMLElement>('[aria-current="true"]')?.focus());
  };

  return (
    <nav className={classes.pane} aria-label="Resources" onKeyDown={step}>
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
      <div ref={scroller} className={classes.scroller}>
        <ul style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start, size }) => {
            const id = ids[index] ?? '';
            return (
              <li key={id} style={{ top: start, height: size }}>
                {getDocument(id) ? (
                  <DocumentRow id={id} selected={id === selected} />
                ) : (
                  <FileRow id={id} selected={id === selected} />
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </nav>
  );
}
