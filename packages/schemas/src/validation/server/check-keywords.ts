import { isList, type Path, type Value } from '@formwork/document';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { RE2JS } from 're2js';
import type { Schema } from '../../model/schema.ts';
import { formatFor, goFormatFor } from '../../syntax/formats.ts';
import { describePattern } from '../describe-pattern.ts';
import { count, nameOf } from '../wording.ts';
import { type Check, refuse, refuseUnlessNative, warn } from './check.ts';
import { checkQuantity } from './check-quantity.ts';

const KEYWORDS = [
  'required',
  'pattern',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
] as const;

/** ajv tells patterns apart by `toString`. */
function regExp(pattern: string): { test(text: string): boolean; toString(): string } {
  const expression = RE2JS.compile(pattern);
  return { test: (text) => expression.test(text), toString: () => pattern };
}
regExp.code = 're2';

const ajv = new Ajv({
  allErrors: true,
  ownProperties: true,
  messages: false,
  meta: false,
  strict: false,
  validateSchema: false,
  code: { optimize: false, regExp },
});

/** Null stands for keywords that do not compile. Most fields of a CRD repeat a few sets of keywords. */
const byKeywords = new Map<string, ValidateFunction | null>();
const bySchema = new WeakMap<Schema, ValidateFunction | null | undefined>();

/** Compiles one field's own keywords when a document first reaches it, so that a large schema costs nothing. */
function compile(schema: Schema): ValidateFunction | null | undefined {
  const entries = KEYWORDS.flatMap((keyword) => {
    const given = schema[keyword];
    return given === undefined ? [] : [[keyword, typeof given === 'bigint' ? Number(given) : given] as const];
  });
  if (entries.length === 0) return undefined;
  const id = JSON.stringify(entries);
  if (!byKeywords.has(id)) {
    try {
      byKeywords.set(id, ajv.compile(Object.fromEntries(entries)));
    } catch {
      byKeywords.set(id, null);
    }
  }
  return byKeywords.get(id);
}

/** Checks what the schema demands of this value itself: required fields, sizes, pattern and format. */
export function checkKeywords(value: Value, schema: Schema, path: Path, check: Check): void {
  if (!bySchema.has(schema)) bySchema.set(schema, compile(schema));
  const validate = bySchema.get(schema);
  if (validate === null) {
    warn(check, 'unchecked', path, `${nameOf(path)} was not checked: the pattern in its schema is not valid RE2.`);
    checkKeywords(value, { ...schema, pattern: undefined }, path, check);
    return;
  }
  if (validate && !validate(value)) {
    for (const error of validate.errors ?? []) explain(error, value, path, check);
  }
  if (typeof value === 'string') checkFormat(value, schema, path, check);
}

function checkFormat(text: string, schema: Schema, path: Path, check: Check): void {
  if (check.native && schema.format === 'quantity') checkQuantity(text, path, check);
  const format = (check.native ? goFormatFor : formatFor)(schema.format);
  if (format && !format.test(text)) refuse(check, 'format', path, `${nameOf(path)} must be ${format.expected}.`);
}

function explain({ keyword, params }: ErrorObject, value: Value, path: Path, check: Check): void {
  if (keyword === 'required') {
    const missing = [...path, String(params.missingProperty)];
    refuseUnlessNative(check, 'required', missing, `${nameOf(missing)} is required.`);
  } else if (keyword === 'pattern') {
    refuse(check, 'pattern', path, `${nameOf(path)} must ${describePattern(params.pattern)}`);
  } else {
    const limit = Number(params.limit);
    const isText = typeof value === 'string';
    const size = isText
      ? count(limit, 'character')
      : isList(value)
        ? count(limit, 'item')
        : count(limit, 'entry', 'entries');
    if (keyword.startsWith('max')) {
      refuse(check, isText ? 'too-long' : 'too-many', path, `${nameOf(path)} can hold at most ${size}.`);
    } else {
      const demand = limit === 1 ? 'cannot be empty' : `needs at least ${size}`;
      refuse(check, isText ? 'too-short' : 'too-few', path, `${nameOf(path)} ${demand}.`);
    }
  }
}
