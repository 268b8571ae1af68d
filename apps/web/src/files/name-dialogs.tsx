import { Button, Checkbox, Group, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { renameFile } from '../workspace/actions.ts';
import { getFile } from '../workspace/store.ts';
import { kustomizationFor, listInKustomization, savingFolders } from './new-file-place.ts';
import { writeFile } from './save.ts';

interface Props {
  readonly fileId: string;
  readonly onClose: () => void;
}

interface NameDialogProps extends Props {
  readonly title: string;
  readonly action: string;
  readonly onSubmit: (name: string) => void | Promise<void>;
  readonly children?: ReactNode;
  /** What stands below the name, given the name so far. */
  readonly below?: (name: string) => ReactNode;
}

function NameDialog({ fileId, title, action, onSubmit, onClose, children, below }: NameDialogProps): ReactElement {
  const [name, setName] = useState(getFile(fileId)?.name ?? '');
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const submit = async (): Promise<void> => {
    setBusy(true);
    try {
      await onSubmit(name.trim());
    } catch (error) {
      setFailure((error as Error).message);
      setBusy(false);
    }
  };
  return (
    <Modal opened onClose={onClose} title={title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) submit();
        }}
      >
        <Stack gap="sm">
          {children}
          <TextInput
            label="File name"
            data-autofocus
            value={name}
            error={failure}
            onChange={(event) => setName(event.currentTarget.value)}
          />
          {below?.(name.trim())}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" disabled={!name.trim()}>
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

export function RenameDialog({ fileId, onClose }: Props): ReactElement {
  const rename = (name: string): void => {
    renameFile(fileId, name);
    onClose();
  };
  return <NameDialog fileId={fileId} title="Rename file" action="Rename" onSubmit={rename} onClose={onClose} />;
}

/** Asks for each file in turn. */
export function SaveAsDialog({ fileIds, onClose }: { fileIds: readonly string[]; onClose: () => void }): ReactElement {
  const [{ folders, suggested }] = useState(() => savingFolders(fileIds));
  const [folder, setFolder] = useState(suggested);
  const [lists, setLists] = useState(true);
  const [turn, setTurn] = useState(0);
  const fileId = fileIds[turn] ?? '';
  const saveAs = async (name: string): Promise<void> => {
    const path = `${folder}/${name}`;
    await writeFile(fileId, path);
    if (lists) await listInKustomization(fileId, path);
    if (turn + 1 < fileIds.length) setTurn(turn + 1);
    else onClose();
  };
  const offer = (name: string): ReactNode => {
    const kustomization = kustomizationFor(fileId, `${folder}/${name}`);
    return (
      kustomization && (
        <Checkbox
          label={`List it in ${kustomization.name}, so that it is deployed`}
          checked={lists}
          onChange={(event) => setLists(event.currentTarget.checked)}
        />
      )
    );
  };
  const title = fileIds.length > 1 ? `Save to disk (${turn + 1} of ${fileIds.length})` : 'Save to disk';
  return (
    <NameDialog
      key={fileId}
      fileId={fileId}
      title={title}
      action="Save"
      below={offer}
      onSubmit={saveAs}
      onClose={onClose}
    >
      <NativeSelect
        label="Folder"
        data={folders}
        value={folder}
        onChange={(event) => setFolder(event.currentTarget.value)}
      />
    </NameDialog>
  );
}
