import { stringAt } from '@formwork/document';
import { type Hints, LIST_KEYS, LIST_TYPE, PRESERVE, RULES, type Schema } from '@formwork/schemas';
import { type Field, rootField } from '@formwork/schemas/fields';
import { Place } from '../state/place.ts';
import { FIELD_TYPES, type FieldType } from './field-types.ts';

type Keywords = Record<string, Schema>;

const TEXT: Schema = { type: 'string' };
const COUNT: Schema = { type: 'integer' };
const NUMBER: Schema = { type: 'number' };
const ANYTHING: Schema = { [PRESERVE]: true };

const RULE: Schema = {
  type: 'object',
  required: ['rule'],
  properties: {
    rule: TEXT,
    message: TEXT,
    messageExpression: { ...TEXT, description: 'A CEL expression that gives the message.' },
    fieldPath: { ...TEXT, description: 'The field to blame, such as .size.' },
    reason: {
      ...TEXT,
      enum: ['FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'],
    },
    optionalOldSelf: { type: 'boolean', description: 'Run the rule on a create too, with oldSelf as an optional.' },
  },
};

const scalar = (value: Schema): Keywords => ({ default: value, enum: { type: 'array', items: value } });

/** The keywords that each type has inputs for, beside its description and rules. */
const KEYWORDS: Record<FieldType, Keywords> = {
  string: { ...scalar(TEXT), pattern: TEXT, minLength: COUNT, maxLength: COUNT, format: TEXT },
  integer: { ...scalar(COUNT), minimum: NUMBER, maximum: NUMBER },
  number: { ...scalar(NUMBER), minimum: NUMBER, maximum: NUMBER },
  boolean: { default: { type: 'boolean' } },
  object: { default: ANYTHING, [PRESERVE]: { type: 'boolean', enum: [true] } },
  array: {
    default: ANYTHING,
    minItems: COUNT,
    maxItems: COUNT,
    [LIST_TYPE]: { ...TEXT, enum: ['atomic', 'set', 'map'] },
    [LIST_KEYS]: {
      type: 'array',
      items: TEXT,
      description: 'For the list type map: the fields that tell items apart.',
    },
  },
  map: { default: ANYTHING, minProperties: COUNT, maxProperties: COUNT },
  'int-or-string': { ...scalar({ 'x-kubernetes-int-or-string': true }), pattern: TEXT },
  any: { default: ANYTHING },
};

const offering = (labels: Record<string, string>): Hints[string]['presets'] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const HINTS: Hints = {
  enum: { label: 'Allowed values', itemName: 'value' },
  pattern: { placeholder: '^[a-z]+$' },
  format: {
    presets: ['date-time', 'date', 'duration', 'byte', 'uri', 'email', 'hostname', 'ipv4', 'ipv6', 'cidr', 'uuid'].map(
      (value) => ({ value, label: value }),
    ),
  },
  minProperties: { label: 'Min entries' },
  maxProperties: { label: 'Max entries' },
  [PRESERVE]: { label: 'Keep unknown fields' },
  [LIST_TYPE]: {
    label: 'List type',
    presets: offering({ atomic: 'atomic: replaced whole', set: 'set: no item twice', map: 'map: items have keys' }),
  },
  [LIST_KEYS]: { label: 'List keys', itemName: 'key' },
  [RULES]: { label: 'CEL rules', itemName: 'rule' },
  [`${RULES}.*`]: { common: ['rule', 'message'], summary: (rule) => stringAt(rule, ['rule']) ?? '' },
  [`${RULES}.*.rule`]: { placeholder: 'self == oldSelf' },
};

/** A schema is itself edited as a form. Being open, that shows any other keyword as YAML. */
function describeKeywords(): Field {
  const types = FIELD_TYPES.map((type) => {
    const properties = { description: TEXT, ...KEYWORDS[type], [RULES]: { type: 'array', items: RULE } as const };
    return [type, { type: 'object', properties, ...ANYTHING }] as const;
  });
  const hints = Object.fromEntries([
    ...types.map(([type, { properties }]) => [type, { common: Object.keys(properties) }]),
    ...Object.entries(HINTS).map(([pattern, hint]) => [`*.${pattern}`, hint]),
  ]);
  return rootField({ type: 'object', properties: Object.fromEntries(types) }, { group: '', kind: '', hints });
}

let byType: Field | undefined;

/** The place of a schema, with the keywords of its type as fields. */
export function withKeywords(place: Place, type: FieldType = 'any'): Place {
  byType ??= describeKeywords();
  return new Place(place.session, byType.child(type) ?? place.field, place.parent, place.path);
}
