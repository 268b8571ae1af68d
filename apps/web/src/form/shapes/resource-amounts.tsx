import type { Path } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { MapBody } from '../controls/map.tsx';
import { Cell } from '../layout/field-input.tsx';
import { isQuantity } from './quantity.tsx';
import classes from './shapes.module.css';
import { fits } from './structure.ts';

const COMPUTE = ['cpu', 'memory'];
const STORAGE = ['storage'];
const LABELS: Readonly<Record<string, string>> = { cpu: 'CPU', memory: 'Memory', storage: 'Storage' };

export function usualResources(field: Field, path: Path): readonly string[] {
  const inClaim = path.some((segment) => /^volumeClaim/.test(String(segment)));
  return field.hint.common ?? (inClaim ? STORAGE : COMPUTE);
}

/** Requests or limits: the usual resources always have an input, and any other can be added. */
function ResourceAmounts({ place }: ControlProps): ReactElement {
  const usual = usualResources(place.field, place.path);
  return (
    <>
      {usual.map((name) => (
        <div key={name} className={classes.amount}>
          <label htmlFor={place.child(name).id}>{LABELS[name]}</label>
          <Cell place={place.child(name)} label={`${place.label}: ${LABELS[name]}`} unsets />
        </div>
      ))}
      <MapBody place={place} label="other resource" omit={usual} />
    </>
  );
}

export const resourceAmountsControl: Control = {
  name: 'resource-amounts',
  rank: RANK.shape,
  layout: 'row',
  matches: (field, name) => {
    const amount = field.schema.properties ? undefined : field.child('cpu');
    return (name === 'requests' || name === 'limits') && !!amount && isQuantity(amount);
  },
  accepts: fits,
  Body: ResourceAmounts,
};
