import { Button } from '@mantine/core';
import { CloudUpload } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { useSession } from '../api/session.ts';
import { useCatalog } from '../catalog/definitions.ts';
import { Panel } from '../ui/panel.tsx';
import ui from '../ui/ui.module.css';
import { roleOfDocument } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { requestRun } from './run/store.ts';
import { useLiveStatus } from './status/store.ts';

const StatusStrip = lazy(async () => ({ default: (await import('./status/status-strip.tsx')).StatusStrip }));

export function ResourceClusterBar({ documentId }: { documentId: string }): ReactElement | undefined {
  const connected = useSession(({ destination }) => destination !== undefined);
  const catalog = useCatalog((state) => state.catalog);
  const applicable = useWorkspace(({ documents }) => {
    const document = documents.get(documentId);
    const file = connected ? getFile(document?.fileId) : undefined;
    return document && file && roleOfDocument(file, document, catalog) === 'manifest';
  });
  if (!applicable) return undefined;
  return (
    <Button
      variant="default"
      size="compact-sm"
      fz="xs"
      flex="none"
      aria-label="Apply this resource"
      classNames={{ section: ui.spare }}
      leftSection={<CloudUpload size={14} />}
      onClick={() => requestRun('apply', documentId)}
    >
      <span>
        Apply this <span className={ui.spare}>resource</span>
      </span>
    </Button>
  );
}

export function ResourceStatus({ documentId }: { documentId: string }): ReactElement | undefined {
  const status = useLiveStatus((statuses) => statuses.get(documentId));
  return (
    status && (
      <div>
        <Panel name="The live status">
          <StatusStrip status={status} />
        </Panel>
      </div>
    )
  );
}
