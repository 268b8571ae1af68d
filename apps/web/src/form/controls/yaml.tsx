import { equal, parseValue, startsWith, toYaml, type Value } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { getPacks } from '../../catalog/packs.ts';
import { useDraft, useInputProps } from '../inputs/input-props.ts';
import { TextArea } from '../inputs/text-area.tsx';
import classes from '../layout/layout.module.css';
import { Note, NoteList } from '../layout/notes.tsx';
import { SecretGate } from '../layout/secret-gate.tsx';
import { placeholderOf } from '../plan/describe-field.ts';
import { typeValue } from '../state/edit-field.ts';
import { useValue } from '../state/watch.ts';
import { type Control, type ControlProps, RANK } from './control.ts';

interface YamlEditorProps extends ControlProps {
  /** The part of the field's value that is edited, where that is not all of it. */
  partOf?(value: Value | undefined): Value | undefined;
  /** Writes a value, or says why it cannot stand here. */
  write?(value: Value | undefined): string | undefined;
}

function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>, onText: (text: string) => void): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  const area = event.currentTarget;
  const line = area.value.slice(0, area.selectionStart).split('\n').at(-1) ?? '';
  const depth = (/^[ -]*(?=[^ -].*:)|^ */.exec(line)?.[0].length ?? 0) + (/[:|]$/.test(line) ? 2 : 0);
  event.preventDefault();
  area.setRangeText(`\n${' '.repeat(depth)}`, area.selectionStart, area.selectionEnd, 'end');
  onText(area.value);
}

/** Text that does not parse is never written: the last good value stands until it does. */
function YamlEditor(props: YamlEditorProps): ReactElement {
  const { place, partOf, write, placeholder } = props;
  const { session, pointer, field } = place;
  const value = useValue(place);
  const input = useInputProps(props);
  const [draft, setDraft] = useDraft(value);
  const [problem, setProblem] = useState<string>();
  const [held, setHeld] = useState(false);
  const isBlock = field.schema.type === 'object' || field.schema.type === 'array';
  const written = useMemo(() => {
    const part = partOf ? partOf(value) : value;
    return part === undefined || (isBlock && equal(part, {})) ? '' : toYaml(part).replace(/(?<=^[^\n]*)\n$/, '');
  }, [value, partOf, isBlock]);

  const onText = (text: string): void => {
    const result = text.trim() === '' ? { ok: true as const, value: undefined } : parseValue(text);
    if (!result.ok) setProblem(result.problem.message);
    else if (write) setProblem(write(result.value));
    else {
      setProblem(undefined);
      typeValue(place, result.value, props.unsets);
    }
    setDraft(text, place.value);
  };
  const refused = draft === undefined ? undefined : problem;
  // A # that the value does not hold began a comment.
  const dropsComment = !refused && draft?.includes('#') && draft.split('#').length > written.split('#').length;
  return (
    <>
      <TextArea
        {...input}
        aria-invalid={input['aria-invalid'] || !!refused}
        rows={isBlock ? 3 : 1}
        placeholder={placeholder ?? placeholderOf(field) ?? (isBlock ? 'key: value' : 'Any YAML value')}
        value={draft ?? written}
        onText={onText}
        onKeyDown={(event) => keepIndent(event, onText)}
        onFocus={() => {
          // A wrongly typed value keeps this editor while it is being put right.
          if (write || place.mark.view || isOpenSchema(field.schema)) return;
          setHeld(true);
          session.mark(pointer, { view: 'held' });
        }}
        onBlur={() => {
          if (held && !refused) session.mark(pointer, { view: undefined });
          if (!refused) setHeld(false);
        }}
      />
      {dropsComment && (
        <NoteList>
          <Note severity="warning">Comments typed here are not kept. Write them in the file's YAML.</Note>
        </NoteList>
      )}
      {refused && (
        <NoteList>
          <Note severity="error">Not written yet. {refused}</Note>
        </NoteList>
      )}
    </>
  );
}

/** Masks free-form YAML that holds a Secret value anywhere inside. */
export function GuardedYaml(props: YamlEditorProps): ReactElement {
  const { place } = props;
  const { resource, path, field } = place;
  const holdsSecret = (): boolean => {
    const inside = path.slice(resource.path.length);
    return secretPaths(resource.value ?? null, getPacks()).some((secret) => startsWith(secret, inside));
  };
  // Decided once: a Secret that is being typed in must not vanish from under the cursor.
  const [masked] = useState(() =>
    place.secret
      ? field.schema.type === 'object' || field.schema.type === 'array'
      : typeof place.value === 'object' && holdsSecret(),
  );
  const editor = <YamlEditor {...props} />;
  return (
    <div className={`${classes.line} ${classes.grows}`}>
      {masked ? <SecretGate place={place}>{editor}</SecretGate> : editor}
    </div>
  );
}

/** Whether the schema says nothing of what is inside a value. */
export function isOpenSchema(schema: Schema): boolean {
  if (schema.properties || schema.items || schema.additionalProperties || schema['x-kubernetes-int-or-string'])
    return false;
  const open = schema['x-kubernetes-preserve-unknown-fields'] || schema['x-formwork-unchecked'];
  return schema.type === undefined || schema.type === 'array' || (schema.type === 'object' && open === true);
}

/** Takes any value of any field, so it is also what shows an unknown or wrongly typed one. */
export const yamlControl: Control = {
  name: 'yaml',
  rank: RANK.fallback,
  layout: 'row',
  matches: () => true,
  accepts: () => true,
  Body: GuardedYaml,
};

export const yamlBlockControl: Control = {
  ...yamlControl,
  name: 'yaml-block',
  rank: RANK.type,
  layout: 'section',
  matches: ({ schema }) => schema.type !== undefined && isOpenSchema(schema),
};
