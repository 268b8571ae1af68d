import type { CelFunc, CelValue } from '@bufbuild/cel';
import { strings } from '@bufbuild/cel/ext';
import { spend } from '../budget.ts';
import { itemsOf } from '../values/compare.ts';
import { fail, INT, LIST, method, STRING } from './define.ts';

const OUT_OF_RANGE = 'a position lies outside its text';

function substring(text: string, start: bigint, end?: bigint): string {
  const characters = [...text];
  const stop = end ?? characters.length;
  if (start < 0n || start > stop || stop > characters.length) fail(OUT_OF_RANGE);
  return characters.slice(Number(start), Number(stop)).join('');
}

function charAt(text: string, index: bigint): string {
  const [character = ''] = substring(text, index);
  return character;
}

function search(direction: 'indexOf' | 'lastIndexOf', text: string, wanted: string, from?: bigint): bigint {
  const characters = [...text];
  if (from !== undefined && from < 0n) fail(OUT_OF_RANGE);
  if (from !== undefined && wanted === '') return from;
  if (from !== undefined && from >= characters.length) return -1n;
  const offset = from === undefined ? undefined : characters.slice(0, Number(from)).join('').length;
  const found = text[direction](wanted, offset);
  return BigInt(found < 0 ? -1 : [...text.slice(0, found)].length);
}

/** At most `limit` pieces, the last of which holds the rest. A negative limit is none. */
function limitPieces(pieces: string[], separator: string, limit: number): string[] {
  if (limit < 0 || pieces.length <= limit) return pieces;
  return limit === 0 ? [] : [...pieces.slice(0, limit - 1), pieces.slice(limit - 1).join(separator)];
}

function split(text: string, separator: string, limit = -1n): string[] {
  return limitPieces(separator === '' ? [...text] : text.split(separator), separator, Number(limit));
}

function join(pieces: readonly CelValue[], separator: string): string {
  for (const piece of pieces) {
    if (typeof piece !== 'string') fail('found no matching overload: only strings can be joined');
    spend((piece.length + separator.length) / 10);
  }
  return pieces.join(separator);
}

function replace(text: string, old: string, replacement: string, count = -1n): string {
  const pieces = old === '' ? ['', ...text, ''] : text.split(old);
  return join(limitPieces(pieces, old, count < 0n ? -1 : Number(count) + 1), replacement);
}

/** The library counts positions in UTF-16 units and limits as JavaScript does, so only these of its own are kept. */
const KEPT = new Set(['lowerAscii', 'upperAscii', 'trim', 'strings.quote']);

export const stringFunctions: readonly CelFunc[] = [
  ...strings.filter(({ name }) => KEPT.has(name)),
  ...(['indexOf', 'lastIndexOf'] as const).flatMap((name) => [
    method(name, [STRING, STRING], (text, wanted) => search(name, text, wanted)),
    method(name, [STRING, STRING, INT], (text, wanted, from) => search(name, text, wanted, from)),
  ]),
  method('charAt', [STRING, INT], charAt),
  method('substring', [STRING, INT], substring),
  method('substring', [STRING, INT, INT], substring),
  method('split', [STRING, STRING], split),
  method('split', [STRING, STRING, INT], split),
  method('replace', [STRING, STRING, STRING], replace),
  method('replace', [STRING, STRING, STRING, INT], replace),
  method('join', [LIST], (list) => join(itemsOf(list), '')),
  method('join', [LIST, STRING], (list, separator) => join(itemsOf(list), separator)),
];
