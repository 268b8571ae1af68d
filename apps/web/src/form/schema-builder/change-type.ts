import { type Edit, equal, isMap, mapAt, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import { EMBEDDED, INT_OR_STRING, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE } from '@formwork/schemas';
import { declarationOf, entriesKeyword, type FieldType, fieldTypeOf, holdsFields } from './field-types.ts';

const NUMERIC = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const TEXTUAL = ['pattern', 'minLength', 'maxLength'];
const OF_MAPS = ['minProperties', 'maxProperties', MAP_TYPE];
const FIELDS = ['properties', 'required'];

/** The keywords that mean nothing, or are refused, beside another type. */
const OWN_KEYWORDS: Record<FieldType, readonly string[]> = {
  string: TEXTUAL,
  integer: NUMERIC,
  number: NUMERIC,
  boolean: [],
  object: [...FIELDS, ...OF_MAPS, PRESERVE, EMBEDDED],
  array: ['items', 'minItems', 'maxItems', LIST_TYPE, LIST_KEYS],
  map: ['additionalProperties', ...OF_MAPS],
  'int-or-string': [INT_OR_STRING, ...TEXTUAL, ...NUMERIC],
  any: [PRESERVE],
};

function fits(value: Value, type: FieldType): boolean {
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  if (type === 'integer' || type === 'int-or-string')
    return isWhole || (type !== 'integer' && typeof value === 'string');
  return type === 'any' || typeof value === type || (type === 'number' && isWhole);
}

/** The keywords that cannot stay. A schema that had no type loses none. */
function misfits(node: ValueMap, from: FieldType | undefined, to: FieldType): string[] {
  const { default: fallback, enum: values, anyOf } = node;
  const isScalar = (value: Value): boolean => typeof value !== 'object' || to === 'any';
  const suits = (value: Value): boolean => isScalar(value) && fits(value, to);
  const hasType = 'type' in declarationOf(to);
  if (!from) return hasType ? [] : ['type'];
  return [
    ...OWN_KEYWORDS[from].filter((keyword) => !OWN_KEYWORDS[to].includes(keyword)),
    'format',
    ...(hasType ? [] : ['type']),
    ...(from === 'any' ? [PRESERVE] : []),
    ...(fallback === undefined || suits(fallback) ? [] : ['default']),
    ...(Array.isArray(values) && !values.every(suits) ? ['enum'] : []),
    ...(equal(anyOf, [{ type: 'integer' }, { type: 'string' }]) ? ['anyOf'] : []),
  ];
}

/** Fields and entries survive a change among object, array and map, so that an object can become a list of itself. */
function carryContent(
  node: ValueMap,
  path: Path,
  from: FieldType | undefined,
  to: FieldType,
): { edits: Edit[]; moved: string[] } {
  const [was, will] = [entriesKeyword(from), entriesKeyword(to)];
  const entries = was && node[was];
  if (was && will && isMap(entries))
    return { edits: [{ op: 'rename', path: [...path, was], key: will }], moved: [was] };
  if (was && to === 'object' && holdsFields(entries)) {
    const lifted = FIELDS.filter((keyword) => valueAt(entries, [keyword]) !== undefined && node[keyword] === undefined);
    return {
      edits: lifted.map((keyword) => ({ op: 'nest', path: [...path, was, keyword], up: 1, to: [keyword] })),
      moved: [],
    };
  }
  if (!will || isMap(node[will])) return { edits: [], moved: [] };
  const moved = isMap(node.properties) ? FIELDS.filter((keyword) => node[keyword] !== undefined) : [];
  const edits: Edit[] = [
    { op: 'set', path: [...path, will], value: { type: moved.length > 0 ? 'object' : 'string' } },
    ...moved.map((keyword): Edit => ({ op: 'nest', path: [...path, keyword], to: [will, keyword] })),
  ];
  return { edits, moved };
}

/** Keeps every keyword that still makes sense, and those that Formwork does not know. */
export function changeType(root: Value | undefined, path: Path, to: FieldType): Edit[] {
  const node = mapAt(root, path);
  const from = fieldTypeOf(node);
  if (from === to) return [];
  const declared = declarationOf(to);
  const { edits, moved } = carryContent(node, path, from, to);
  const dropped = [...new Set(misfits(node, from, to))].filter(
    (keyword) => Object.hasOwn(node, keyword) && !moved.includes(keyword),
  );
  return [
    ...Object.entries(declared).map(([keyword, value]): Edit => ({ op: 'set', path: [...path, keyword], value })),
    ...edits,
    ...dropped.map((keyword): Edit => ({ op: 'remove', path: [...path, keyword] })),
  ];
}
