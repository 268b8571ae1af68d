import { isMap, parseFile } from '@formwork/document';
import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { TextArea } from '../inputs/text-area.tsx';
import { REFUSED } from '../inputs/typed-text.ts';
import { Note } from '../layout/notes.tsx';
import type { Place } from '../state/place.ts';
import classes from './builder.module.css';
import { fieldsFromExample } from './infer-schema.ts';

/** Answers why no field was added, if none was. */
function addFields({ session, path }: Place, text: string): string | undefined {
  const [first, second] = parseFile(text).documents;
  const { value, problems = [] } = first?.content ?? {};
  if (value === undefined && problems[0]) return problems[0].message;
  if (second) return 'Paste one object at a time.';
  if (!isMap(value)) return 'Paste an object, with fields such as region: eu-west-1.';
  const edits = fieldsFromExample(session.source.value(), path, value);
  if (edits.length === 0) return 'The schema has every field of this example already.';
  if (!session.edit(edits)) return REFUSED;
  for (const added of edits.slice(0, 1)) session.reveal({ path: added.path, flash: true });
  return undefined;
}

export function FromExample({ place, onClose }: { place: Place; onClose(): void }): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const add = (): void => {
    const reason = addFields(place, text);
    setProblem(reason);
    if (!reason) onClose();
  };
  return (
    <div className={classes.example} data-own-undo>
      <span className={classes.faint}>
        Paste an object, or just its spec. Fields that the schema has stay as they are.
      </span>
      <TextArea
        autoFocus
        aria-label="Example object"
        aria-invalid={problem !== undefined}
        data-aside
        rows={6}
        placeholder={'spec:\n  region: eu-west-1\n  replicas: 3'}
        value={text}
        onText={(typed) => {
          setText(typed);
          setProblem(undefined);
        }}
      />
      <div role="alert">{problem && <Note severity="error">{problem}</Note>}</div>
      <div className={classes.tools}>
        <Button size="compact-sm" onClick={add}>
          Add its fields
        </Button>
        <Button size="compact-sm" variant="default" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
