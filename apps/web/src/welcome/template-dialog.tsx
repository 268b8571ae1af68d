import { Modal } from '@mantine/core';
import type { ReactElement } from 'react';
import { TemplateGallery } from './template-gallery.tsx';

export function TemplateDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Modal opened onClose={onClose} title="Start from a template" size={980} returnFocus={false}>
      <TemplateGallery onPick={onClose} />
    </Modal>
  );
}
