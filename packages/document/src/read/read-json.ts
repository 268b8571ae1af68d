import { LIMITS } from '../limits.ts';
import { applySplices } from '../lines.ts';
import type { Range, Value } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { exactNumber } from './resolve-scalar.ts';
import { afterQuoted } from './survey/skip-token.ts';

/** Facts about JSON text that `JSON.parse` does not report. */
interface Survey {
  /** Just after the bracket that closes the first value; the text's length if none does, or it is past a limit. */
  readonly end: number;
  readonly keys: number;
  readonly withinLimits: boolean;
  /** Integers that a float might round. */
  readonly longIntegers: readonly Range[];
}

export function surveyJson(text: string, from: number, bounded = true): Survey {
  const [maxDepth, maxNodes] = bounded ? [LIMITS.nesting, LIMITS.nodes] : [Infinity, Infinity];
  const longIntegers: Range[] = [];
  let [at, depth, deepest, keys, commas] = [from, 0, 0, 0, 0];
  while (at < text.length && deepest <= maxDepth && keys + commas <= maxNodes) {
    const char = text[at++] as string;
    if (char === '"') at = afterQuoted(text, at - 1);
    else if (char === ':') keys++;
    else if (char === ',') commas++;
    else if (char === '{' || char === '[') deepest = Math.max(deepest, ++depth);
    else if (char === '}' || char === ']') {
      if (--depth === 0) break;
    } else if (char === '-' || (char >= '0' && char <= '9')) {
      const start = at - 1;
      while (isInNumber(text[at] ?? '')) at++;
      if (at - start > 15 && /^-?[1-9]\d{15,18}$/.test(text.slice(start, at))) longIntegers.push({ start, end: at });
    }
  }
  const withinLimits = deepest <= maxDepth && keys + commas <= maxNodes;
  return { end: withinLimits ? at : text.length, keys, longIntegers, withinLimits };
}

function isInNumber(char: string): boolean {
  return (char >= '0' && char <= '9') || char === '.' || char === '-' || char === '+' || char === 'e' || char === 'E';
}

/** `JSON.parse` with exact 64-bit integers. It throws as `JSON.parse` does. */
export function fromJson(text: string): Value {
  return /\d{16}/.test(text) ? parseSurveyed(text, surveyJson(text, 0, false)) : JSON.parse(text);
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

/** Gives NaN if a number has overflowed, so that the caller's comparison fails. */
function countKeys(value: Value): number {
  if (value === Infinity || value === -Infinity) return NaN;
  if (!isList(value) && !isMap(value)) return 0;
  const children = isList(value) ? value : Object.values(value);
  let keys = isList(value) ? 0 : children.length;
  for (const child of children) keys += countKeys(child);
  return keys;
}
