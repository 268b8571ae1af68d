import { resolvePlain, type Scalar } from '../read/resolve-scalar.ts';
import type { Style } from './style.ts';

/** Characters that YAML forbids, that kubectl takes for a line break, or that would pass for a broken encoding. */
const NEEDS_ESCAPE = /[^\t\n -~\u00A0-\u2027\u202A-\uD7FF\uE000-\uFEFE\uFF00-\uFFFC\u{10000}-\u{10FFFF}]/u;
const BREAKS_PLAIN = /^(?:[\s,[\]{}#&*!|>'"%@`]|[-?:](?: |$)|---|\.\.\.)|[\t\n]|: | #|[\s:]$/;
/** Strings to kubectl, but dates, base-60 numbers and special keys to other tools that read the same file. */
const MISLEADS = /^(?:<<$|=$|\d{4}-\d\d?-\d\d?(?:$|[Tt ]\d)|[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.\d*)?$)/;

/** A scalar on one line. A string gets quotes where it needs them, or always when `quote` names a kind. */
export function writeScalar(
  value: Scalar,
  style: Style,
  inFlow: boolean,
  quote: Style['quote'] | undefined = style.alwaysQuote,
): string {
  if (typeof value !== 'string') return String(value);
  const escaped = NEEDS_ESCAPE.test(value);
  if (style.json === undefined) {
    const plain = !escaped && !BREAKS_PLAIN.test(value) && !MISLEADS.test(value) && resolvePlain(value) === value;
    if (plain && !quote && !(inFlow && /[,[\]{}?]|^:/.test(value))) return value;
    if ((quote ?? style.quote) === "'" && !escaped && !/[\t\n]/.test(value)) return `'${value.replaceAll("'", "''")}'`;
  }
  if (!escaped) return JSON.stringify(value);
  return JSON.stringify(value).replace(
    new RegExp(NEEDS_ESCAPE, 'gu'),
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The header and the lines of a `|` block whose text stands `step` deeper than its entry, if one can hold the string. */
export function writeBlockScalar(value: string, column: number, step: number): string[] | undefined {
  if (!/[^ \t\n]/.test(value) || NEEDS_ESCAPE.test(value)) return undefined;
  const chomping = value.endsWith('\n\n') ? '+' : value.endsWith('\n') ? '' : '-';
  const explicit = /^\n*[ \t]/.test(value);
  if (explicit && step > 9) return undefined;
  const indent = ' '.repeat(column + step);
  const lines = value.replace(/\n$/, '').split('\n');
  return [`|${explicit ? step : ''}${chomping}`, ...lines.map((line) => line && indent + line)];
}
