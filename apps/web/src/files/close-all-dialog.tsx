import { Button, Group, List, Modal, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { closeAllFiles } from '../workspace/actions.ts';
import { hasUnsavedWork } from '../workspace/pending-input.ts';
import { useWorkspace } from '../workspace/store.ts';

const MOST_NAMED = 8;

export function CloseAllDialog({ onClose }: { onClose: () => void }): ReactElement {
  const unsaved = useWorkspace(({ files }) => files).filter(hasUnsavedWork);
  const discard = (): void => {
    closeAllFiles();
    onClose();
  };
  return (
    <Modal opened onClose={onClose} title="Close all files?">
      <Stack gap="sm">
        <Text>{unsaved.length === 1 ? 'This file has' : 'These files have'} work that is saved nowhere else:</Text>
        <List fz="inherit" style={{ overflowWrap: 'anywhere' }}>
          {unsaved.slice(0, MOST_NAMED).map(({ id, name }) => (
            <List.Item key={id}>{name}</List.Item>
          ))}
          {unsaved.length > MOST_NAMED && <List.Item>and {unsaved.length - MOST_NAMED} more</List.Item>}
        </List>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button onClick={discard}>Discard and close</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
