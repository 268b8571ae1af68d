import { type ReactElement, useEffect, useState } from 'react';
import { useDialog } from '../ui/dialogs.ts';
import { notifyFailure } from '../ui/notices.ts';
import { openWithProgress } from '../ui/show-progress.ts';
import { addDocument, addFiles, type NewFile } from '../workspace/actions.ts';
import classes from './file-intake.module.css';
import { droppedFrom, MANIFEST_ENDINGS, type PickedFile, pickedFrom, readPicked } from './read-picked.ts';

const INPUT_ID = 'open-files';

export function browseForFiles(): void {
  document.getElementById(INPUT_ID)?.click();
}

async function open(picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  try {
    const read = async (): Promise<{ files: NewFile[] }> => ({ files: await readPicked(await picked) });
    await openWithProgress('Opening files…', read(), ({ files }) => addFiles(files));
  } catch (error) {
    notifyFailure('The files were not opened', error);
  }
}

function openPasted({ clipboardData, target }: ClipboardEvent): void {
  const inField = target instanceof Element && target.closest('input, textarea, [role="dialog"], .monaco-editor');
  if (inField || !clipboardData) return;
  const text = clipboardData.getData('text/plain');
  if (clipboardData.files.length > 0) open(pickedFrom(clipboardData.files));
  else if (text.includes(':'))
    openWithProgress('Opening the pasted text…', { files: [{ text }] }, () => addDocument(text));
}

/** The three ways in for files: the file input, a drop anywhere, and a paste outside any field. */
export function FileIntake(): ReactElement {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const takesDrop = (event: DragEvent): boolean => {
      const isOurs = !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
      if (isOurs) event.preventDefault();
      return isOurs && !useDialog.getState().dialog;
    };
    const onDrop = (event: DragEvent): void => {
      setDragging(false);
      if (takesDrop(event) && event.dataTransfer) open(droppedFrom(event.dataTransfer));
    };
    addEventListener('dragover', (event) => setDragging(takesDrop(event)), options);
    addEventListener('dragleave', (event) => event.relatedTarget || setDragging(false), options);
    addEventListener('drop', onDrop, options);
    document.addEventListener('paste', openPasted, options);
    return () => stop.abort();
  }, []);

  return (
    <>
      <input
        id={INPUT_ID}
        type="file"
        aria-label="Open files"
        accept={MANIFEST_ENDINGS}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          open(pickedFrom(currentTarget.files));
          currentTarget.value = '';
        }}
      />
      {dragging && <div className={classes.overlay}>Drop to open</div>}
    </>
  );
}
