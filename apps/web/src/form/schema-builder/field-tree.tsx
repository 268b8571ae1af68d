import { type Edit, mapAt, valueAt } from '@formwork/document';
import { ChevronDown, ChevronRight, SlidersHorizontal } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement } from 'react';
import { KeyInput } from '../controls/key-input.tsx';
import { AddButton, IconButton } from '../inputs/buttons.tsx';
import layout from '../layout/layout.module.css';
import { Notes, ProblemCount } from '../layout/notes.tsx';
import { Rows } from '../layout/rows.tsx';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch, useWrapper } from '../state/watch.ts';
import classes from './builder.module.css';
import { namesIn, rename, reorder } from './field-actions.ts';
import { RequiredBox, SchemaFieldMenu, TypeSelect } from './field-line.tsx';
import { entriesKeyword, fieldTypeOf, holdsFields } from './field-types.ts';
import { SetKeywords } from './set-keywords.tsx';
import { Settings, useSettingsToggle } from './settings.tsx';

const FEW_FIELDS = 6;
const ENTRY_NAMES = { items: 'Each item', additionalProperties: 'Each value' };

interface Position {
  /** The nearest field above. */
  readonly holder?: Place;
  readonly depth: number;
}

interface NodeProps extends Position {
  readonly place: Place;
  /** Set for the entries of a list or map, which have no name of their own. */
  readonly entryName?: string;
}

/** A large schema opens only at its top. */
function isOpen(place: Place, depth: number): boolean {
  const isSmall = Object.keys(mapAt(place.value, ['properties'])).length <= FEW_FIELDS;
  return place.mark.open ?? (depth === 0 || (depth < 3 && isSmall));
}

const SchemaNode = memo(({ place, entryName, holder, depth }: NodeProps): ReactElement => {
  const { session, pointer, parent, name } = place;
  const type = useWatch(place, () => fieldTypeOf(place.value));
  const hasFields = useWatch(place, () => holdsFields(place.value));
  const open = useWatch(place, () => isOpen(place, depth));
  const [showsSettings, toggleSettings] = useSettingsToggle(place, type);
  const entries = entriesKeyword(type);
  const label = entryName ? `${entryName.toLowerCase()} of ${holder?.name}` : name;
  const below = entryName ? { holder, depth } : { holder: place, depth: depth + 1 };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!entryName) reorder(place, event.key === 'ArrowUp' ? -1 : 1);
  };
  return (
    <div className={classes.node} {...useWrapper(place)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the inputs inside */}
      <div className={`${layout.line} ${classes.line}`} onKeyDown={onKeyDown}>
        {hasFields || entries ? (
          <IconButton
            icon={open ? ChevronDown : ChevronRight}
            label={`Contents of ${label}`}
            aria-expanded={open}
            onClick={() => session.mark(pointer, { open: !open })}
          />
        ) : (
          <span className={classes.gap} />
        )}
        {entryName || !parent ? (
          <span className={classes.entryName}>{entryName}</span>
        ) : (
          <KeyInput map={parent} name={name} onCommit={(key) => rename(place, key)} />
        )}
        {!open && <ProblemCount place={place} />}
        <TypeSelect place={place} type={type} label={label} />
        {entryName ? <span className={classes.required} /> : <RequiredBox field={place} />}
        <SetKeywords place={place} />
        <IconButton
          icon={SlidersHorizontal}
          label={`Settings of ${label}`}
          aria-expanded={showsSettings}
          onClick={toggleSettings}
        />
        {entryName ? <span className={classes.gap} /> : <SchemaFieldMenu field={place} holder={holder} />}
        <Notes place={place} collapsed={!open && (hasFields || !!entries)} />
      </div>
      {showsSettings && <Settings place={place} type={type} label={label} />}
      {open && (hasFields || entries) && (
        <div className={classes.children}>
          {entries && <SchemaNode place={place.child(entries)} entryName={ENTRY_NAMES[entries]} {...below} />}
          {hasFields && <FieldList owner={place} label={label} {...below} />}
        </div>
      )}
    </div>
  );
});

function addField(owner: Place, name: string, type: 'string' | 'object', focuses = true): boolean {
  const { session, path, value } = owner;
  const field = [...path, 'properties', name];
  const edits: Edit[] = [{ op: 'set', path: field, value: { type } }];
  if (valueAt(value, ['type']) === undefined) edits.unshift({ op: 'set', path: [...path, 'type'], value: 'object' });
  if (!session.edit(edits)) return false;
  // A new object is there to take fields.
  if (focuses)
    session.reveal(
      type === 'object' ? { path: [...field, 'properties'], focus: 'input' } : { path: field, focus: 'input' },
    );
  return true;
}

interface FieldListProps extends Position {
  readonly owner: Place;
  readonly label: string;
  /** Objects to offer by name while they are missing. */
  readonly usual?: readonly string[];
}

export function FieldList({ owner, label, usual = [], ...position }: FieldListProps): ReactElement {
  const properties = owner.child('properties');
  const { session, pointer, path } = properties;
  const names = useDerived(properties, namesIn);
  const adding = useWatch(properties, () => properties.mark.adding === true);
  const start = (): void => {
    session.mark(pointer, { adding: true });
    session.goTo({ path, focus: 'input' });
  };
  const stop = (byKeyboard: boolean): void => {
    session.mark(pointer, { adding: false });
    if (byKeyboard) session.goTo({ path, focus: 'add' });
  };
  const add = (name: string, onward: boolean): boolean => {
    const added = addField(owner, name, 'string', onward);
    if (added) stop(false);
    return added;
  };
  return (
    <div className={classes.fields} {...useWrapper(properties)}>
      <Notes place={properties} />
      <Rows
        place={properties}
        count={names.length}
        // Keyed by position, so that a renamed field keeps the focus.
        row={(index) => <SchemaNode key={index} place={properties.child(names[index] ?? '')} {...position} />}
        indexOf={(name) => names.indexOf(String(name))}
      />
      <div className={`${layout.line} ${classes.footer}`}>
        {adding && <KeyInput map={properties} onCommit={add} onCancel={stop} />}
        {usual
          .filter((name) => !names.includes(name))
          .map((name) => (
            <AddButton key={name} onClick={() => addField(owner, name, 'object')}>
              Add {name}
            </AddButton>
          ))}
        <AddButton aria-label={`Add field to ${label}`} onClick={start}>
          Add field {position.holder && <small>to {position.holder.name}</small>}
        </AddButton>
      </div>
    </div>
  );
}
