import { lazy, type ReactElement } from 'react';
import { Panel } from '../ui/panel.tsx';
import { useLiveStatus } from './status/store.ts';

const StatusStrip = lazy(async () => ({ default: (await import('./status/status-strip.tsx')).StatusStrip }));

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
