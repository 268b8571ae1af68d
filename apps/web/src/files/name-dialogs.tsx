import { Button, Checkbox, Group, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { renameFile } from '../workspace/actions.ts';
import { getFile } from '../workspace/store.ts';
import { kustomizationFor, listInKustomization, nameIn, savingFolders } from './new-file-place.ts';
import { writeFile } from './save.ts';

interface Props {
  readonly fileId: string;
  readonly onClose: () => void;
}

interface NameDialogProps extends Pick<Props, 'onClose'> {
  /** Stands until the user types. */
  readonly suggested: string;
  readonly title: string;
  readonly action: string;
  readonly onSubmit: (name: string) => void | Promise<void>;
  readonly children?: ReactNode;
  /** What stands below the name, given the name so far. */
  readonly below?: (name: string) => ReactNode;
}

function NameDialog({ suggested, title, action, onSubmit, onClose, children, below }: NameDialogProps): ReactElement {
  const [typed, setName] = useState<string>();
  const name = typed ?? suggested;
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
  const name = getFile(fileId)?.name ?? '';
  return <NameDialog suggested={name} title="Rename file" action="Rename" onSubmit={rename} onClose={onClose} />;
}

/** Asks for each file in turn. */
export function SaveAsDialog({ fileIds, onClose }: { fileIds: readonly string[]; onClose: () => void }): ReactElement {
  const [{ folders, suggested }] = useState(() => savingFolders(fileIds));
  const [folder, setFolder] = useState(suggested);
  const [lists, setLists] = useState(true);
  const [turn, setTurn] = useState(0);
  const fileId = fileIds[turn] ?? '';
  // Not on each render, as saving renames the file.
  const freeName = useMemo(() => nameIn(folder, fileId), [folder, fileId]);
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
      suggested={freeName}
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
