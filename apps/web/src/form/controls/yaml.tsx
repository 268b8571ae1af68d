import { equal, isList, parseValue, startsWith, toYaml, type Value } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { getPacks } from '../../catalog/packs.ts';
import { late } from '../../ui/late.tsx';
import { useInputProps } from '../inputs/input-props.ts';
import { TextArea } from '../inputs/text-area.tsx';
import { REFUSED, useTypedText } from '../inputs/typed-text.ts';
import classes from '../layout/layout.module.css';
import { Note, NoteList, PendingNote } from '../layout/notes.tsx';
import { SecretGate } from '../layout/secret-gate.tsx';
import { inheritedText, placeholderOf } from '../plan/describe-field.ts';
import { typeValue } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useValue, useWatch } from '../state/watch.ts';
import { type Control, type ControlProps, RANK } from './control.ts';

const LeafFields = late(async () => (await import('../patches/leaf-fields.tsx')).LeafFields);

interface YamlEditorProps extends ControlProps {
  /** The part of the field's value that is edited, where that is not all of it. */
  partOf?(value: Value | undefined): Value | undefined;
  /** Writes a value, or returns the reason why it cannot. */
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

/** Free-form YAML may hold a Secret value anywhere inside. */
function inheritedYaml({ place, partOf }: YamlEditorProps): string | undefined {
  const inherited = partOf ? undefined : place.inherited;
  if (typeof inherited !== 'object' || place.secret) return inherited === undefined ? undefined : inheritedText(place);
  return holdsSecret(place, place.resource.inherited) ? '(inherited)' : `# inherited\n${toYaml(inherited)}`;
}

function holdsSecret({ resource, path }: Place, object: Value | undefined): boolean {
  const inside = path.slice(resource.path.length);
  return secretPaths(object ?? null, getPacks()).some((secret) => startsWith(secret, inside));
}

function YamlEditor(props: YamlEditorProps): ReactElement {
  const { place, partOf, write, placeholder } = props;
  const { session, pointer, field } = place;
  const value = useValue(place);
  const input = useInputProps(props);
  const { text, isPending, setText } = useTypedText(place, partOf);
  const isBlock = field.schema.type === 'object' || field.schema.type === 'array';
  const written = useMemo(() => {
    const part = partOf ? partOf(value) : value;
    return part === undefined || (isBlock && equal(part, {})) ? '' : toYaml(part).replace(/(?<=^[^\n]*)\n$/, '');
  }, [value, partOf, isBlock]);

  const writeText = (typed: string): string | undefined => {
    const result = typed.trim() === '' ? { ok: true as const, value: undefined } : parseValue(typed);
    if (!result.ok) {
      const { message, range } = result.problem;
      return typed.includes('\n') ? `Line ${typed.slice(0, range.start).split('\n').length}: ${message}` : message;
    }
    if (write) return write(result.value);
    return typeValue(place, result.value, props.unsets) ? undefined : REFUSED;
  };
  const onText = (typed: string): void => setText(typed, writeText(typed));
  // The text has a comment if it has more # signs than its value.
  const dropsComment = !isPending && text?.includes('#') && text.split('#').length > written.split('#').length;
  return (
    <>
      <TextArea
        {...input}
        aria-invalid={input['aria-invalid'] || isPending}
        data-own-undo={isPending || undefined}
        rows={isBlock || isList(place.inherited) ? 3 : 1}
        placeholder={
          inheritedYaml(props) ?? placeholder ?? placeholderOf(field) ?? (isBlock ? 'key: value' : 'Any YAML value')
        }
        value={text ?? written}
        onText={onText}
        onKeyDown={(event) => keepIndent(event, onText)}
        onFocus={() => {
          // Keeps this editor for a value of the wrong type until the focus leaves, even once the type is right.
          if (write || place.mark.view || isOpenSchema(field.schema)) return;
          session.mark(pointer, { view: 'held' });
        }}
        onBlur={() => {
          if (place.mark.view === 'held' && !isPending) session.mark(pointer, { view: undefined });
        }}
      />
      {dropsComment && (
        <NoteList>
          <Note severity="warning">Comments typed here are not kept. Write them in the file's YAML.</Note>
        </NoteList>
      )}
      <PendingNote place={place} input="value" />
    </>
  );
}

/** Masks free-form YAML that holds a Secret value anywhere inside. */
export function GuardedYaml(props: YamlEditorProps): ReactElement {
  const { place } = props;
  const { resource, field } = place;
  // Decided once, so that the box is not masked while a Secret is typed into it.
  const [masked] = useState(() =>
    place.secret
      ? field.schema.type === 'object' || field.schema.type === 'array'
      : typeof place.value === 'object' && holdsSecret(place, resource.value),
  );
  const hasLayers = useWatch(place, () => !!(place.session.inheritance ?? place.session.extras));
  const editor = <YamlEditor {...props} />;
  return (
    <div className={`${classes.line} ${classes.grows}`}>
      {masked ? <SecretGate place={place}>{editor}</SecretGate> : editor}
      {hasLayers && field.schema.type === 'object' && !place.secret && !place.mark.view && <LeafFields place={place} />}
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
