import { equal, isList, type Path, type Value } from '@formwork/document';
import { RE2JS } from 're2js';
import { memoizeByText } from '../memoize.ts';
import { EMBEDDED, INT_OR_STRING, LIST_TYPE, MAP_TYPE, PRESERVE } from '../model/extensions.ts';
import type { Schema } from '../model/schema.ts';
import { type Check, refuse, removal } from '../validation/server/check.ts';
import { nameOf } from '../wording.ts';
import { BRANCH_LISTS, CONSTRAINING, SHAPING } from './keywords.ts';
import { RESOURCE_FIELDS, type Site } from './sites.ts';

const INT_OR_STRING_BRANCHES: Value = [{ type: 'integer' }, { type: 'string' }];
const NOT_AT_ROOT = ['additionalProperties', 'nullable'];
/** With these at the root, the server could not check a write to status alone. */
const NOT_BESIDE_STATUS = [
  ...BRANCH_LISTS,
  'not',
  'enum',
  'default',
  'minProperties',
  'maxProperties',
  EMBEDDED,
  INT_OR_STRING,
  MAP_TYPE,
];
/** The keywords for which false, an empty text or an empty list is a value. */
const KEEPS_EMPTY = ['default', 'additionalProperties'];

/** The keywords that the server sees as set. */
function keywordsOf(schema: Schema): string[] {
  const isEmpty = (value: Value): boolean => value === false || value === '' || (isList(value) && value.length === 0);
  return Object.entries(schema).flatMap(([key, value]) => (isEmpty(value) && !KEEPS_EMPTY.includes(key) ? [] : key));
}

function forbid(check: Check, path: Path, reason: string): void {
  const title = `Remove ${nameOf(path)}`;
  refuse(check, 'not-structural', path, `${reason} ${title}.`, removal(path, title));
}

