import { isList, isMap, stringAt, type Value } from '@formwork/document';
import { splitQuantity } from '@formwork/schemas/server-checks';
import { CONVERSIONS } from '../patches/vocabulary.ts';
import { PatchError } from './fields.ts';
import { goType, show } from './go-format.ts';

/** The `toType` of a convert transform, in which `int` is another name for `int64`. */
export function targetType(settings: Value | undefined): string {
  return stringAt(settings, ['toType'])?.replace(/^int$/, 'int64') ?? '';
}

export function canConvert(from: string, settings: Value | undefined): boolean {
  const to = targetType(settings);
  return from === to || !!CONVERSIONS.get(`${to} ${stringAt(settings, ['format']) ?? 'none'}`)?.includes(from);
}

function readJson(text: string): Value | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readQuantity(text: string): number | undefined {
  const parts = splitQuantity(text);
  if (!parts) return undefined;
  return Number(`${parts.negative ? '-' : ''}0${parts.integer}${parts.fraction}e${parts.scale}`) * 1024 ** parts.kibis;
}

function fromText(text: string, to: string, format: string | undefined): Value | undefined {
  if (format === 'quantity') return readQuantity(text);
  if (format === 'json') {
    const value = readJson(text);
    return (to === 'array' ? isList(value) : isMap(value)) ? value : undefined;
  }
  if (to === 'int64') return /^[+-]?\d{1,19}$/.test(text) ? BigInt(text) : undefined;
  if (to === 'float64') return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

export function convert(input: Value, settings: Value): Value {
  const [from, to] = [goType(input), targetType(settings)];
  if (!canConvert(from, settings)) throw new PatchError(`convert cannot make ${to} of ${from}`);
  if (from === to) return input;
  if (typeof input === 'string') {
    const value = fromText(input, to, stringAt(settings, ['format']));
    if (value === undefined) throw new PatchError(`convert cannot read ${show(input, 'q')} as ${to}`);
    return value;
  }
  if (to === 'string') return String(input);
  if (to === 'bool') return Number(input) === 1;
  if (to === 'float64') return Number(input);
  if (!Number.isFinite(Number(input))) throw new PatchError('the number is too large');
  return BigInt(Math.trunc(Number(input)));
}
