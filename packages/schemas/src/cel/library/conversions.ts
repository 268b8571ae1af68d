import { type CelFunc, celUint } from '@bufbuild/cel';
import { parseGoDuration } from '../../syntax/parse-duration.ts';
import {
  DURATION,
  durationOf,
  NANOS_PER_SECOND,
  nanosOf,
  parseTimestamp,
  TIMESTAMP,
  timestampOf,
} from '../values/time.ts';
import { DOUBLE, fail, func, INT, method, STRING } from './define.ts';

function parseInteger(text: string, shape: RegExp, wrap: (bits: number, value: bigint) => bigint): bigint {
  return shape.test(text) && wrap(64, BigInt(text)) === BigInt(text)
    ? BigInt(text)
    : fail('a value is no whole number');
}

function parseDouble(text: string): number {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  const digits = text.replace(/(?<=\d)_(?=\d)/g, '');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
  return Number.isFinite(value) ? value : fail('a value is no number');
}

function parseBool(text: string): boolean {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : fail('a value is neither true nor false');
}

/** As Go's `%g` writes it. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace(/^Inf/, '+Inf').replace('inity', '');
  if (Object.is(value, -0)) return '-0';
  const size = Math.abs(value);
  return size === 0 || (size >= 1e-4 && size < 1e6)
    ? String(value)
    : value.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
}

function durationText(nanos: bigint): string {
  return `${(Number(nanos) / 1e9).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 9 })}s`;
}

function timestampText(seconds: bigint, nanos: number): string {
  const fraction = `.${String(nanos).padStart(9, '0')}`.replace(/\.?0*$/, '');
  return `${new Date(Number(seconds) * 1000).toISOString().slice(0, 19)}${fraction}Z`;
}

function timestampWithinRange(nanos: bigint | undefined) {
  const valid =
    nanos !== undefined && nanos >= -62_135_596_800n * NANOS_PER_SECOND && nanos < 253_402_300_800n * NANOS_PER_SECOND;
  return valid ? timestampOf(nanos) : fail('a value is no valid timestamp');
}

/** Replaces the conversions in which the library follows JavaScript and the server follows Go. */
export const conversionFunctions: readonly CelFunc[] = [
  func('int', [STRING], (text) => parseInteger(text, /^[+-]?\d+$/, BigInt.asIntN)),
  func('uint', [STRING], (text) => celUint(parseInteger(text, /^\d+$/, BigInt.asUintN))),
  func('double', [STRING], parseDouble),
  func('bool', [STRING], parseBool),
  func('string', [DOUBLE], doubleText),
  func('duration', [STRING], (text) => durationOf(parseGoDuration(text) ?? fail('a value is no valid duration'))),
  func('string', [DURATION], ({ message }) => durationText(nanosOf(message))),
  func('int', [DURATION], ({ message }) => nanosOf(message)),
  method('getMilliseconds', [DURATION], ({ message }) => nanosOf(message) / 1_000_000n),
  func('timestamp', [STRING], (text) => timestampWithinRange(parseTimestamp(text))),
  func('timestamp', [INT], (seconds) => timestampWithinRange(seconds * NANOS_PER_SECOND)),
  func('string', [TIMESTAMP], ({ message }) => timestampText(message.seconds, message.nanos)),
];
