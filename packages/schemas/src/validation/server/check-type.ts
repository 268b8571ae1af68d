import { isList, isMap, type Path, type Value, type ValueList } from '@formwork/document';
import type { QuickFix } from '../../model/finding.ts';
import type { Schema } from '../../model/schema.ts';
import { formatFor } from '../../syntax/formats.ts';
import { describeType, nameOf, shorten } from '../../wording.ts';
import { type Check, refuse, removal, warn } from './check.ts';

type TypeName = NonNullable<Schema['type']>;

const EXPECTED: Record<TypeName, string> = {
  object: 'a map of fields',
  array: 'a list',
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
};

export function isInteger(value: Value): value is number | bigint {
  return typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value);
}

const TOLERANCE = 1e-9;

/** The server forgives a rounding error, but only just above a positive whole number. */
export function isNearlyWhole(value: number): boolean {
  const whole = Math.trunc(value);
  return (
    Number.isSafeInteger(whole) && (value === whole || (whole > 0 && (value - whole) / (value + whole) < TOLERANCE))
  );
}

function hasType(value: Value, type: TypeName): boolean {
  if (type === 'object') return isMap(value);
  if (type === 'array') return isList(value);
  if (type === 'integer') return typeof value === 'number' ? isNearlyWhole(value) : isInteger(value);
  return typeof value === type || (type === 'number' && typeof value === 'bigint');
}

function typesOf(schema: Schema, check: Check): readonly TypeName[] {
  if (!schema['x-kubernetes-int-or-string']) return schema.type ? [schema.type] : [];
  return [check.native && schema.format === 'quantity' ? 'number' : 'integer', 'string'];
}

/** Answers whether the value has the schema's type, and reports it where it has not. */
export function checkType(value: Value, schema: Schema, path: Path, check: Check): boolean {
  const types = typesOf(schema, check);
  if (types.length === 0 || types.some((type) => hasType(value, type))) return true;
  if (value === null && schema.nullable) return true;

  const demand = `${nameOf(path)} must be ${types.map((type) => EXPECTED[type]).join(' or ')}`;
  if (schema.type === 'string' && isList(value) && slipsThrough(value, schema, check)) {
    warn(
      check,
      'type',
      path,
      `${demand}. The API server lets a list through here, which is unlikely to be what you mean.`,
    );
  } else {
    const [advice, quickFix] = advise(value, types, path, check);
    refuse(check, 'type', path, `${demand}${advice}`, quickFix);
  }
  return false;
}

/** The server overlooks a list without fields in place of a formatted string, and Go reads small numbers as bytes. */
function slipsThrough(list: ValueList, { format }: Schema, check: Check): boolean {
  const isByte = (item: Value): boolean => item === null || (typeof item === 'number' && item === (item & 0xff));
  const holdsNoField = (item: Value): boolean =>
    isList(item) ? item.every(holdsNoField) : !isMap(item) || Object.keys(item).length === 0;
  return check.native ? format === 'byte' && list.every(isByte) : formatFor(format) !== undefined && holdsNoField(list);
}

function advise(value: Value, types: readonly TypeName[], path: Path, check: Check): [string, QuickFix?] {
  const setTo = (title: string, to: Value): QuickFix => ({ title, edits: [{ op: 'set', path, value: to }] });
  if (value === null) return [', but it is empty. Fill it in or remove it.', removal(path, `Remove ${nameOf(path)}`)];

  if (typeof value !== 'object' && types.includes('string')) {
    const written = check.source.written(path) ?? String(value);
    const subject = check.source.isSecret(path) ? 'this value' : shorten(written);
    const reading = typeof value === 'boolean' ? 'a boolean' : 'a number';
    return [`, but YAML reads ${subject} as ${reading}. Put it in quotes.`, setTo('Add the quotes', written)];
  }
  const unquoted = typeof value === 'string' ? readBare(value) : undefined;
  if (unquoted !== undefined && types.some((type) => hasType(unquoted, type))) {
    return [', but the quotes make it a string. Remove them.', setTo('Remove the quotes', unquoted)];
  }
  if (types.includes('array')) return [`, not ${describeType(value)}. Start each item with "- ".`];
  if (types.includes('integer') && hasType(value, 'number')) {
    return [Number.isInteger(Number(value)) ? ' that fits in 64 bits.' : ', with no fraction.'];
  }
  return [`, not ${describeType(value)}.`];
}

/** Only text that comes back unchanged counts, so that removing the quotes cannot alter it. */
function readBare(text: string): Value | undefined {
  if (text === 'true' || text === 'false') return text === 'true';
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : undefined;
}
