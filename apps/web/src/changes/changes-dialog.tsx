import { Modal } from '@mantine/core';
import type { ReactElement } from 'react';
import { useWorkspace } from '../workspace/store.ts';
import { selectFile } from '../workspace/view.ts';
import { ChangeEntry, ChangeList, MaskedDiff } from './change-list.tsx';
import classes from './changes.module.css';
import { type FileChange, listFileChanges } from './list-changes.ts';
import { useChanges } from './store.ts';
import { TargetChanges } from './target-changes.tsx';

const MOST_OPEN_FILES = 10;

function FileEntry({
  change,
  startsOpen,
  onClose,
}: {
  change: FileChange;
  startsOpen: boolean;
  onClose: () => void;
}): ReactElement {
  const { name, fileId, status, unsaved, texts } = change;
  const goTo = (): void => {
    onClose();
    selectFile(fileId);
  };
  const action = fileId && (
    <button type="button" className={classes.link} aria-label={`Go to ${name}`} onClick={goTo}>
      Go to file
    </button>
  );
  return (
    <ChangeEntry
      title={name}
      status={status}
      note={unsaved ? 'Not saved' : undefined}
      action={action}
      startsOpen={startsOpen}
    >
      {texts ? (
        <MaskedDiff name={name} {...texts} />
      ) : (
        <p>This file is not open here, so only its effect on the built output shows.</p>
      )}
    </ChangeEntry>
  );
}

export function ChangesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { commit, reason, unopened } = useChanges();
  // The disk and other tabs can change the files while the dialog is open.
  useWorkspace(({ files }) => files);
  const changes = listFileChanges();
  const baseline = commit ? `HEAD (${commit.slice(0, 7)})` : 'the files on disk';
  return (
    <Modal opened onClose={onClose} title="Changes" size={1280} yOffset="6vh">
      <p className={classes.summary}>
        {reason} {changes.length > 0 ? `Compared with ${baseline}.` : `Nothing differs from ${baseline}.`}
      </p>
      {changes.length > 0 && (
        <div className={classes.columns}>
          <section aria-label="Files">
            <h3>Files</h3>
            <ChangeList>
              {changes.map((change, place) => (
                <FileEntry key={change.name} change={change} startsOpen={place < MOST_OPEN_FILES} onClose={onClose} />
              ))}
            </ChangeList>
          </section>
          <section aria-label="Built output">
            <h3>Built output</h3>
            <TargetChanges
              key={JSON.stringify([commit, changes.map(({ name, texts }) => [name, texts?.after]), unopened])}
            />
          </section>
        </div>
      )}
    </Modal>
  );
}
