import { mapAt, type Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { Select } from '../inputs/select.tsx';
import { Cell, Part } from '../layout/field-input.tsx';
import { FieldView } from '../layout/field-view.tsx';
import { discardEdits, setEdits } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './shapes.module.css';
import { covering, hasFields, hasTextFields } from './structure.ts';

const SOURCES = new Map([
  ['secretKeyRef', 'from Secret'],
  ['configMapKeyRef', 'from ConfigMap'],
  ['fieldRef', 'from pod field'],
  ['resourceFieldRef', 'from resource'],
]);

function sourcesOf(variable: Value | undefined): string[] {
  return Object.keys(mapAt(variable, ['valueFrom']));
}

function pickSource(variable: Place, source: string): void {
  const [value, from] = [variable.child('value'), variable.child('valueFrom')];
  variable.session.rewrite(
    from.pointer,
    (base) => {
      if (!source) return discardEdits(from, base);
      const kept = mapAt(base, [...from.path, source]);
      return [...setEdits(from, base, { [source]: kept }), ...discardEdits(value, base)];
    },
    { oneStep: false },
  );
}

function EnvVar({ place }: ControlProps): ReactElement {
  const from = place.child('valueFrom');
  const source = useWatch(
    place,
    () => Object.keys(mapAt(from.value === undefined ? from.inherited : from.value, []))[0],
  );
  const options = Object.keys(from.field.schema.properties ?? {}).map((name) => ({
    value: name,
    label: SOURCES.get(name) ?? `from ${from.child(name).label.toLowerCase()}`,
  }));
  return (
    <>
      <Cell place={place.child('name')} placeholder="NAME" />
      <Part place={from}>
        <Select
          aria-label="Source"
          className={classes.word}
          options={[{ value: '', label: 'is' }, ...options]}
          value={source ?? ''}
          onPick={(picked) => pickSource(place, picked)}
        />
        {source && (
          <div className={classes.source}>
            <FieldView place={from.child(source)} branch />
          </div>
        )}
      </Part>
      {!source && <Cell place={place.child('value')} placeholder="value" />}
    </>
  );
}

const line = covering('name', 'value', 'valueFrom');

export const envVarControl: Control = {
  name: 'env-var',
  rank: RANK.shape,
  ...line,
  matches: (field) =>
    hasTextFields(field, 'name', 'value') &&
    hasFields(field, 'valueFrom') &&
    !!field.child('valueFrom')?.schema.properties,
  // The line shows a value or one source, never more.
  accepts: (value, field) =>
    line.accepts(value, field) && sourcesOf(value).length + Number((mapAt(value, []).value ?? null) !== null) <= 1,
  blank: { name: '' },
  Body: EnvVar,
};
