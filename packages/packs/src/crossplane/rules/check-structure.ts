import {
  equal,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  stringAt,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { isSet, walk } from '../../kit/walk.ts';

type Report = (path: Path, message: string) => void;

const TYPES: readonly unknown[] = ['object', 'array', 'string', 'integer', 'number', 'boolean'];
const LIST_TYPES: readonly unknown[] = ['atomic', 'set', 'map'];
const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const EMBEDDED = 'x-kubernetes-embedded-resource';
const INT_OR_STRING = 'x-kubernetes-int-or-string';
const LIST_TYPE = 'x-kubernetes-list-type';
const LIST_KEYS = 'x-kubernetes-list-map-keys';

/** These say what a value is, so they may not differ between the branches of a `oneOf` and the like. */
const SHAPING = new Set(
  `type title description default nullable additionalProperties ${PRESERVE} ${EMBEDDED} ${INT_OR_STRING} ${LIST_TYPE}
  ${LIST_KEYS} x-kubernetes-map-type x-kubernetes-validations`.split(/\s+/),
);
const CONSTRAINING = new Set(
  `properties items required enum format pattern example externalDocs minimum maximum exclusiveMinimum exclusiveMaximum
  multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties allOf anyOf oneOf not`.split(
    /\s+/,
  ),
);
const INT_OR_STRING_BRANCHES: Value = [{ type: 'integer' }, { type: 'string' }];

/** The subschemas under `properties` and `items`, each with its path from the schema. */
function children(schema: ValueMap): { path: Path; value: Value }[] {
  const properties = Object.entries(mapAt(schema, ['properties']));
  return [...properties.map(([name, value]) => ({ path: ['properties', name], value })), ...walk(schema, 'items')];
}

function checkKeywords(schema: ValueMap, path: Path, report: Report): void {
  for (const keyword of Object.keys(schema)) {
    if (SHAPING.has(keyword) || CONSTRAINING.has(keyword)) continue;
    report(
      [...path, keyword],
      `A CRD's schema cannot use ${keyword}. Remove it or, for a field, put it under properties.`,
    );
  }
  if (schema.uniqueItems === true) report([...path, 'uniqueItems'], `Use ${LIST_TYPE}: set in place of uniqueItems.`);
}

function checkBranches(schema: ValueMap, path: Path, report: Report): void {
  const skipsAnyOf = equal(schema.anyOf, INT_OR_STRING_BRANCHES);
  const patterns = ['allOf.*', 'oneOf.*', 'not', ...(skipsAnyOf ? [] : ['anyOf.*'])];
  for (const branch of patterns.flatMap((pattern) => walk(schema, pattern, path))) {
    checkBranch(mapAt(branch.value, []), branch.path, report);
  }
}

function checkBranch(branch: ValueMap, path: Path, report: Report): void {
  checkKeywords(branch, path, report);
  for (const [keyword, value] of Object.entries(branch)) {
    if (!SHAPING.has(keyword) || !isSet(value) || (value === false && keyword !== 'default')) continue;
    report([...path, keyword], `Move ${keyword} out of allOf, anyOf, oneOf and not, which may only constrain values.`);
  }
  for (const child of children(branch)) checkBranch(mapAt(child.value, []), [...path, ...child.path], report);
  checkBranches(branch, path, report);
}

function checkListType(schema: ValueMap, path: Path, report: Report): void {
  const type = schema[LIST_TYPE];
  const keys = listAt(schema, [LIST_KEYS]);
  if (isSet(type) && (schema.type !== 'array' || !LIST_TYPES.includes(type))) {
    report([...path, LIST_TYPE], 'A list type is atomic, set or map, and belongs on an array.');
  } else if ((type === 'map') !== keys.length > 0) {
    report([...path, LIST_KEYS], `${LIST_TYPE}: map and its keys go together. Give both or neither.`);
  }
  for (const [i, key] of keys.entries()) {
    const field = mapAt(schema, ['items', 'properties', stringAt(key, []) ?? '']);
    const isCertain = listAt(schema, ['items', 'required']).includes(key) || field.default !== undefined;
    if (isCertain && TYPES.slice(2).includes(field.type)) continue;
    report([...path, LIST_KEYS, i], 'A key must be a scalar field of the items that is required or has a default.');
  }
}

function checkField(schema: Value, path: Path, report: Report): void {
  if (!isMap(schema)) {
    report(path, isList(schema) ? 'Give one schema here, not a list.' : 'Describe this field, starting with its type.');
    return;
  }
  const { type, additionalProperties: values = null } = schema;
  const hasProperties = Object.keys(mapAt(schema, ['properties'])).length > 0;
  checkKeywords(schema, path, report);
  if (schema[EMBEDDED] === true && (type !== 'object' || !(hasProperties || schema[PRESERVE]))) {
    report([...path, EMBEDDED], `An embedded resource needs type: object, and properties or ${PRESERVE}.`);
  } else if (isSet(type) ? !TYPES.includes(type) : !schema[INT_OR_STRING] && !schema[PRESERVE]) {
    report([...path, 'type'], `Give this one of the types ${TYPES.join(', ')}.`);
  }
  if (type === 'array' && !isSet(schema.items))
    report([...path, 'items'], "Add items, to describe the list's entries.");
  if (schema[PRESERVE] === false) report([...path, PRESERVE], 'This can only be true. Remove it.');
  if (hasProperties && values !== null && values !== true) {
    report([...path, 'additionalProperties'], 'An object has named properties or additionalProperties, not both.');
  }
  checkListType(schema, path, report);
  checkBranches(schema, path, report);
  for (const child of children(schema)) checkField(child.value, [...path, ...child.path], report);
  if (isMap(values)) checkField(values, [...path, 'additionalProperties'], report);
}

/** Reports what keeps the API server from taking a schema as structural. */
export function checkStructure(root: ValueMap, path: Path, report: Report): void {
  if (isSet(root.type) ? root.type !== 'object' : !root[PRESERVE]) {
    report([...path, 'type'], 'The root of a schema must have type: object.');
    return;
  }
  for (const keyword of ['additionalProperties', 'nullable'].filter((name) => root[name])) {
    report([...path, keyword], `The root of a schema cannot have ${keyword}.`);
  }
  for (const [name, type] of Object.entries({ apiVersion: 'string', kind: 'string', metadata: 'object' })) {
    const given = valueAt(root, ['properties', name, 'type']);
    if (isSet(given) && given !== type)
      report([...path, 'properties', name, 'type'], `${name} must have type: ${type}.`);
  }
  for (const field of walk(root, 'properties.metadata.properties.*', path)) {
    if (['name', 'generateName'].includes(String(field.path.at(-1)))) continue;
    report(field.path, 'Of metadata, a schema may describe only name and generateName.');
  }
  checkField(root, path, report);
}
