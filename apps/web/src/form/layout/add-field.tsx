import { stringAt, valueAt } from '@formwork/document';
import { firstSentence } from '@formwork/schemas';
import { typeOf } from '@formwork/schemas/fields';
import { createContext, type ReactElement, use } from 'react';
import { AddPicker } from '../inputs/add-picker.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { deprecationOf, fieldTitleOf, plainHelpOf } from '../plan/describe-field.ts';
import { addField } from '../state/edit-entries.ts';
import type { Place } from '../state/place.ts';

/** An object, and the fields that can be added to it. */
export interface Offer {
  readonly place: Place;
  readonly names: readonly string[];
}

/** An object that ends with an open section hands its offer down to it, so that they end with one Add between them. */
export const HandedDown = createContext<{ readonly to: Place; readonly offers: readonly Offer[] } | undefined>(
  undefined,
);

const NO_OFFERS: readonly Offer[] = [];

/** The offers of the objects that end with this field, innermost first. */
export function useOffersAbove(place: Place): readonly Offer[] {
  const handed = use(HandedDown);
  return handed?.to === place ? handed.offers : NO_OFFERS;
}

function ownerOf(place: Place): string {
  return place.resource === place
    ? (stringAt(place.value, ['kind']) ?? (place.parent ? 'the resource' : 'the file'))
    : fieldTitleOf(place);
}

type FieldOption = Option & { readonly place: Place };

function optionsFor(offers: readonly Offer[], typed: string): FieldOption[] {
  const groupOf = (object: Place): string | undefined => (offers.length > 1 ? ownerOf(object) : undefined);
  const all = offers.flatMap(({ place: object, names }) =>
    names.map((name): FieldOption => {
      const place = object.child(name);
      const { field, label } = place;
      const note = deprecationOf(field) ? 'deprecated' : typeOf(field.schema);
      const about = firstSentence(plainHelpOf(field, name));
      return { place, value: name, label, note, about, group: groupOf(object) };
    }),
  );
  const byName = matching(all, typed);
  const byHelp = all.filter(
    (option) => !byName.includes(option) && option.about?.toLowerCase().includes(typed.toLowerCase()),
  );
  const own = offers.flatMap(({ place: object }): FieldOption[] => {
    const { properties = {} } = object.field.schema;
    const isOwnName = typed && !Object.hasOwn(properties, typed) && valueAt(object.value, [typed]) === undefined;
    if (!isOwnName || !object.field.child(typed)) return [];
    return [{ place: object.child(typed), value: typed, note: 'a field of your own', group: groupOf(object) }];
  });
  return [...byName, ...own, ...byHelp];
}

/** One button for the fields of all the objects that end here. */
export function AddField({ offers }: { offers: readonly Offer[] }): ReactElement | null {
  const [innermost, ...above] = offers.map(({ place }) => ownerOf(place));
  if (!innermost) return null;
  const owners = above.length === 0 ? innermost : `${innermost} or ${above.length === 1 ? above[0] : 'above'}`;
  return (
    <AddPicker
      label={`Add field to ${owners}`}
      options={(typed) => optionsFor(offers, typed)}
      onPick={({ place }) => addField(place)}
    >
      Add field <small>to {owners}</small>
    </AddPicker>
  );
}

/** Stands beside the add button of a list or map that ends its object. */
export function AddFieldAbove({ place }: { place: Place }): ReactElement {
  return <AddField offers={useOffersAbove(place)} />;
}
