import type { Value } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { DEFAULT_STYLE } from './style.ts';
import { writeScalar } from './write-scalar.ts';

const JSON_STYLE = { ...DEFAULT_STYLE, json: '' };

/** `JSON.stringify` with exact 64-bit integers. `indent` is the number of spaces for each level. */
export function toJson(value: Value, indent = 0): string {
  return writeJson(value, ' '.repeat(indent), '');
}

/** JSON that indents by `unit`, for a line that starts with `margin`. With no unit it stays on one line. */
export function writeJson(value: Value, unit: string, margin: string): string {
  if (!isList(value) && !isMap(value)) return writeScalar(value, JSON_STYLE, true);
  const inner = margin + unit;
  const entries = isList(value)
    ? value.map((item) => writeJson(item ?? null, unit, inner))
    : Object.entries(value)
        .filter(([, child]) => child !== undefined)
        .map(([key, child]) => `${writeJson(key, '', '')}:${unit && ' '}${writeJson(child, unit, inner)}`);
  const body = unit && entries.length > 0 ? `\n${inner}${entries.join(`,\n${inner}`)}\n${margin}` : entries.join(',');
  return isList(value) ? `[${body}]` : `{${body}}`;
}
