import type { Field } from '@formwork/schemas/fields';
import { pathControl } from '../paths/control.ts';
import { nameControl } from '../references/name-control.tsx';
import { schemaControl } from '../schema-builder/control.ts';
import { affinityControl } from '../shapes/affinity.tsx';
import { durationControl } from '../shapes/duration.tsx';
import { encodedTextControl } from '../shapes/encoded-text.tsx';
import { envVarControl } from '../shapes/env-var.tsx';
import { keyReferenceControl, nameReferenceControl } from '../shapes/key-reference.tsx';
import { labelSelectorControl } from '../shapes/label-selector.tsx';
import { quantityControl } from '../shapes/quantity.tsx';
import { requirementControl } from '../shapes/requirement.tsx';
import { resourceAmountsControl } from '../shapes/resource-amounts.tsx';
import { scheduleControl } from '../shapes/schedule.tsx';
import { stringListControl } from '../shapes/string-list.tsx';
import { tableControl } from '../shapes/table.tsx';
import { tolerationControl } from '../shapes/toleration.tsx';
import type { Place } from '../state/place.ts';
import { booleanControl } from './boolean.tsx';
import { type Control, holdsScalar, RANK } from './control.ts';
import { embeddedResourceControl } from './embedded-resource.tsx';
import { enumControl } from './enum.tsx';
import { listControl, shortListControl } from './list.tsx';
import { keyValueControl, mapControl } from './map.tsx';
import { numberControl } from './number.tsx';
import { objectControl } from './object.tsx';
import { textControl } from './text.tsx';
import { yamlBlockControl, yamlControl } from './yaml.tsx';

/** Highest rank first. Within a rank, the order here decides. */
const CONTROLS: readonly Control[] = [
  embeddedResourceControl,
  schemaControl,
  pathControl,
  encodedTextControl,
  enumControl,
  nameControl,
  affinityControl,
  labelSelectorControl,
  requirementControl,
  tolerationControl,
  envVarControl,
  keyReferenceControl,
  nameReferenceControl,
  resourceAmountsControl,
  quantityControl,
  durationControl,
  scheduleControl,
  tableControl,
  stringListControl,
  keyValueControl,
  textControl,
  numberControl,
  booleanControl,
  shortListControl,
  listControl,
  mapControl,
  objectControl,
  yamlBlockControl,
  yamlControl,
].toSorted((a, b) => b.rank - a.rank);

const matched = new WeakMap<Field, readonly Control[]>();

/** The controls that match a field, best first. The last is always the YAML editor. */
export function controlsFor(field: Field, name: string): readonly Control[] {
  const controls = matched.get(field) ?? CONTROLS.filter((control) => control.matches(field, name));
  matched.set(field, controls);
  return controls;
}

export function controlAt(place: Place): Control {
  const { field, value, mark } = place;
  if (mark.view === 'held') return yamlControl;
  if (mark.view === 'yaml') return holdsScalar(field.schema) ? yamlControl : yamlBlockControl;
  const suits = (control: Control): boolean => {
    // A shape draws its own inputs, which would bypass the masking of Secret values.
    const plainOnly = mark.view === 'fields' || (place.secret && !!field.schema.properties);
    if (plainOnly && control.rank > RANK.type) return false;
    return value === undefined || value === null || control.accepts(value, field);
  };
  return controlsFor(field, place.isEntry ? '' : place.name).find(suits) ?? yamlControl;
}
