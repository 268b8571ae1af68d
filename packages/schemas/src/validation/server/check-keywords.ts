import { isList, isMap, type Path, type Value } from '@formwork/document';
import { RE2JS } from 're2js';
import type { Schema } from '../../model/schema.ts';
import { formatFor, goFormatFor } from '../../syntax/formats.ts';
import { counted, nameOf } from '../../wording.ts';
import { describePattern } from '../describe-pattern.ts';
import { type Check, refuse, refuseUnlessNative, warn } from './check.ts';
import { checkQuantity } from './check-quantity.ts';

/** Null stands for a pattern that does not compile. Most fields of a CRD repeat a few. */
const patterns = new Map<string, RE2JS | null>();

/** Checks what the schema demands of this value itself: required fields, sizes, pattern and format. */
export function checkKeywords(value: Value, schema: Schema, path: Path, check: Check): void {
  if (typeof value === 'string') {
    const { minLength, maxLength, pattern } = schema;
    if (pattern !== undefined) checkPattern(value, pattern, path, check);
    if (minLength !== undefined || maxLength !== undefined) checkSize(lengthOf(value), TEXT, schema, path, check);
    checkFormat(value, schema, path, check);
  } else if (isList(value)) checkSize(value.length, LIST, schema, path, check);
  else if (isMap(value)) {
    checkSize(Object.keys(value).length, MAP, schema, path, check);
    for (const key of schema.required ?? []) {
      if (!Object.hasOwn(value, key))
        refuseUnlessNative(check, 'required', [...path, key], `${nameOf([...path, key])} is required.`);
    }
  }
}

/** The server counts code points. */
function lengthOf(text: string): number {
  let length = 0;
  for (const _ of text) length++;
  return length;
}

const TEXT = { min: 'minLength', max: 'maxLength', unit: ['character'], codes: ['too-short', 'too-long'] } as const;
const LIST = { min: 'minItems', max: 'maxItems', unit: ['item'], codes: ['too-few', 'too-many'] } as const;
const MAP = { ...LIST, min: 'minProperties', max: 'maxProperties', unit: ['entry', 'entries'] } as const;

function checkSize(
  size: number,
  measure: typeof TEXT | typeof LIST | typeof MAP,
  schema: Schema,
  path: Path,
  check: Check,
): void {
  const [min, max] = [Number(schema[measure.min] ?? 0), Number(schema[measure.max] ?? Infinity)];
  const amount = (limit: number): string => counted(limit, measure.unit[0], measure.unit.at(1));
  if (size > max) refuse(check, measure.codes[1], path, `${nameOf(path)} can hold at most ${amount(max)}.`);
  if (size < min) {
    const demand = min === 1 ? 'cannot be empty' : `needs at least ${amount(min)}`;
    refuse(check, measure.codes[0], path, `${nameOf(path)} ${demand}.`);
  }
}

function checkPattern(text: string, pattern: string, path: Path, check: Check): void {
  if (!patterns.has(pattern)) patterns.set(pattern, compile(pattern));
  const expression = patterns.get(pattern);
  if (!expression)
    warn(check, 'unchecked', path, `${nameOf(path)} was not checked: the pattern in its schema is not valid RE2.`);
  else if (!expression.test(text)) refuse(check, 'pattern', path, `${nameOf(path)} must ${describePattern(pattern)}`);
}

function compile(pattern: string): RE2JS | null {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return null;
  }
}

function checkFormat(text: string, schema: Schema, path: Path, check: Check): void {
  if (check.native && schema.format === 'quantity') checkQuantity(text, path, check);
  const format = (check.native ? goFormatFor : formatFor)(schema.format);
  if (format && !format.test(text)) refuse(check, 'format', path, `${nameOf(path)} must be ${format.expected}.`);
}
