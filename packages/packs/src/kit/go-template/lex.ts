import type { Delimiters } from './syntax.ts';

export interface Token {
  readonly type: 'text' | 'open' | 'close' | 'error' | keyof typeof PATTERNS;
  /** A delimiter reads `{{` or `}}`, whatever was written. */
  readonly text: string;
  readonly offset: number;
  /** White space stands before it, which tells `.A .B` from `.A.B`. */
  readonly spaced: boolean;
}

const PATTERNS = {
  string: /"(?:[^"\\\n]|\\.)*"|`[^`]*`/y,
  character: /'(?:[^'\\\n]|\\.)*'/y,
  number: /(?:[+-]|\.?\d)(?:[eEpP][+-]|[\w.])*/y,
  field: /\.[\p{L}\p{Nd}_]*/uy,
  variable: /\$[\p{L}\p{Nd}_]*/uy,
  word: /[\p{L}\p{Nd}_]+/uy,
  sign: /:=|[=|(),]/y,
};
const TYPES = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const SPACE = /[ \t\r\n]*/y;
const LEFT_TRIM = /-[ \t\r\n]/y;
const RIGHT_TRIM = /[ \t\r\n]-/y;
const AFTER_NAME = /[ \t\r\n.,|:()]|$/y;

function read(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Splits a Go text/template into tokens. Where it cannot go on, the last token is an `error` that says why. */
export function lex(source: string, [left, right]: Delimiters = ['{{', '}}']): Token[] {
  const tokens: Token[] = [];
  let at = 0;

  function fail(text: string, offset: number): void {
    tokens.push({ type: 'error', text, offset, spaced: false });
    at = source.length;
  }

  /** Steps over a right delimiter, if one stands at the offset, and over the space that it trims. */
  function close(offset: number): boolean {
    const trim = read(RIGHT_TRIM, source, offset) ?? '';
    if (!source.startsWith(right, offset + trim.length)) return false;
    at = offset + trim.length + right.length;
    if (trim) at += read(SPACE, source, at)?.length ?? 0;
    return true;
  }

  function comment(start: number): void {
    const end = source.indexOf('*/', at + 2);
    if (end < 0 || !close(end + 2)) fail(`a comment must end in */${right}`, start);
  }

  function action(start: number): void {
    tokens.push({ type: 'open', text: '{{', offset: start, spaced: false });
    for (;;) {
      const spaces = read(SPACE, source, at)?.length ?? 0;
      const spaced = spaces > 0;
      const offset = at + spaces;
      if ((spaced && close(offset - 1)) || close(offset)) {
        tokens.push({ type: 'close', text: '}}', offset, spaced });
        return;
      }
      const type = TYPES.find((candidate) => read(PATTERNS[candidate], source, offset));
      const text = (type && read(PATTERNS[type], source, offset)) ?? '';
      at = offset + text.length;
      const isName = type === 'field' || type === 'variable' || type === 'word';
      if (!type || (isName && read(AFTER_NAME, source, at) === undefined && !source.startsWith(right, at))) {
        const next = source.charAt(at);
        if (next === '' || right.startsWith(next) || source.startsWith(left, at)) {
          fail(`a ${left} has no closing ${right}`, start);
        } else
          fail(/["'`]/.test(next) && !type ? 'a quote is not closed' : `the character ${next} is out of place`, at);
        return;
      }
      tokens.push({ type, text, offset, spaced });
    }
  }

  while (at < source.length) {
    const start = source.indexOf(left, at);
    const trim = start < 0 ? '' : (read(LEFT_TRIM, source, start + left.length) ?? '');
    const text = source.slice(at, start < 0 ? undefined : start);
    if (text) tokens.push({ type: 'text', text: trim ? trimEnd(text) : text, offset: at, spaced: false });
    if (start < 0) break;
    at = start + left.length + trim.length;
    if (source.startsWith('/*', at)) comment(start);
    else action(start);
  }
  return tokens;
}

/** The names that a template reads from its data, as `.Name` or `$.Name`. It accepts a template with errors. */
export function fieldNames(source: string): string[] {
  const names = lex(source).filter((token, i, tokens) => {
    if (token.type !== 'field' || token.text === '.') return false;
    const before = tokens[i - 1];
    return token.spaced || before?.type === 'open' || ['$', '(', '|', ':=', '='].includes(before?.text ?? '');
  });
  return [...new Set(names.map((token) => token.text.slice(1)))];
}
