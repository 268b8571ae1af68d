import { Button } from '@mantine/core';
import { ChevronDown, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormHasPainted } from '../form/form-has-painted.ts';
import { late } from '../ui/late.tsx';
import { useIsFolder } from '../workspace/disk.ts';
import { useView } from '../workspace/view.ts';
import { downloadYaml } from './exports.ts';

const ExportMenu = late(async () => (await import('./export-menu.tsx')).ExportMenu);

function menuButton(disabled: boolean): ReactElement {
  return (
    <Button variant="default" px={6} aria-label="Export" disabled={disabled}>
      <ChevronDown size={14} />
    </Button>
  );
}

function MenuAfterForm(): ReactElement {
  const waiting = menuButton(true);
  return useFormHasPainted() ? <ExportMenu meanwhile={waiting}>{menuButton(false)}</ExportMenu> : waiting;
}

export function ExportButtons(): ReactElement {
  const hasFile = useView((view) => !!view.fileId);
  // In a folder the work is saved, and the top bar needs the room.
  const isFolder = useIsFolder();
  return (
    <Button.Group>
      <Button
        variant="default"
        px={isFolder ? 8 : undefined}
        aria-label="Download YAML"
        title="Download YAML"
        leftSection={!isFolder && <Download size={14} />}
        disabled={!hasFile}
        onClick={downloadYaml}
      >
        {isFolder ? <Download size={14} /> : 'Download YAML'}
      </Button>
      {hasFile ? <MenuAfterForm /> : menuButton(true)}
    </Button.Group>
  );
}
