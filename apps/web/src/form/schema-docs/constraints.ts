import type { Field } from '@formwork/schemas/fields';
import { inline } from '../plan/describe-field.ts';

type Constraint = readonly [term: string, text: string];

function between(least: number | bigint | undefined, most: number | bigint | undefined): string | undefined {
  if (least === undefined) return most === undefined ? undefined : `at most ${most}`;
  return most === undefined ? `at least ${least}` : `${least} to ${most}`;
}

/** What a list or a map holds. */
export function entryFieldOf(field: Field): Field | undefined {
  const { items, additionalProperties } = field.schema;
  if (items) return field.child(0);
  return typeof additionalProperties === 'object' ? field.child('') : undefined;
}

/** A field's constraints in words. For a list or map, those of its entries follow. */
export function constraintsOf(field: Field): Constraint[] {
  const { schema, choices } = field;
  const { minimum, maximum } = schema;
  const stated: (readonly [string, string | false | undefined])[] = [
    ['Default', schema.default !== undefined && (inline(schema.default) || '""')],
    ['One of', schema.enum?.map((value) => inline(value) || '""').join(', ')],
    ['Format', schema.format],
    ['Pattern', schema.pattern],
    [schema.exclusiveMinimum ? 'Above' : 'Minimum', minimum?.toString()],
    [schema.exclusiveMaximum ? 'Below' : 'Maximum', maximum?.toString()],
    ['Multiple of', schema.multipleOf?.toString()],
    ['Length', between(schema.minLength, schema.maxLength)],
    ['Items', between(schema.minItems, schema.maxItems)],
    ['Keys', between(schema.minProperties, schema.maxProperties)],
    [
      'Unique by',
      schema['x-kubernetes-list-type'] === 'set' ? 'value' : schema['x-kubernetes-list-map-keys']?.join(', '),
    ],
    ['Nullable', schema.nullable && 'yes'],
    ['Other fields', schema['x-kubernetes-preserve-unknown-fields'] && 'kept'],
    ['Unchecked', schema['x-formwork-unchecked'] && 'the built-in schema leaves this part open'],
    ...choices.map(
      ({ mode, options }): Constraint => [
        mode === 'exactly-one' ? 'Exactly one of' : 'At most one of',
        options.flatMap(({ fields: [first] }) => first ?? []).join(', '),
      ],
    ),
  ];
  const entry = entryFieldOf(field);
  return [
    ...stated.filter((pair): pair is Constraint => !!pair[1]),
    ...(entry ? constraintsOf(entry).map(([term, text]): Constraint => [`Each: ${term.toLowerCase()}`, text]) : []),
  ];
}
