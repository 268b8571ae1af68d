import { serverFieldRemovals } from '@formwork/schemas';
import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useDrafts } from '../drafts/keep-drafts.ts';
import { describeConflict } from '../files/save.ts';
import { Banner } from '../ui/banner.tsx';
import { asOneStep, editDocument } from '../workspace/actions.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';

function stripServerFields(fileId: string | undefined): void {
  asOneStep(() => {
    for (const { id, value, broken } of getFile(fileId)?.documents ?? []) {
      const edits = broken ? [] : serverFieldRemovals(value);
      if (edits.length > 0) editDocument(id, edits);
    }
  });
}

function ConflictBanner({ fileId }: { fileId: string }): ReactElement | undefined {
  const conflict = useWorkspace(() => getFile(fileId)?.disk?.conflict) && describeConflict(fileId);
  if (!conflict) return undefined;
  const action = (
    <Button variant="default" size="compact-xs" fz="xs" onClick={conflict.action.run}>
      {conflict.action.label}
    </Button>
  );
  return (
    <Banner tone="warning" action={action}>
      {conflict.message}
    </Banner>
  );
}

export function ResourceBanners({ documentId }: { documentId: string }): ReactElement {
  const fileId = getDocument(documentId)?.fileId;
  const isDump = useWorkspace(({ documents }) => serverFieldRemovals(documents.get(documentId)?.value).length > 0);
  const holdsSecrets = useDrafts(({ holdingSecrets }) => holdingSecrets.has(fileId ?? ''));
  const strip = (
    <Button variant="default" size="compact-xs" fz="xs" onClick={() => stripServerFields(fileId)}>
      Remove server fields
    </Button>
  );
  return (
    <>
      {fileId && <ConflictBanner fileId={fileId} />}
      {isDump && (
        <Banner action={strip}>This file was copied from a cluster, and holds fields that only the server sets.</Banner>
      )}
      {holdsSecrets && (
        <Banner>Drafts do not keep this file's Secret values. Download, save or apply it before you leave.</Banner>
      )}
    </>
  );
}
