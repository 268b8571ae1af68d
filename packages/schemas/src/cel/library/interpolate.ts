import { type CelList, type CelValue, celList, isCelError, isCelList, isCelMap } from '@bufbuild/cel';
import { strings } from '@bufbuild/cel/ext';
import { spend } from '../budget.ts';
import { itemsOf } from '../values/compare.ts';
import { doubleText } from './conversions.ts';
import { fail, LIST, method, STRING } from './define.ts';

const libraryFormat = strings.find(({ name }) => name === 'format');

function byLibrary(clause: string, value: CelValue): string {
  const text = libraryFormat?.call(0, clause, [celList([value])]);
  return typeof text === 'string' ? text : fail(isCelError(text) ? text.message : 'a format is not valid');
}

function asLiteral(value: CelValue): string {
  if (isCelList(value)) return `[${itemsOf(value).map(asLiteral).join(', ')}]`;
  if (isCelMap(value)) {
    spend(value.size);
    const entries = [...value].map(([key, held]) => `${asLiteral(key)}:${asLiteral(held)}`);
    return `{${entries.sort().join(', ')}}`;
  }
  if (typeof value !== 'string') return byLibrary(typeof value === 'number' ? '%f' : '%s', value);
  spend(value.length / 10);
  return JSON.stringify(value);
}

/** Kubernetes keeps an older `format` than the library's: it writes lists and maps as literals, and groups thousands. */
function formatClause(clause: string, value: CelValue): string {
  if (clause === '%s' && (isCelList(value) || isCelMap(value))) return asLiteral(value);
  if (clause === '%s' && typeof value === 'number') return doubleText(value);
  const text = byLibrary(clause, value);
  return clause.endsWith('f') ? text.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en-US')) : text;
}

function format(template: string, values: CelList): string {
  let next = 0;
  return template.replace(/%(?:\.\d+)?.?/gs, (clause) => {
    if (clause === '%%') return '%';
    const value = values.get(next++);
    const text = value === undefined ? fail('a format has too few arguments') : formatClause(clause, value);
    spend(text.length / 10);
    return text;
  });
}

export const interpolate = method('format', [STRING, LIST], format);
