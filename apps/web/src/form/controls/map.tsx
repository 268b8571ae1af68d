import { isMap, mapAt, valueAt } from '@formwork/document';
import { type ClipboardEvent, memo, type ReactElement, useCallback, useMemo, useState } from 'react';
import { AddButton } from '../inputs/buttons.tsx';
import { Combobox } from '../inputs/combobox.tsx';
import { AddFieldAbove } from '../layout/add-field.tsx';
import { FieldView } from '../layout/field-view.tsx';
import { BlankNote } from '../layout/help.tsx';
import classes from '../layout/layout.module.css';
import { MANY_ROWS, Rows } from '../layout/rows.tsx';
import { blankValue, itemNameOf } from '../plan/describe-field.ts';
import { renameKey } from '../state/edit-entries.ts';
import { setEdits, setValue } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch } from '../state/watch.ts';
import { type Control, type ControlProps, holdsScalar, RANK } from './control.ts';
import { KeyInput } from './key-input.tsx';
import { readPastedPairs } from './read-pasted.ts';

/** Gives a renamed entry its old React key, so that it keeps the focus. */
class RowKeys {
  readonly #keys = new Map<string, number>();
  #next = 0;

  of(name: string): number {
    const key = this.#keys.get(name) ?? this.#next++;
    this.#keys.set(name, key);
    return key;
  }

  rename(from: string, to: string): void {
    this.#keys.set(to, this.of(from));
    this.#keys.delete(from);
  }
}

const Entry = memo(({ map, name, rowKeys }: { map: Place; name: string; rowKeys: RowKeys }): ReactElement => {
  const place = map.child(name);
  const rename = (key: string): boolean => {
    const isRenamed = renameKey(place, key);
    if (isRenamed) rowKeys.rename(name, key);
    return isRenamed;
  };
  return (
    <FieldView
      place={place}
      entry={{ keyInput: <KeyInput map={map} name={name} onCommit={rename} />, placeholder: 'value' }}
    />
  );
});

function NewEntry({ map }: { map: Place }): ReactElement {
  const { session, pointer, path } = map;
  const close = (refocus: boolean): void => {
    session.setPending(map, 'new-key', undefined);
    session.mark(pointer, { adding: false });
    if (refocus) session.goTo({ path, focus: 'add' });
  };
  const add = (key: string, onward: boolean): boolean => {
    const entry = map.child(key);
    if (!setValue(entry, blankValue(entry.field))) return false;
    close(false);
    if (onward) session.reveal({ path: entry.path, focus: 'input' });
    return true;
  };
  const { schema, hint } = map.child('').field;
  const takesText = schema.type === 'string' && schema.format !== 'byte' && hint.control !== 'base64';
  const pastePairs = (event: ClipboardEvent): void => {
    const pairs = takesText ? [...new Map(readPastedPairs(event.clipboardData.getData('text')))] : [];
    if (pairs.length === 0) return;
    event.preventDefault();
    session.edit(pairs.flatMap(([key, value]) => setEdits(map.child(key), session.source.value(), value)));
    close(true);
  };
  return (
    <div className={classes.entry}>
      <div className={classes.line}>
        <KeyInput map={map} onCommit={add} onCancel={close} onPaste={pastePairs} />
        <Combobox
          aria-label="New value"
          data-new-value
          data-aside
          placeholder="value"
          value=""
          readOnly
          onText={() => {}}
        />
      </div>
    </div>
  );
}

/** `omit` names keys that another component draws. Pass the same array on every render. */
export function MapBody({ place, label, omit }: ControlProps & { omit?: readonly string[] }): ReactElement {
  const keysOf = useCallback(
    ({ value, inherited }: Place) =>
      Object.keys({ ...mapAt(inherited, []), ...mapAt(value, []) }).filter((key) => !omit?.includes(key)),
    [omit],
  );
  const keys = useDerived(place, keysOf);
  const adding = useWatch(place, () => place.mark.adding === true);
  const [filter, setFilter] = useState('');
  const [rowKeys] = useState(() => new RowKeys());
  const wanted = useWatch(place, () => place.session.jump?.path[place.path.length]);
  if (filter && typeof wanted === 'string' && valueAt(place.value, [wanted]) !== undefined && !wanted.includes(filter))
    setFilter('');
  const isLong = keys.length > MANY_ROWS;
  const shown = useMemo(
    () => (isLong && filter ? keys.filter((key) => key.toLowerCase().includes(filter.toLowerCase())) : keys),
    [keys, filter, isLong],
  );
  const startAdding = (): void => {
    place.session.marks.set(place.pointer, { adding: true });
    place.session.goTo({ path: place.path, focus: 'input' });
  };
  return (
    <div className={classes.entries}>
      {isLong && (
        <div className={classes.entry}>
          <Combobox
            aria-label={`Filter ${place.label}`}
            data-aside
            data-own-undo
            placeholder="Filter by key…"
            value={filter}
            onText={setFilter}
            suffix={`${shown.length} of ${keys.length}`}
          />
        </div>
      )}
      <Rows
        place={place}
        count={shown.length}
        row={(index) => {
          const name = shown[index] ?? '';
          return <Entry key={rowKeys.of(name)} map={place} name={name} rowKeys={rowKeys} />;
        }}
        indexOf={(name) => shown.indexOf(String(name))}
      />
      {adding && <NewEntry map={place} />}
      <div className={classes.footer}>
        <AddButton onClick={startAdding}>Add {label ?? itemNameOf(place.field, place.label)}</AddButton>
        <BlankNote place={place} />
        <AddFieldAbove place={place} />
      </div>
    </div>
  );
}

export const mapControl: Control = {
  name: 'map',
  rank: RANK.type,
  layout: 'section',
  matches: ({ schema }) => !!schema.additionalProperties && !schema.properties,
  accepts: isMap,
  endsWithAdd: true,
  Body: MapBody,
};

export const keyValueControl: Control = {
  ...mapControl,
  name: 'key-value',
  rank: RANK.shape,
  layout: 'row',
  matches: ({ schema: { additionalProperties: values, properties } }) =>
    typeof values === 'object' && !properties && holdsScalar(values),
};
