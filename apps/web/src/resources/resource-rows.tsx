import { baseName, kustomizationKindOf } from '@formwork/repository';
import { ActionIcon, Menu } from '@mantine/core';
import { ChevronRight, Cloud, Ellipsis, FileText } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useChanges } from '../changes/store.ts';
import { StatusDot } from '../cluster/status-dot.tsx';
import { downloadFile, downloadResource } from '../export/exports.ts';
import { reloadFromDisk, save, useSaveState } from '../files/save.ts';
import { CountBadge, FindingCount } from '../findings/finding-count.tsx';
import { useToolFile } from '../findings/tool-file.ts';
import { duplicateResource } from '../kinds/new-resource.ts';
import { BreakableName } from '../ui/breakable-name.tsx';
import { openDialog } from '../ui/dialogs.ts';
import { KindIcon } from '../ui/kind-icon.tsx';
import { notify } from '../ui/notices.ts';
import { addFiles } from '../workspace/actions.ts';
import { useIsFolder } from '../workspace/disk.ts';
import { closeRestorably, removeRestorably } from '../workspace/restorable.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { selectDocument, selectFile, useView } from '../workspace/view.ts';
import { HELM_FILES, HELM_KIND } from './helm-files.ts';
import classes from './resource-list.module.css';
import { setOpen } from './tree-state.ts';

interface RowProps {
  readonly id: string;
  readonly selected: boolean;
  /** It is the list's one tab stop. */
  readonly focusable: boolean;
}

/** The counts are of all that lies within. */
interface ParentProps {
  readonly open: boolean;
  readonly errors: number;
  readonly warnings: number;
}

function RowMenu({
  name,
  reachable,
  children,
}: {
  name: string;
  reachable: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Menu position="bottom-start" width={200}>
      <Menu.Target>
        <ActionIcon size="sm" className={classes.menu} aria-label={`Actions for ${name}`} tabIndex={reachable ? 0 : -1}>
          <Ellipsis size={14} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}

function offerUndo(title: string, restore: () => void): void {
  notify({ tone: 'info', title, action: { label: 'Undo', run: restore } });
}

export const FolderRow = memo(function FolderRow({
  id,
  label,
  open,
  focusable,
  errors,
  warnings,
}: Omit<RowProps, 'selected'> & ParentProps & { label: string }): ReactElement {
  return (
    <div className={classes.folder}>
      <button
        type="button"
        data-row={id}
        title={id}
        aria-expanded={open}
        tabIndex={focusable ? 0 : -1}
        onClick={() => setOpen([id], !open)}
      >
        <ChevronRight size={13} />
        <span className={classes.fileName}>
          <BreakableName name={label} />
        </span>
        <CountBadge errors={errors} warnings={warnings} />
      </button>
    </div>
  );
});

export const FileRow = memo(function FileRow({
  id,
  selected,
  focusable,
  open,
  errors,
  warnings,
}: RowProps & ParentProps): ReactElement {
  const { name, onDisk, live } = useWorkspace(
    useShallow(() => {
      const file = getFile(id);
      return { name: file?.name ?? '', onDisk: !!file?.disk, live: !!file?.live };
    }),
  );
  const first = useWorkspace(useShallow(() => (open ? undefined : getFile(id)?.documents[0]?.identity)));
  const FileIcon = live ? Cloud : FileText;
  const unsaved = useSaveState(id) === 'unsaved';
  const canSave = useIsFolder() || onDisk;
  const changed = useChanges(({ changedIds }) => changedIds.has(id));
  const isShown = useView((view) => view.fileId === id);
  const last = (): string | undefined => getFile(id)?.documents.at(-1)?.id;
  return (
    <div className={classes.file}>
      <button
        type="button"
        data-row={id}
        title={name}
        aria-current={selected}
        aria-expanded={open}
        tabIndex={focusable ? 0 : -1}
        onClick={() => {
          selectFile(id);
          setOpen([id], true);
        }}
      >
        {first && !live ? <KindIcon of={first} size={16} /> : <FileIcon size={13} />}
        <span className={classes.fileName}>
          <BreakableName name={baseName(name)} />
        </span>
        {unsaved && <span className={classes.unsaved} role="img" aria-label="Not saved" />}
        {changed && onDisk && !unsaved && (
          <span className={classes.uncommitted} role="img" aria-label="Not committed" title="Not committed" />
        )}
        {!open && <CountBadge errors={errors} warnings={warnings} />}
      </button>
      <RowMenu name={name} reachable={isShown}>
        <Menu.Item onClick={() => openDialog({ type: 'add-resource', after: last() })}>Add a resource here</Menu.Item>
        {canSave && <Menu.Item onClick={() => save(id)}>Save</Menu.Item>}
        {onDisk && <Menu.Item onClick={() => reloadFromDisk(id)}>Reload from disk</Menu.Item>}
        {!onDisk && <Menu.Item onClick={() => openDialog({ type: 'rename-file', fileId: id })}>Rename</Menu.Item>}
        <Menu.Item onClick={() => addFiles([{ name, text: getFile(id)?.parsed.text ?? '' }])}>Duplicate</Menu.Item>
        <Menu.Item onClick={() => downloadFile(id)}>Download</Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={() => offerUndo(`Closed ${name}`, closeRestorably(id))}>Close</Menu.Item>
      </RowMenu>
    </div>
  );
});

export const DocumentRow = memo(function DocumentRow({ id, selected, focusable }: RowProps): ReactElement {
  const toolFile = useToolFile(id);
  const { kind, name, unnamed } = useWorkspace(
    useShallow(({ documents }) => {
      const { identity, broken, value } = documents.get(id) ?? {};
      if (toolFile === 'kustomization')
        return { kind: 'kustomize', name: kustomizationKindOf(value).kind, unnamed: false };
      if (toolFile) return { kind: 'Helm', name: HELM_FILES[toolFile], unnamed: false };
      if (identity) return { kind: identity.kind, name: identity.name ?? 'No name', unnamed: !identity.name };
      return { kind: 'YAML', name: broken ? 'Cannot be read' : 'Not a resource', unnamed: true };
    }),
  );
  const identity = useWorkspace(useShallow(({ documents }) => documents.get(id)?.identity));
  return (
    <div className={classes.document}>
      <button
        type="button"
        data-row={id}
        aria-current={selected}
        tabIndex={focusable ? 0 : -1}
        onClick={() => selectDocument(id)}
      >
        <KindIcon
          of={toolFile === 'kustomization' ? kustomizationKindOf(undefined) : toolFile ? HELM_KIND : identity}
        />
        <span className={classes.names}>
          <span className={classes.kind}>
            <BreakableName name={kind} />
          </span>{' '}
          <span title={name} className={unnamed ? classes.unnamed : undefined}>
            <BreakableName name={name} />
          </span>
        </span>
        <StatusDot documentId={id} />
        <FindingCount documentId={id} />
      </button>
      <RowMenu name={`${kind} ${name}`} reachable={selected}>
        <Menu.Item onClick={() => duplicateResource(id)}>Duplicate</Menu.Item>
        <Menu.Item onClick={() => downloadResource(id)}>Download</Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={() => offerUndo(`Removed ${kind} ${name}`, removeRestorably(id))}>Remove</Menu.Item>
      </RowMenu>
    </div>
  );
});
