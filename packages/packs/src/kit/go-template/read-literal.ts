import { TemplateError, type Term } from './syntax.ts';

const ESCAPES = new Map([...'abfnrtv\\"'].map((letter, i) => [letter, '\x07\b\f\n\r\t\v\\"'.charAt(i)]));
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-3][0-7]{2}|.)/gs;
const OTHER_NUMBER =
  /^[+-]?(?:0[xX][\da-fA-F_.]+(?:[pP][+-]?\d+)?|0[oO][0-7_]+|0[bB][01_]+|\d[\d_]*(?:\.[\d_]*)?|\.\d+)(?:[eE][+-]?\d+)?i?$/;

/** A quoted or raw string, with Go's escapes. */
export function readString(token: string): Term {
  const body = token.slice(1, -1);
  if (token.startsWith('`')) return { type: 'literal', value: body.replaceAll('\r', '') };
  let holdsBytes = false;
  const value = body.replace(ESCAPE, (whole, code: string) => {
    const simple = ESCAPES.get(code);
    if (simple) return simple;
    const point = /^\d/.test(code) ? Number.parseInt(code, 8) : Number.parseInt(code.slice(1), 16);
    if (code.length === 1 || point > 0x10ffff) throw new TemplateError(`${whole} is no escape that Go knows`);
    holdsBytes ||= point > 0x7f && !/^u/i.test(code);
    return String.fromCodePoint(point);
  });
  return holdsBytes ? { type: 'unsupported', what: 'a string of raw bytes' } : { type: 'literal', value };
}

export function readNumberLiteral(token: string): Term {
  if (/^[+-]?(?:0|[1-9]\d{0,14})$/.test(token)) return { type: 'literal', value: Number(token) };
  if (!OTHER_NUMBER.test(token)) throw new TemplateError(`${token} is not a number`);
  return { type: 'unsupported', what: `the number ${token}` };
}
