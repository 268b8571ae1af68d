import { stringAt, valueAt } from '@formwork/document';
import { typeOf } from '@formwork/schemas/fields';
import type { ReactElement } from 'react';
import { AddPicker } from '../inputs/add-picker.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { deprecationOf, plainHelpOf } from '../plan/describe-field.ts';
import { addField } from '../state/edit-entries.ts';
import type { Place } from '../state/place.ts';
import classes from './layout.module.css';

function optionsFor(object: Place, names: readonly string[], typed: string): Option[] {
  const all = names.map((name): Option => {
    const { field, label } = object.child(name);
    const note = deprecationOf(field) ? 'deprecated' : typeOf(field.schema);
    return { value: name, label, note, about: plainHelpOf(field, name).slice(0, 120) };
  });
  const byName = matching(all, typed);
  const byHelp = all.filter(
    (option) => !byName.includes(option) && option.about?.toLowerCase().includes(typed.toLowerCase()),
  );
  const { properties = {} } = object.field.schema;
  const isOwnName = typed && !Object.hasOwn(properties, typed) && valueAt(object.value, [typed]) === undefined;
  const own = isOwnName && object.field.child(typed) ? [{ value: typed, note: 'a field of your own' }] : [];
  return [...byName, ...own, ...byHelp];
}

export function AddField({ place, names }: { place: Place; names: readonly string[] }): ReactElement {
  const isTop = place.resource === place;
  const owner = isTop ? (stringAt(place.value, ['kind']) ?? 'the resource') : place.label;
  // Objects with no heading can put several of these buttons in a row, so each names its object.
  const isMain = isTop
    ? !place.field.schema.properties?.spec
    : place.name === 'spec' && place.parent === place.resource;
  const aside = [
    !isMain && typeof place.segment !== 'number' && `to ${owner}`,
    names.length > 0 && `${names.length} more`,
  ];
  return (
    <div className={classes.footer}>
      <AddPicker
        label={`Add field to ${owner}`}
        options={(typed) => optionsFor(place, names, typed)}
        onPick={(name) => addField(place.child(name))}
      >
        Add field <small>{aside.filter(Boolean).join(' · ')}</small>
      </AddPicker>
    </div>
  );
}
