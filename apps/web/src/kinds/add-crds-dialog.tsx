import { counted } from '@formwork/schemas';
import { ActionIcon, Button, FileButton, Loader, Modal, Textarea } from '@mantine/core';
import { Trash2, Upload } from 'lucide-react';
import { type DragEvent, type ReactElement, useRef, useState } from 'react';
import { changeAddedCrds } from '../catalog/added-crds.ts';
import { useCatalog } from '../catalog/definitions.ts';
import { droppedFrom, MANIFEST_ENDINGS, pickedFrom, readPicked } from '../files/read-picked.ts';
import { getEngine } from '../findings/engine.ts';
import { openDialog } from '../ui/dialogs.ts';
import { notifyFailure } from '../ui/notices.ts';
import type { NewFile } from '../workspace/actions.ts';
import classes from './kinds.module.css';

const MOST_LISTED = 200;

interface Outcome {
  readonly progress?: string;
  readonly added: number;
  readonly problems: readonly string[];
}

function AddedList(): ReactElement | null {
  const entries = useCatalog((state) => state.addedCrds);
  const remove = (name: string): Promise<void> =>
    changeAddedCrds([], [name]).catch((error) => notifyFailure('The CRD was not removed', error));
  if (entries.length === 0) return null;
  return (
    <ul className={classes.added} aria-label="Added CRDs">
      {entries.slice(0, MOST_LISTED).map(({ name, kinds }) => (
        <li key={name}>
          <strong>{kinds[0]?.kind}</strong> <span>{name}</span>
          <ActionIcon size="sm" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
            <Trash2 size={14} />
          </ActionIcon>
        </li>
      ))}
      {entries.length > MOST_LISTED && <li>and {entries.length - MOST_LISTED} more</li>}
    </ul>
  );
}

export function AddCrdsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [pasted, setPasted] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const resetPicker = useRef<() => void>(null);

  const add = async (reading: Promise<readonly NewFile[]>): Promise<number> => {
    let added = 0;
    const problems: string[] = [];
    try {
      const files = await reading;
      for (const [place, { name, text }] of files.entries()) {
        setOutcome({ added, problems: [], progress: `Reading ${name} (${place + 1} of ${files.length})` });
        const read = await getEngine().readDefinitions(name, text);
        await changeAddedCrds(read.found);
        added += read.found.length;
        problems.push(...read.problems);
      }
    } catch (error) {
      problems.push(error instanceof Error ? error.message : String(error));
    }
    setOutcome({ added, problems: [...new Set(problems)] });
    return added;
  };
  const addPasted = async (): Promise<void> => {
    if (await add(Promise.resolve([{ name: 'The pasted text', text: pasted }]))) setPasted('');
  };
  const addPicked = (files: File[]): void => {
    add(readPicked(pickedFrom(files)));
    // An input that still holds a file reports no change when that file is chosen again.
    resetPicker.current?.();
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    add(droppedFrom(event.dataTransfer).then(readPicked));
  };

  return (
    <Modal opened onClose={onClose} title="Add CRDs" size={620} onDrop={onDrop}>
      <div className={classes.drop}>
        <Upload size={18} />
        <span>Drop CRDs, XRDs or a whole install bundle here. They stay in this browser.</span>
        <FileButton
          multiple
          accept={MANIFEST_ENDINGS}
          inputProps={{ 'aria-label': 'CRD files' }}
          resetRef={resetPicker}
          onChange={addPicked}
        >
          {(props) => (
            <Button {...props} variant="default" data-autofocus>
              Choose files
            </Button>
          )}
        </FileButton>
      </div>
      <Textarea
        label="Or paste YAML"
        rows={4}
        mt="sm"
        spellCheck={false}
        classNames={{ input: classes.code }}
        value={pasted}
        onChange={(event) => setPasted(event.currentTarget.value)}
      />
      <div className={classes.note} role="status">
        {outcome?.progress && <Loader size={12} color="gray" mr={6} />}
        {outcome && (outcome.progress ?? `Added ${counted(outcome.added, 'definition')}.`)}
        {outcome?.problems.slice(0, 5).map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      <AddedList />
      <div className={classes.footer}>
        {pasted.trim() || !outcome?.added ? (
          <Button ml="auto" disabled={!pasted.trim()} onClick={addPasted}>
            Add pasted CRDs
          </Button>
        ) : (
          <Button ml="auto" onClick={() => openDialog({ type: 'add-resource' })}>
            Pick a kind
          </Button>
        )}
      </div>
    </Modal>
  );
}