const patternProblem = memoizeByText((pattern) => {
  try {
    RE2JS.compile(pattern);
    return '';
  } catch (error) {
    const reason = /\(\?<?[=!]/.test(pattern) ? 'there is no lookahead or lookbehind' : (error as Error).message;
    return reason.replace(/^error parsing regexp: /, '');
  }
});

export function refuseBadPattern(pattern: string, path: Path, check: Check): void {
  const problem = patternProblem(pattern);
  if (problem) refuse(check, 'format', path, `The pattern is not valid in RE2, which Kubernetes uses: ${problem}.`);
}

function branchesOf(schema: Schema, path: Path): { branch: Schema; path: Path }[] {
  const listed = BRANCH_LISTS.flatMap((keyword) =>
    (schema[keyword] ?? []).map((branch, i) => ({ branch, path: [...path, keyword, i] })),
  );
  return schema.not ? [...listed, { branch: schema.not, path: [...path, 'not'] }] : listed;
}

/** What holds for a field and for a branch alike. */
function checkConstraints(schema: Schema, path: Path, mayTypeAnyOf: boolean, check: Check): void {
  if (schema.pattern) refuseBadPattern(schema.pattern, [...path, 'pattern'], check);
  if (schema[PRESERVE] === false) forbid(check, [...path, PRESERVE], 'This can only be true.');
  if ((schema as { uniqueItems?: boolean }).uniqueItems) {
    refuse(check, 'not-structural', [...path, 'uniqueItems'], `Use ${LIST_TYPE}: set in place of uniqueItems.`);
  }
  const skipsAnyOf = mayTypeAnyOf && equal(schema.anyOf as Value | undefined, INT_OR_STRING_BRANCHES);
  for (const { branch, path: at } of branchesOf(schema, path)) {
    if (skipsAnyOf && at.at(-2) === 'anyOf') continue;
    checkBranch(branch, at, mayTypeAnyOf && branch === schema.allOf?.[0], check);
  }
}

function checkBranch(branch: Schema, path: Path, mayTypeAnyOf: boolean, check: Check): void {
  const within = 'allOf, anyOf, oneOf and not';
  for (const keyword of keywordsOf(branch).filter((each) => SHAPING.includes(each))) {
    if (keyword === 'additionalProperties' && branch.additionalProperties === false) continue;
    refuse(
      check,
      'not-structural',
      [...path, keyword],
      `Move ${keyword} out of ${within}, which may only constrain values.`,
    );
  }
  for (const [name, field] of Object.entries(branch.properties ?? {})) {
    if (name === 'metadata') forbid(check, [...path, 'properties', name], `${within} cannot constrain metadata.`);
    else checkBranch(field, [...path, 'properties', name], false, check);
  }
  if (branch.items) checkBranch(branch.items, [...path, 'items'], false, check);
  checkConstraints(branch, path, mayTypeAnyOf, check);
}

function checkResource({ schema: { properties }, path }: Site, check: Check): void {
  for (const [name, type] of Object.entries(RESOURCE_FIELDS)) {
    if (!properties?.[name] || properties[name].type === type) continue;
    refuse(
      check,
      'not-structural',
      [...path, 'properties', name, 'type'],
      `A resource's ${name} must have type: ${type}.`,
    );
  }
}

function checkEmbedded({ schema, path, inMetadataOf }: Site, hasProperties: boolean, check: Check): void {
  const at = [...path, EMBEDDED];
  if (inMetadataOf) forbid(check, at, "A resource's metadata cannot hold another resource.");
  else if (schema.type !== 'object' || !(hasProperties || schema[PRESERVE])) {
    refuse(check, 'required', at, `An embedded resource needs type: object, and properties or ${PRESERVE}.`);
  } else if (schema.additionalProperties !== undefined) {
    forbid(check, [...path, 'additionalProperties'], 'An embedded resource cannot be a map.');
  }
}

export function checkStructure(site: Site, check: Check): void {
  const { schema, path } = site;
  const { type, additionalProperties: values = true } = schema;
  const hasProperties = Object.keys(schema.properties ?? {}).length > 0;
  if (schema[EMBEDDED]) checkEmbedded(site, hasProperties, check);
  else if (!type && !schema[INT_OR_STRING] && !schema[PRESERVE]) {
    const at = [...path, 'type'];
    const meant = hasProperties || site.isResource ? 'object' : schema.items && 'array';
    const advice = meant ? `Add type: ${meant}.` : 'Use string, integer, number, boolean, object or array.';
    const quickFix =
      meant && ({ title: `Set type to ${meant}`, edits: [{ op: 'set', path: at, value: meant }] } as const);
    refuse(check, 'required', at, `${nameOf(path)} needs a type. ${advice}`, quickFix);
  }
  if (schema[INT_OR_STRING]) {
    for (const keyword of ([PRESERVE, EMBEDDED] as const).filter((each) => schema[each])) {
      forbid(check, [...path, keyword], 'An integer or string has no fields.');
    }
  }
  if (type === 'array' && !schema.items)
    refuse(check, 'required', [...path, 'items'], "Add items, to describe the list's entries.");
  if (hasProperties && values !== true) {
    const message = 'An object has named properties or additionalProperties, not both.';
    refuse(check, 'not-structural', [...path, 'additionalProperties'], message);
  }
  if (schema[MAP_TYPE] && type !== 'object') forbid(check, [...path, MAP_TYPE], 'Only an object has a map type.');
  if (site.inMetadataOf === 'root' && schema.default !== undefined) {
    forbid(check, [...path, 'default'], "An object's apiVersion, kind and metadata take no default.");
  }
  if (site.isResource) checkResource(site, check);
  checkConstraints(schema, path, true, check);
}

/** The server asks this of the root's branches only. */
function checkDeclared(branch: Schema, path: Path, declared: Schema | undefined, check: Check): void {
  if (!declared) {
    refuse(check, 'required', path, `Declare ${nameOf(path)} outside allOf, anyOf, oneOf and not as well.`);
    return;
  }
  for (const inner of branchesOf(branch, path)) checkDeclared(inner.branch, inner.path, declared, check);
  if (branch.items) checkDeclared(branch.items, [...path, 'items'], declared.items, check);
  for (const [name, field] of Object.entries(branch.properties ?? {})) {
    checkDeclared(field, [...path, 'properties', name], declared.properties?.[name], check);
  }
}

function checkRootMetadata(metadata: Schema, path: Path, check: Check): void {
  const reason = 'Of metadata, a schema may describe only name and generateName.';
  for (const keyword of keywordsOf(metadata)) {
    const isKnown = SHAPING.includes(keyword) || CONSTRAINING.includes(keyword);
    if (isKnown && !['type', 'default', 'properties'].includes(keyword)) forbid(check, [...path, keyword], reason);
  }
  for (const name of Object.keys(metadata.properties ?? {})) {
    if (name !== 'name' && name !== 'generateName') forbid(check, [...path, 'properties', name], reason);
  }
}

export function checkRoot({ schema, path }: Site, statusSubresource: boolean, check: Check): void {
  if (schema.type && schema.type !== 'object') {
    refuse(check, 'not-structural', [...path, 'type'], 'The root of a schema must have type: object.');
  }
  for (const keyword of keywordsOf(schema)) {
    if (NOT_AT_ROOT.includes(keyword))
      forbid(check, [...path, keyword], `The root of a schema cannot have ${keyword}.`);
    else if (statusSubresource && NOT_BESIDE_STATUS.includes(keyword)) {
      const message = `With the status subresource, the root cannot have ${keyword}. Move it to spec, or remove it.`;
      refuse(check, 'not-structural', [...path, keyword], message);
    }
  }
  const metadata = schema.properties?.metadata;
  if (metadata) checkRootMetadata(metadata, [...path, 'properties', 'metadata'], check);
  for (const { branch, path: at } of branchesOf(schema, path)) checkDeclared(branch, at, schema, check);
}
