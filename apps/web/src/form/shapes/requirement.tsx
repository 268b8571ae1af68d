import { listAt, stringAt, type Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { TextInput } from '../controls/text.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { Part } from '../layout/field-input.tsx';
import { inline } from '../plan/describe-field.ts';
import { OperatorSelect } from './operator-select.tsx';
import classes from './shapes.module.css';
import { StringList } from './string-list.tsx';
import { covering, hasFields, hasTextFields } from './structure.ts';

const LABEL_WORDING = new Map([
  ['In', 'is in'],
  ['NotIn', 'is not in'],
  ['Exists', 'exists'],
  ['DoesNotExist', 'is absent'],
]);
const NODE_WORDING = new Map([...LABEL_WORDING, ['Gt', 'is above'], ['Lt', 'is below']]);

export const NODE_LABELS: readonly Option[] = [
  { value: 'kubernetes.io/hostname', note: 'node' },
  { value: 'topology.kubernetes.io/zone', note: 'zone' },
  { value: 'topology.kubernetes.io/region', note: 'region' },
  { value: 'kubernetes.io/os', note: 'system' },
  { value: 'kubernetes.io/arch', note: 'processor' },
  { value: 'node.kubernetes.io/instance-type', note: 'machine type' },
];
const NODE_FIELDS: readonly Option[] = [{ value: 'metadata.name' }];

export const BLANK_REQUIREMENT: Value = { key: '', operator: 'In' };

/** Such as `zone is in a, b`. */
export function requirementSentence(requirement: Value): string {
  const operator = stringAt(requirement, ['operator']) ?? '';
  const values = listAt(requirement, ['values']).map(inline).join(', ');
  return `${stringAt(requirement, ['key']) || '…'} ${NODE_WORDING.get(operator) ?? operator} ${values}`.trim();
}

function Requirement({ place }: ControlProps): ReactElement {
  const [key, operator, values] = [place.child('key'), place.child('operator'), place.child('values')];
  // Only a label selector has `matchLabels`; every other list of this shape is about nodes.
  const holder = place.parent?.parent;
  const onNodes = !holder || !hasFields(holder.field, 'matchLabels');
  const known = place.parent?.name === 'matchFields' ? NODE_FIELDS : NODE_LABELS;
  return (
    <>
      <Part place={key}>
        <TextInput
          place={key}
          placeholder="label"
          className={classes.subject}
          options={onNodes ? (typed) => matching(known, typed) : undefined}
          subtle
        />
      </Part>
      <OperatorSelect place={operator} operand={values} wording={onNodes ? NODE_WORDING : LABEL_WORDING}>
        <Part place={values}>
          <StringList place={values} chips />
        </Part>
      </OperatorSelect>
    </>
  );
}

export const requirementControl: Control = {
  name: 'requirement',
  rank: RANK.shape,
  ...covering('key', 'operator', 'values'),
  matches: (field) => {
    const operators = field.child('operator')?.schema.enum;
    return (
      hasTextFields(field, 'key', 'operator') &&
      field.child('values')?.schema.items?.type === 'string' &&
      (!operators || operators.includes('In'))
    );
  },
  blank: BLANK_REQUIREMENT,
  Body: Requirement,
};
