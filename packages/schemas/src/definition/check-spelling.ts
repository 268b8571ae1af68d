import { equal, isList, isMap, type Path, type Value, type ValueMap } from '@formwork/document';
import { among, FLAG, SHAPES, type Shape, TEXT } from '../catalog/read-schema.ts';
import { MAP_TYPE, RULES } from '../model/extensions.ts';
import type { Finding } from '../model/finding.ts';
import { type Check, isFull, refuse, removal, replacement, warn } from '../validation/server/check.ts';
import { renaming } from '../validation/server/unknown-field.ts';
import { closest, nameOf, quote } from '../wording.ts';
import { BRANCH_LISTS, CONSTRAINING, ILLUSTRATING, SHAPING, UNSUPPORTED } from './keywords.ts';
import { startCheck } from './sites.ts';

const ANY: Shape = { expected: 'a value', fits: () => true };
const WHOLE: Shape = {
  expected: 'a whole number',
  fits: (value) => typeof value === 'bigint' || Number.isInteger(value),
};
const SCHEMA: Shape = { expected: 'one schema, such as {type: string}', fits: isMap };

const SCHEMA_SHAPES = new Map<string, Shape>([
  ...[...SHAPING, ...CONSTRAINING, ...ILLUSTRATING].map((keyword) => [keyword, SHAPES.get(keyword) ?? ANY] as const),
  ...CONSTRAINING.filter((keyword) => /^m..[A-Z]/.test(keyword)).map((keyword) => [keyword, WHOLE] as const),
  ...BRANCH_LISTS.map((keyword) => [keyword, { expected: 'a list of schemas', fits: isList }] as const),
  ['properties', { expected: 'a map from names to schemas', fits: isMap }],
  ['items', SCHEMA],
  ['not', SCHEMA],
  ['additionalProperties', { expected: 'a schema, true or false', fits: (value) => isMap(value) || FLAG.fits(value) }],
  ['uniqueItems', FLAG],
  ['externalDocs', { expected: 'a map with a url', fits: isMap }],
  [MAP_TYPE, among('atomic', 'granular')],
  [RULES, { expected: 'a list of rules', fits: isList }],
]);

const RULE_SHAPES = new Map<string, Shape>([
  ...['rule', 'message', 'messageExpression', 'fieldPath'].map((key) => [key, TEXT] as const),
  ['reason', among('FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate')],
  ['optionalOldSelf', FLAG],
]);

/** What people write for a type, by habit from other languages. */
const TYPE_WORDS = new Map(
  Object.entries({ int: 'integer', bool: 'boolean', float: 'number', str: 'string', list: 'array', map: 'object' }),
);

interface Reading {
  readonly check: Check;
  /** An unknown keyword is refused, rather than dropped. */
  readonly strict: boolean;
}

function reportUnknown(map: ValueMap, path: Path, known: readonly string[], { check, strict }: Reading): void {
  const key = String(path.at(-1));
  const meant = closest(key, known);
  const renames = meant !== undefined && !Object.hasOwn(map, meant);
  const problem = `${quote(key)} is no keyword here${strict ? '' : ', so it has no effect'}.`;
  const isField = isMap(map[key]) && known.includes('properties');
  const advice = renames
    ? `Did you mean ${meant}?`
    : `Remove it${isField ? ' or, for a field, put it under properties' : ''}.`;
  const quickFix = renames ? renaming(path, meant) : isField ? undefined : removal(path, `Remove ${nameOf(path)}`);
  (strict ? refuse : warn)(check, 'unknown-field', path, `${problem} ${advice}`, quickFix);
}

function reportShape(value: Value, path: Path, { expected }: Shape, check: Check): void {
  const keyword = path.at(-1);
  const word = keyword === 'type' && typeof value === 'string' ? value.toLowerCase() : '';
  const meant = TYPE_WORDS.get(word) ?? closest(word, [...TYPE_WORDS.values()]);
  const advice = keyword === 'required' && value === true ? " Name the field in its parent's required list." : '';
  const quickFix = meant ? replacement(path, meant) : undefined;
  refuse(check, 'type', path, `${nameOf(path)} must be ${expected}.${advice}`, quickFix);
}

/** Go reads an empty text or map as unset, where it does not keep the field behind a pointer. */
function isUnset(key: string, value: Value): boolean {
  if (value === '') return ['type', 'id', '$schema'].includes(key);
  return value === null || (['definitions', 'patternProperties'].includes(key) && equal(value, {}));
}

function checkKeys(map: ValueMap, path: Path, shapes: ReadonlyMap<string, Shape>, reading: Reading): void {
  for (const [key, value] of Object.entries(map)) {
    const shape = shapes.get(key);
    const isUnsupported = !shape && shapes === SCHEMA_SHAPES && UNSUPPORTED.includes(key);
    if (!shape && !isUnsupported) reportUnknown(map, [...path, key], [...shapes.keys()], reading);
    else if (isUnset(key, value) || shape?.fits(value)) continue;
    else if (shape) reportShape(value, [...path, key], shape, reading.check);
    else
      refuse(
        reading.check,
        'not-structural',
        [...path, key],
        `A CRD's schema cannot use ${key}. Write the schema out without it.`,
      );
  }
}

function checkRule(rule: Value, path: Path, reading: Reading): void {
  if (isMap(rule)) checkKeys(rule, path, RULE_SHAPES, reading);
  if (isMap(rule) && rule.rule !== undefined && rule.rule !== null) return;
  refuse(reading.check, 'required', [...path, 'rule'], 'Give the expression that must hold, as rule.');
}

function checkNode(node: Value | undefined, path: Path, reading: Reading): void {
  if (node === null || isFull(reading.check)) return;
  if (!isMap(node)) {
    refuse(reading.check, 'type', path, `${nameOf(path)} must be ${SCHEMA.expected}.`);
    return;
  }
  checkKeys(node, path, SCHEMA_SHAPES, reading);
  const { properties, not, [RULES]: rules } = node;
  if (isMap(properties)) {
    for (const [name, field] of Object.entries(properties)) checkNode(field, [...path, 'properties', name], reading);
  }
  for (const keyword of ['items', 'additionalProperties']) {
    // The server reads these two with a decoder of their own, which is never strict.
    if (isMap(node[keyword])) checkNode(node[keyword], [...path, keyword], { ...reading, strict: false });
  }
  if (isMap(not)) checkNode(not, [...path, 'not'], reading);
  for (const keyword of BRANCH_LISTS) {
    const branches = node[keyword];
    if (isList(branches))
      for (const [i, branch] of branches.entries()) checkNode(branch, [...path, keyword, i], reading);
  }
  if (isList(rules)) for (const [i, rule] of rules.entries()) checkRule(rule, [...path, RULES, i], reading);
}

/** Whether a schema can be read: each keyword is known, and has a value of its type. Only a warning leaves it readable. */
export function checkSpelling(root: ValueMap, path: Path, { strict }: { strict: boolean }): Finding[] {
  const check = startCheck();
  checkNode(root, path, { check, strict });
  return check.findings;
}
