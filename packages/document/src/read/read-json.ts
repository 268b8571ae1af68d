import { LIMITS } from '../limits.ts';
import { applySplices, matchAt } from '../lines.ts';
import type { Range, Value } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { exactNumber } from './resolve-scalar.ts';

/** What `JSON.parse` cannot tell about a text. */
interface Survey {
  /** Just after the bracket that closes the first value; the text's length if none does, or it is too deep. */
  readonly end: number;
  readonly keys: number;
  readonly withinLimits: boolean;
  /** Integers that a float might round. */
  readonly longIntegers: readonly Range[];
}

export function surveyJson(text: string, from: number, maxDepth: number = LIMITS.nesting): Survey {
  const longIntegers: Range[] = [];
  let [at, depth, deepest, keys, commas] = [from, 0, 0, 0, 0];
  while (at < text.length && deepest <= maxDepth) {
    const char = text[at++] as string;
    if (char === '"') at = afterString(text, at);
    else if (char === ':') keys++;
    else if (char === ',') commas++;
    else if (char === '{' || char === '[') deepest = Math.max(deepest, ++depth);
    else if (char === '}' || char === ']') {
      if (--depth === 0) break;
    } else if (char === '-' || (char >= '0' && char <= '9')) {
      const start = at - 1;
      const number = matchAt(/[-+.\deE]+/y, text, start);
      at = start + number.length;
      if (/^-?[1-9]\d{15,18}$/.test(number)) longIntegers.push({ start, end: at });
    }
  }
  const end = deepest > maxDepth ? text.length : at;
  return { end, keys, longIntegers, withinLimits: deepest <= LIMITS.nesting && keys + commas <= LIMITS.nodes };
}

function afterString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text[quote - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** `JSON.parse` with exact 64-bit integers. It throws as `JSON.parse` does. */
export function fromJson(text: string): Value {
  return /\d{16}/.test(text) ? parseSurveyed(text, surveyJson(text, 0, Infinity)) : JSON.parse(text);
}

/** Node 20 gives a reviver no source text, so each long integer travels through the parser as a marked string. */
function parseSurveyed(text: string, { longIntegers }: Survey): Value {
  const rounded: Value = JSON.parse(text);
  if (longIntegers.length === 0) return rounded;
  const marker = `${Math.random()}:`;
  const marked = longIntegers.map((range) => ({ ...range, text: `"${marker}${text.slice(range.start, range.end)}"` }));
  return JSON.parse(applySplices(text, marked), (_, value: Value) =>
    typeof value === 'string' && value.startsWith(marker) ? exactNumber(BigInt(value.slice(marker.length))) : value,
  );
}

/**
 * Reads a document that is JSON, many times faster than the YAML parser could. It gives undefined for other text,
 * and no value where that parser must find the place of a problem, such as a repeated key.
 */
export function readJson(text: string): { value: Value | undefined } | undefined {
  if (!/^\s*\{\s*["}]/.test(text)) return undefined;
  const survey = surveyJson(text, 0);
  if (!survey.withinLimits) return { value: undefined };
  try {
    const value = parseSurveyed(text, survey);
    return { value: countKeys(value) === survey.keys ? value : undefined };
  } catch {
    return undefined;
  }
}

/** NaN, which equals no count, where a number has overflowed. */
function countKeys(value: Value): number {
  if (value === Infinity || value === -Infinity) return NaN;
  if (!isList(value) && !isMap(value)) return 0;
  const children = isList(value) ? value : Object.values(value);
  let keys = isList(value) ? 0 : children.length;
  for (const child of children) keys += countKeys(child);
  return keys;
}
