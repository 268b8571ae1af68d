export interface Token {
  readonly type: 'text' | 'open' | 'close' | 'error' | keyof typeof PATTERNS;
  readonly text: string;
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
const OPEN = /\{\{(?:-[ \t\r\n])?/y;
const COMMENT_CLOSE = /\*\/(?:\}\}|[ \t\r\n]-\}\})/y;
const AFTER_NAME = /[ \t\r\n.,|:()]|\}\}|$/y;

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
export function lex(source: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;

  function fail(text: string): void {
    tokens.push({ type: 'error', text, spaced: false });
    at = source.length;
  }

  function close(delimiter: string): void {
    at += delimiter.length;
    if (delimiter.includes('-')) at += read(SPACE, source, at)?.length ?? 0;
  }

  function comment(): void {
    const end = source.indexOf('*/', at + 2);
    const delimiter = end < 0 ? undefined : read(COMMENT_CLOSE, source, end);
    at = end;
    if (delimiter) close(delimiter);
    else fail('a comment must end in */}}');
  }

  function action(): void {
    tokens.push({ type: 'open', text: '{{', spaced: false });
    for (;;) {
      const space = read(SPACE, source, at) ?? '';
      const spaced = space !== '';
      at += space.length;
      const delimiter = read(spaced ? /-?\}\}/y : /\}\}/y, source, at);
      if (delimiter) {
        tokens.push({ type: 'close', text: '}}', spaced });
        close(delimiter);
        return;
      }
      const type = TYPES.find((candidate) => read(PATTERNS[candidate], source, at));
      const text = (type && read(PATTERNS[type], source, at)) ?? '';
      at += text.length;
      const isName = type === 'field' || type === 'variable' || type === 'word';
      if (!type || (isName && read(AFTER_NAME, source, at) === undefined)) {
        const next = source.charAt(at);
        if (next === '' || next === '}') fail('a {{ has no closing }}');
        else fail(/["'`]/.test(next) && !type ? 'a quote is not closed' : `the character ${next} is out of place`);
        return;
      }
      tokens.push({ type, text, spaced });
    }
  }

  while (at < source.length) {
    const start = source.indexOf('{{', at);
    const opener = start < 0 ? '' : (read(OPEN, source, start) ?? '');
    const text = source.slice(at, start < 0 ? undefined : start);
    if (text) tokens.push({ type: 'text', text: opener.includes('-') ? trimEnd(text) : text, spaced: false });
    if (start < 0) break;
    at = start + opener.length;
    if (source.startsWith('/*', at)) comment();
    else action();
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
