import type { CelFunc } from '@bufbuild/cel';
import { MatcherInput, RE2JS } from 're2js';
import { memoizeByText } from '../../memoize.ts';
import { spend } from '../budget.ts';
import { fail, func, INT, method, STRING } from './define.ts';

const compile = memoizeByText((pattern) => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return fail('a regular expression is not valid');
  }
});

/** Pays for one pass over the text. A short pattern such as `a{1000}` can be a long program. */
function patternFor(text: string, pattern: string): RE2JS {
  const compiled = compile(pattern);
  spend(Math.ceil((text.length + 1) / 10) * Math.ceil(Math.max(pattern.length / 4, compiled.programSize() / 16)));
  return compiled;
}

function matches(text: string, pattern: string): boolean {
  return patternFor(text, pattern).test(text);
}

/** A text that counts the characters which re2js reads from it. */
class CountedText extends String {
  read = 0;

  override charCodeAt(index: number): number {
    this.read++;
    return this.valueOf().charCodeAt(index);
  }

  override indexOf(wanted: string, from = 0): number {
    const found = this.valueOf().indexOf(wanted, from);
    // A native scan is far quicker than a step of the matcher.
    this.read += ((found < 0 ? this.length : found) - from) / 100;
    return found;
  }
}

/** Each search may read to the end of the text, as `a*b|a` does among a's, so each pays for what it has read. */
function findAll(text: string, pattern: string, limit = -1n): string[] {
  const counted = new CountedText(text);
  const matcher = patternFor(text, pattern).matcher(MatcherInput.utf16(counted));
  const found: string[] = [];
  let previousEnd = -1;
  while ((limit < 0n || found.length < limit) && matcher.find()) {
    spend((counted.read / 10) * Math.ceil(matcher.programSize() / 64));
    counted.read = 0;
    // Go passes over an empty match that touches the one before.
    if (matcher.end() !== previousEnd) found.push(text.slice(matcher.start(), matcher.end()));
    previousEnd = matcher.end();
  }
  return found;
}

export const regexFunctions: readonly CelFunc[] = [
  func('matches', [STRING, STRING], matches),
  method('matches', [STRING, STRING], matches),
  method('find', [STRING, STRING], (text, pattern) => findAll(text, pattern, 1n)[0] ?? ''),
  method('findAll', [STRING, STRING], findAll),
  method('findAll', [STRING, STRING, INT], findAll),
];
