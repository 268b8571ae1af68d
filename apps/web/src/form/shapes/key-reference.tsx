import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { Cell, Part } from '../layout/field-input.tsx';
import { placeholderOf } from '../plan/describe-field.ts';
import { ReferencedKeyInput } from '../references/reference-input.tsx';
import { targetAt } from '../references/target-of.ts';
import { covering, hasTextFields } from './structure.ts';

function NameCell({ place }: ControlProps): ReactElement {
  const name = place.child('name');
  const kind = targetAt(name)?.kind;
  return <Cell place={name} label={`${place.label}: name`} placeholder={kind ? `${kind} name` : 'name'} />;
}

function KeyReference({ place }: ControlProps): ReactElement {
  const key = place.child('key');
  return (
    <>
      <NameCell place={place} />
      <Part place={key}>
        <ReferencedKeyInput place={key} label={`${place.label}: key`} placeholder={placeholderOf(key.field) ?? 'key'} />
      </Part>
    </>
  );
}

function holdsOnly(properties: object | undefined, ...names: readonly string[]): boolean {
  return Object.keys(properties ?? {}).every((name) => names.includes(name));
}

/** One key of a Secret or ConfigMap. */
export const keyReferenceControl: Control = {
  name: 'key-reference',
  rank: RANK.shape,
  ...covering('name', 'key'),
  matches: (field) =>
    hasTextFields(field, 'name', 'key') && holdsOnly(field.schema.properties, 'name', 'key', 'namespace', 'optional'),
  Body: KeyReference,
};

/** An object that holds just a name needs no section of its own. */
export const nameReferenceControl: Control = {
  name: 'name-reference',
  rank: RANK.shape,
  ...covering('name'),
  matches: (field) => hasTextFields(field, 'name') && holdsOnly(field.schema.properties, 'name', 'optional'),
  Body: NameCell,
};
