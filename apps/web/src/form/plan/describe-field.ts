import { isList, toYaml, type Value } from '@formwork/document';
import { isCiphertext } from '@formwork/repository';
import { capitalize, type Schema } from '@formwork/schemas';
import { type Field, helpOf } from '@formwork/schemas/fields';
import type { Place } from '../state/place.ts';

/** The help without the "Name is" that Go comments open with, since the label shows the name. */
export function plainHelpOf(field: Field, name: string): string {
  const help = helpOf(field);
  const opening =
    /^(\w+) (?:is|are|defines|specifies|represents|contains|holds|describes) (?=(?:the|an?|whether|how) )/.exec(help);
  if (opening?.[1]?.toLowerCase() !== name.toLowerCase()) return help;
  return capitalize(help.slice(opening[0].length));
}

/** What to use instead, from a pack or from the mark that Go APIs put in their comments. */
export function deprecationOf(field: Field | undefined): string | undefined {
  const mark = /(?:(?:^|\n)(?:Deprecated|DEPRECATED)|^\w+ (?:is )?deprecated)[:.]\s*([^\n]*)/;
  const said = field?.hint.deprecated ?? mark.exec(field?.schema.description ?? '')?.[1];
  return said === '' ? 'It may be removed.' : said;
}

const EXPECTED = {
  object: 'a map',
  array: 'a list',
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
} as const;

function typeOfValue(value: Exclude<Value, null>): keyof typeof EXPECTED {
  if (typeof value === 'object') return isList(value) ? 'array' : 'object';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : 'number';
}

/** Says how a value differs in type from what the schema asks for. */
export function mismatchOf(schema: Schema, value: Value | undefined): string | undefined {
  if (value === undefined || value === null) return undefined;
  const found = typeOfValue(value);
  const allowed = schema['x-kubernetes-int-or-string']
    ? (['integer', 'string'] as const)
    : schema.type && [schema.type];
  if (!allowed || allowed.some((type) => type === found || (type === 'number' && found === 'integer')))
    return undefined;
  return `This should be ${allowed.map((type) => EXPECTED[type]).join(' or ')}, but it is ${EXPECTED[found]}.`;
}

/** A value on one line. */
export function inline(value: Value): string {
  return typeof value === 'object'
    ? toYaml(value)
        .trim()
        .replace(/\s*\n\s*/g, ' ')
    : String(value);
}

function listed(value: Value): string {
  return isList(value) && value.length > 0 ? value.map(inline).join(', ') : inline(value);
}

/** Marks an example as one, so that it does not read as a value. A phrase such as "Any host" needs no mark. */
export function exampleOf({ hint, schema }: Field): string | undefined {
  const example = hint.placeholder ?? (schema.example === undefined ? undefined : inline(schema.example));
  return example && (/^[A-Z][a-z]* /.test(example) ? example : `e.g. ${example}`);
}

/** The placeholder of an unset input. Defaults are shown here and never written. */
export function placeholderOf(field: Field): string | undefined {
  const { default: fallback = '' } = field.schema;
  return fallback === '' ? exampleOf(field) : `${listed(fallback)} (default)`;
}

/** How an unset input of a patch shows the value that it inherits. A Secret value stays out of the page. */
export function inheritedText({ inherited, secret }: Pick<Place, 'inherited' | 'secret'>): string | undefined {
  if (inherited === undefined) return undefined;
  return secret || isCiphertext(inherited) ? '(inherited)' : `${listed(inherited)} (inherited)`;
}

/** What one entry of a list or map is called, as in "Add solver". */
export function itemNameOf({ hint, schema }: Field, label: string): string {
  if (hint.itemName) return hint.itemName;
  if (label === 'Env') return 'variable';
  const singular = label
    .replace(/ies$/, 'y')
    .replace(/(ch|sh|ss|x|alias)es$/i, '$1')
    .replace(/([^su])s$/, '$1');
  if (singular === label) return schema.type === 'array' ? 'item' : 'entry';
  return singular.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

/** What a field is called away from its row: an item of "Solvers" is "Solver 2". */
export function fieldTitleOf({ parent, segment, label }: Place): string {
  if (typeof segment !== 'number' || !parent) return label;
  const name = itemNameOf(parent.field, parent.label);
  return name === 'item' ? label : `${capitalize(name)} ${segment + 1}`;
}

/** The starting value of a new list item, a new map entry or a picked branch. */
export function blankValue({ schema, hint }: Field): Value {
  if (hint.initial !== undefined) return hint.initial;
  if (schema.type === 'object') return {};
  if (schema.type === 'array') return [];
  if (schema.enum?.[0] !== undefined) return schema.default ?? schema.enum[0];
  if (schema.type === 'boolean') return true;
  if (schema.type === 'integer' || schema.type === 'number') return schema.default ?? schema.minimum ?? 0;
  return '';
}
