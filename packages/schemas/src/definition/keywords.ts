import { EMBEDDED, INT_OR_STRING, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE, RULES } from '../model/extensions.ts';

export const BRANCH_LISTS = ['allOf', 'anyOf', 'oneOf'] as const;

/** These say what a value is, so they may not differ between the branches of a `oneOf` and the like. */
export const SHAPING: readonly string[] = [
  ...'type title description default nullable additionalProperties'.split(' '),
  ...[PRESERVE, EMBEDDED, INT_OR_STRING, LIST_TYPE, LIST_KEYS, MAP_TYPE, RULES],
];

export const CONSTRAINING: readonly string[] = [
  ...'properties items required enum format pattern minimum maximum exclusiveMinimum exclusiveMaximum'.split(' '),
  ...'multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties not'.split(' '),
  ...BRANCH_LISTS,
];

/** The server takes these anywhere, and acts on neither. */
export const ILLUSTRATING: readonly string[] = ['example', 'externalDocs'];

/** JSON Schema's keywords that the server knows, and refuses. */
export const UNSUPPORTED: readonly string[] =
  'id $schema $ref patternProperties definitions dependencies additionalItems'.split(' ');
