import { isList, listAt, stringAt, type Value, valueAt } from '@formwork/document';
import { fromBase64, toBase64 } from '@formwork/schemas';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { compileExpression, type Expression } from '../../kit/compile-expression.ts';
import { numberAt } from '../../kit/walk.ts';
import { convert } from './convert.ts';
import { PatchError } from './fields.ts';
import { goJson, goType, show, sprintf, withFloats } from './go-format.ts';

/** A chain of formats can double a string with each link. No object of this size could be stored. */
const LONGEST_TEXT = 2_000_000;

function fail(message: string): never {
  throw new PatchError(message);
}

function setting(settings: Value, ...path: string[]): string {
  return stringAt(settings, path) ?? fail(`${path.join('.')} is missing`);
}

function compiled(source: string): Expression {
  const expression = compileExpression(source);
  return 'error' in expression ? fail(`the regular expression is invalid: ${expression.error}`) : expression;
}

function textOf(input: Value, transform: string): string {
  return typeof input === 'string' ? input : fail(`${transform} takes a string, not ${goType(input)}`);
}

function math(input: Value, settings: Value): Value {
  if (typeof input !== 'number' && typeof input !== 'bigint') fail(`math takes a number, not ${goType(input)}`);
  const type = stringAt(settings, ['type']) || 'Multiply';
  const field = type.charAt(0).toLowerCase() + type.slice(1);
  const operand = numberAt(settings, [field]) ?? Number.NaN;
  if (!Number.isInteger(operand)) fail(`${field} must be a whole number`);
  if (type === 'Multiply') return typeof input === 'bigint' ? input * BigInt(operand) : input * operand;
  const whole = Math.trunc(Number(input));
  return (type === 'ClampMin' ? whole < operand : whole > operand) ? BigInt(operand) : input;
}

function map(input: Value, pairs: Value): Value {
  const result = valueAt(pairs, [textOf(input, 'map')]);
  return result === undefined ? fail(`the map has no key ${show(input, 'q')}`) : withFloats(result);
}

function match(input: Value, settings: Value): Value {
  const text = textOf(input, 'match');
  const winner = listAt(settings, ['patterns']).find((pattern) =>
    stringAt(pattern, ['type']) === 'regexp'
      ? compiled(setting(pattern, 'regexp')).match(text)
      : setting(pattern, 'literal') === text,
  );
  if (winner) return withFloats(valueAt(winner, ['result']) ?? null);
  const fallback = valueAt(settings, ['fallbackValue']) ?? null;
  if (stringAt(settings, ['fallbackTo']) !== 'Input') return withFloats(fallback);
  return fallback === null ? input : fail('fallbackTo: Input excludes a fallbackValue');
}

function adler32(bytes: Uint8Array): string {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String(high * 65536 + low);
}

const bytesOf = (input: Value): Uint8Array => utf8ToBytes(typeof input === 'string' ? input : goJson(input));

const STRING_CONVERSIONS = new Map<string, (input: Value) => string>([
  ['ToUpper', (input) => show(input).toUpperCase()],
  ['ToLower', (input) => show(input).toLowerCase()],
  ['ToJson', goJson],
  ['ToBase64', (input) => toBase64(utf8ToBytes(show(input)))],
  ['FromBase64', (input) => new TextDecoder().decode(fromBase64(show(input)) ?? fail('the string is not base64'))],
  ['ToSha1', (input) => bytesToHex(sha1(bytesOf(input)))],
  ['ToSha256', (input) => bytesToHex(sha256(bytesOf(input)))],
  ['ToSha512', (input) => bytesToHex(sha512(bytesOf(input)))],
  ['ToAdler32', (input) => adler32(bytesOf(input))],
]);

function string(input: Value, settings: Value): Value {
  const type = stringAt(settings, ['type']) || 'Format';
  const text = show(input);
  switch (type) {
    case 'Format':
      return sprintf(setting(settings, 'fmt'), [input]);
    case 'Convert':
      return STRING_CONVERSIONS.get(setting(settings, 'convert'))?.(input) ?? fail('the conversion is unknown');
    case 'TrimPrefix':
    case 'TrimSuffix': {
      const trim = setting(settings, 'trim');
      if (type === 'TrimPrefix') return text.startsWith(trim) ? text.slice(trim.length) : text;
      return text.endsWith(trim) ? text.slice(0, text.length - trim.length) : text;
    }
    case 'Regexp': {
      const groups = compiled(setting(settings, 'regexp', 'match')).submatches(text);
      const group = groups?.[numberAt(settings, ['regexp', 'group']) ?? 0];
      return group ?? fail(`the regular expression finds nothing in ${show(text, 'q')}`);
    }
    case 'Join': {
      if (!isList(input)) fail(`Join takes a list, not ${goType(input)}`);
      const separator = stringAt(settings, ['join', 'separator']) ?? '';
      // The function ends each item with the separator, and then takes off one character only.
      const joined = input.map((item) => show(item) + separator).join('');
      return separator ? joined.slice(0, -1) : joined;
    }
    case 'Replace':
      return text.split(setting(settings, 'replace', 'search')).join(stringAt(settings, ['replace', 'replace']) ?? '');
    default:
      return fail(`${type} is no type of string transform`);
  }
}

const TRANSFORMS = new Map(Object.entries({ math, map, match, string, convert }));

/** Throws a `PatchError` where the function fails. */
export function applyTransform(input: Value, transform: Value): Value {
  const type = setting(transform, 'type');
  const run = TRANSFORMS.get(type) ?? fail(`${type} is no type of transform`);
  const output = run(input, valueAt(transform, [type]) ?? fail(`${type} is missing`));
  return typeof output === 'string' && output.length > LONGEST_TEXT ? fail('the result is too long to store') : output;
}
