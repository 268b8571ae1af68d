import { Button, Group, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { renameFile } from '../workspace/actions.ts';
import { getFile } from '../workspace/store.ts';
import { useDiskRoots } from './open-from-disk.ts';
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
  const submit = async (): Promise<void> => {
    await onSubmit(name.trim());
    onClose();
  };
  return (
    <Modal opened onClose={onClose} title={title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit().catch((error: Error) => setFailure(error.message));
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

export function RenameDialog(props: Props): ReactElement {
  return (
    <NameDialog {...props} title="Rename file" action="Rename" onSubmit={(name) => renameFile(props.fileId, name)} />
  );
}

export function SaveAsDialog(props: Props): ReactElement {
  const roots = useDiskRoots((state) => state.roots);
  const [folder, setFolder] = useState(roots[0]?.path ?? '');
  const saveAs = async (name: string): Promise<void> => {
    const file = getFile(props.fileId);
    if (file) await writeFile(file, `${folder}/${name}`, null);
  };
  return (
    <NameDialog {...props} title="Save to disk" action="Save" onSubmit={saveAs}>
      <NativeSelect
        label="Folder"
        data={roots.map(({ path }) => path)}
        value={folder}
        onChange={(event) => setFolder(event.currentTarget.value)}
      />
    </NameDialog>
  );
}
