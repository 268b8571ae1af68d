import { CHOMPING_MODE, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { lineStart, matchAt } from '../lines.ts';
import type { Shape } from '../syntax/tree.ts';
import type { Range } from '../types.ts';
import { Refusal } from './problems.ts';
import { resolvePlain, type Scalar } from './resolve-scalar.ts';

export interface ScalarSpan extends Range {
  readonly shape: Shape;
}

/** The text of a scalar, with its quotes or its block header. `next` is the first token after its anchor and tag. */
export function spanOfScalar(text: string, event: ScalarEvent, next: number): ScalarSpan {
  const { valueStart, valueEnd, style } = event;
  if (style === SCALAR_STYLE.PLAIN) return { shape: 'plain', start: valueStart, end: valueEnd };
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
    return { shape: 'quoted', start: valueStart - 1, end: valueEnd + 1 };
  }
  let end = valueEnd;
  while (end > valueStart) {
    const start = lineStart(text, end - 1);
    const line = text.slice(start, end).replace(/\r?\n$/, '');
    const blank = event.indent < 0 || line.length <= event.indent;
    if (!blank || event.chomping === CHOMPING_MODE.KEEP) {
      return { shape: 'block-scalar', start: next, end: start + line.length };
    }
    end = start;
  }
  return { shape: 'block-scalar', start: next, end: next + matchAt(/[|>][-+\d]*/y, text, next).length };
}

const TAG_TESTS = new Map<string, (value: Scalar) => boolean>([
  ['null', (value) => value === null],
  ['bool', (value) => typeof value === 'boolean'],
  ['int', (value) => typeof value === 'bigint' || Number.isInteger(value)],
  ['float', (value) => typeof value === 'bigint' || typeof value === 'number'],
]);

/** The value of a scalar as kubectl reads it. A tag that it does not know makes a string. */
export function valueOfScalar(text: string, event: ScalarEvent): Scalar {
  const source = textOfScalar(text, event);
  if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN ? resolvePlain(source) : source;
  const tag = /^(?:!!|!<tag:yaml\.org,2002:)(\w+)>?$/.exec(text.slice(event.tagStart, event.tagEnd))?.[1] ?? '';
  const test = TAG_TESTS.get(tag);
  const value = tag === 'binary' ? decodeBinary(source) : test ? resolvePlain(source) : source;
  if (value !== undefined && (!test || test(value))) return value;
  const message = `This value does not fit its !!${tag} tag. Correct the value or remove the tag.`;
  throw new Refusal('unsupported-value', message, event.tagStart, event.tagEnd);
}

/** In double quotes, the blank lines after a line-ending backslash are line breaks, which js-yaml would drop. */
function textOfScalar(text: string, event: ScalarEvent): string {
  const quoted = event.style === SCALAR_STYLE.DOUBLE_QUOTED ? text.slice(event.valueStart, event.valueEnd) : '';
  if (!/\\\r?\n[ \t]*\r?\n/.test(quoted)) return getScalarValue(text, event);
  const escaped = quoted.replace(/\\(?:\r?\n([ \t\r\n]*)|.)/g, (sequence, blank: string | undefined) =>
    blank === undefined ? sequence : `${'\\n'.repeat(blank.split('\n').length - 1)}\\\n`,
  );
  return getScalarValue(escaped, { ...event, valueStart: 0, valueEnd: escaped.length });
}

function decodeBinary(base64: string): string | undefined {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
