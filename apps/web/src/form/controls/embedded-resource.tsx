import { isMap, stringAt } from '@formwork/document';
import { apiVersionOf, type KindKey, kindKeyOf } from '@formwork/schemas';
import { embedsResource } from '@formwork/schemas/fields';
import { type ReactElement, useMemo } from 'react';
import { useDefinition } from '../../catalog/definitions.ts';
import { useKinds } from '../../catalog/kinds.ts';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { FieldView, ObjectFields } from '../layout/field-view.tsx';
import { Row } from '../layout/row.tsx';
import { setEdits } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useDerived } from '../state/watch.ts';
import { type Control, type ControlProps, RANK } from './control.ts';
import { ResourceBody, rootOf, TYPE_FIELDS } from './resource-body.tsx';
import { TextInput, textControl } from './text.tsx';

function kindAt({ value }: Place): KindKey | undefined {
  const [apiVersion, kind] = TYPE_FIELDS.map((name) => stringAt(value, [name]));
  return apiVersion && kind ? kindKeyOf(apiVersion, kind) : undefined;
}

/** Picking a kind sets its API version too. */
function KindInput({ place }: ControlProps): ReactElement {
  const resource = place.parent ?? place;
  const kinds = useKinds();
  const options = (typed: string): Option[] => {
    const preset = (resource.field.hint.presets ?? []).map(({ value }) =>
      TYPE_FIELDS.map((name) => stringAt(value, [name]) ?? ''),
    );
    const all = [...preset, ...kinds.map((each) => [apiVersionOf(each), each.kind])];
    const byId = new Map(
      all.map(([note = '', label]) => [`${note} ${label}`, { value: `${note} ${label}`, label, about: note }]),
    );
    return matching([...byId.values()], typed);
  };
  const pick = ({ label = '', about = '' }: Option): void => {
    // Replaces what was typed to search, so that `apiVersion` is written before `kind`.
    place.session.rewrite(place.pointer, (base) => [
      ...setEdits(resource.child('apiVersion'), base, about),
      ...setEdits(place, base, label),
    ]);
  };
  return <TextInput place={place} options={options} onPick={pick} />;
}

const kindControl: Control = { ...textControl, Body: KindInput };

function EmbeddedResource({ place }: ControlProps): ReactElement {
  const key = useDerived(place, kindAt);
  const { definition } = useDefinition(key);
  const root = rootOf(key, definition);
  // apiVersion, kind and metadata are always present, so they do not count.
  const declaresFields = Object.keys(place.field.schema.properties ?? {}).length > 3;
  const resource = useMemo(() => (declaresFields ? place : place.asResource(root)), [place, root, declaresFields]);
  const isUntyped = useDerived(place, holdsOnlyType);
  return (
    <>
      <Row place={place.child('kind')} control={kindControl} />
      <FieldView place={place.child('apiVersion')} />
      {declaresFields ? (
        <ObjectFields place={place} omit={TYPE_FIELDS} adds />
      ) : (
        (key || !isUntyped) && <ResourceBody place={resource} definition={definition} />
      )}
    </>
  );
}

function holdsOnlyType({ value }: Place): boolean {
  return !isMap(value) || Object.keys(value).every((key) => TYPE_FIELDS.includes(key));
}

export const embeddedResourceControl: Control = {
  name: 'embedded-resource',
  rank: RANK.hint,
  layout: 'section',
  matches: embedsResource,
  accepts: (value) => isMap(value) && TYPE_FIELDS.every((name) => typeof (value[name] ?? '') === 'string'),
  summary: (value) => [stringAt(value, ['kind']), stringAt(value, ['metadata', 'name'])].filter(Boolean).join(' '),
  Body: EmbeddedResource,
};
