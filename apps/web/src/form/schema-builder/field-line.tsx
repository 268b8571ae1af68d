import { listAt } from '@formwork/document';
import { Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { IconButton } from '../inputs/buttons.tsx';
import { useInputProps } from '../inputs/input-props.ts';
import inputs from '../inputs/inputs.module.css';
import { Select } from '../inputs/select.tsx';
import { Part } from '../layout/field-input.tsx';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './builder.module.css';
import { changeType } from './change-type.ts';
import { ownerOf, setRequired } from './edit-fields.ts';
import { actionsFor } from './field-actions.ts';
import { FIELD_TYPES, type FieldType } from './field-types.ts';

const TYPE_OPTIONS = FIELD_TYPES.map((type) => ({ value: type, label: type }));

export function TypeSelect({ place, type, label }: { place: Place; type?: FieldType; label: string }): ReactElement {
  const { session, pointer, path } = place;
  const keyword = place.child('type');
  // Each pick starts from the text before the first, so that arrowing past a type loses no keyword.
  const pick = (picked: string): void => {
    session.rewrite(keyword.pointer, (base) => changeType(base, path, picked as FieldType));
    session.mark(pointer, { open: true });
  };
  const input = useInputProps({ place: keyword, label: `Type of ${label}` });
  return (
    <Part place={keyword}>
      <Select {...input} className={classes.type} options={TYPE_OPTIONS} value={type} onPick={pick} />
    </Part>
  );
}

export function RequiredBox({ field }: { field: Place }): ReactElement {
  const { session, path, name } = field;
  const required = useWatch(field, () => listAt(session.source.value(), [...ownerOf(path), 'required']).includes(name));
  return (
    <label className={classes.required} title="Required">
      <input
        type="checkbox"
        aria-label={`${name} is required`}
        checked={required}
        onChange={() => session.edit(setRequired(session.source.value(), path, !required))}
      />
      <span>Required</span>
    </label>
  );
}

interface MenuProps {
  readonly field: Place;
  readonly holder: Place | undefined;
}

/** A component of its own, so that the actions are worked out only while the menu is open. */
function MenuItems({ field, holder }: MenuProps): ReactElement[] {
  return actionsFor(field, holder).map(([label, perform, keys]) => (
    <Menu.Item key={label} onClick={perform} rightSection={keys && <span className={classes.faint}>{keys}</span>}>
      {label}
    </Menu.Item>
  ));
}

export function SchemaFieldMenu(props: MenuProps): ReactElement {
  const trigger = useRef<HTMLButtonElement>(null);
  return (
    <Menu
      position="bottom-end"
      returnFocus={false}
      withInitialFocusPlaceholder={false}
      onClose={() => trigger.current?.focus()}
    >
      <Menu.Target>
        <IconButton ref={trigger} className={inputs.icon} icon={Ellipsis} label={`Actions for ${props.field.name}`} />
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        <MenuItems {...props} />
      </Menu.Dropdown>
    </Menu>
  );
}
