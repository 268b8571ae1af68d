import { formatPath, isMap, startsWith, valueAt } from '@formwork/document';
import { helpOf, typeOf } from '@formwork/schemas/fields';
import { Menu } from '@mantine/core';
import type { ReactElement } from 'react';
import { Description } from '../../ui/description.tsx';
import type { Control } from '../controls/control.ts';
import { addField, duplicateItem, moveItem } from '../state/edit-entries.ts';
import { removeField, setValue, sizeOf } from '../state/edit-field.ts';
import type { Mark } from '../state/marks.ts';
import type { Place } from '../state/place.ts';
import type { Action } from '../state/session.ts';
import classes from './actions.module.css';
import { canOpenAlone, openAlone } from './alone.ts';

function itemActions(place: Place): Action[] {
  const { segment, parent } = place;
  if (typeof segment !== 'number' || place.value === undefined) return [];
  const actions: Action[] = [];
  if (segment > 0) actions.push(['Move up', () => moveItem(place, -1), 'Alt ↑']);
  if (segment < sizeOf(parent?.value) - 1) actions.push(['Move down', () => moveItem(place, 1), 'Alt ↓']);
  return [...actions, ['Duplicate', () => duplicateItem(place)]];
}

function valueActions(place: Place, control: Control): Action[] {
  const { value, field } = place;
  const { type, nullable, properties = {} } = field.schema;
  const actions: Action[] = [];
  for (const name of control.covers ? Object.keys(properties) : []) {
    if (control.covers?.includes(name) || valueAt(value, [name]) !== undefined) continue;
    actions.push([`Add field: ${place.child(name).label}`, () => addField(place.child(name))]);
  }
  for (const preset of field.hint.presets ?? []) {
    if (typeof preset.value === 'object') actions.push([`Use: ${preset.label}`, () => setValue(place, preset.value)]);
  }
  if (type === 'string' && value !== '') actions.push(['Set to empty text', () => setValue(place, '')]);
  if (type === 'array' && value === undefined) actions.push(['Set to an empty list', () => setValue(place, [])]);
  if (type === 'object' && !isMap(value)) actions.push(['Set to an empty map', () => setValue(place, {})]);
  if (nullable && value !== null) actions.push(['Set to null', () => setValue(place, null)]);
  return actions;
}

function viewActions(place: Place, control: Control): Action[] {
  const show = (view: Mark['view']) => (): void => {
    place.session.marks.set(place.pointer, { view });
    place.session.reveal({ path: place.path, focus: 'input' });
  };
  // Another view would hide the input that holds the pending text.
  if (place.session.source.pending().some(({ path }) => startsWith(path, place.path))) return [];
  if (place.mark.view) return [['Back to the usual view', show(undefined)]];
  const actions: Action[] = [];
  if (control.name !== 'object' && place.field.schema.properties)
    actions.push(['Show as plain fields', show('fields')]);
  if (!control.name.startsWith('yaml')) actions.push(['Edit as YAML', show('yaml')]);
  return actions;
}

function sectionActions(place: Place): Action[] {
  const { session, pointer, path } = place;
  const hasHeading = session.wrappers.get(pointer)?.element.hasAttribute('data-heading');
  return hasHeading && canOpenAlone(place) ? [['Open on its own', () => openAlone(session, path), 'Alt Enter']] : [];
}

export interface FieldMenuProps {
  readonly place: Place;
  readonly control: Control;
  /** The shape that owns the field's parents. Parents that a removal leaves empty are removed too. */
  readonly within?: Place;
  onClose(): void;
}

/** A field's path, type, help and actions. It is anchored to the nearest positioned parent. */
export function FieldMenu({ place, control, within, onClose }: FieldMenuProps): ReactElement {
  const help = helpOf(place.field);
  const actions = [
    ...(place.session.extras?.actionsAt(place) ?? []),
    ...itemActions(place),
    ...valueActions(place, control),
    ...sectionActions(place),
    ...viewActions(place, control),
  ];
  if (place.value !== undefined || place.mark.shown) actions.push(['Remove', () => removeField(place, within)]);
  if (place.inherited !== undefined && place.value !== null)
    actions.push(['Remove what is inherited', () => setValue(place, null)]);
  return (
    <Menu
      opened
      onClose={onClose}
      position="bottom-end"
      width={300}
      offset={2}
      returnFocus={false}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>
        <button type="button" className={classes.menuAnchor} tabIndex={-1} aria-label={`Actions for ${place.label}`} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label className={classes.about}>
          <code>{formatPath(place.path)}</code>
          <span>{[typeOf(place.field.schema), place.required && 'required'].filter(Boolean).join(', ')}</span>
          {help && (
            <p>
              <Description text={help} links="text" />
            </p>
          )}
        </Menu.Label>
        <Menu.Divider />
        {actions.map(([label, perform, keys]) => (
          <Menu.Item key={label} onClick={perform} rightSection={keys && <span className={classes.keys}>{keys}</span>}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
