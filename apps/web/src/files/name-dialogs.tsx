import { Button, Group, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { renameFile } from '../workspace/actions.ts';
import { getFile } from '../workspace/store.ts';
import { useDisk } from './open-from-disk.ts';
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
}

function NameDialog({ fileId, title, action, onSubmit, onClose, children }: NameDialogProps): ReactElement {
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
  const roots = useDisk((disk) => disk.roots);
  const [folder, setFolder] = useState(roots[0]?.path ?? '');
  const [turn, setTurn] = useState(0);
  const fileId = fileIds[turn] ?? '';
  const saveAs = async (name: string): Promise<void> => {
    await writeFile(fileId, `${folder}/${name}`);
    if (turn + 1 < fileIds.length) setTurn(turn + 1);
    else onClose();
  };
  const title = fileIds.length > 1 ? `Save to disk (${turn + 1} of ${fileIds.length})` : 'Save to disk';
  return (
    <NameDialog key={fileId} fileId={fileId} title={title} action="Save" onSubmit={saveAs} onClose={onClose}>
      <NativeSelect
        label="Folder"
        data={roots.map(({ path }) => path)}
        value={folder}
        onChange={(event) => setFolder(event.currentTarget.value)}
      />
    </NameDialog>
  );
}
