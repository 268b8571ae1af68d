import type { CelFunc } from '@bufbuild/cel';
import { RE2JS } from 're2js';
import { spend } from '../budget.ts';
import { remember } from '../remember.ts';
import { fail, func, INT, method, STRING } from './define.ts';

const compile = remember((pattern) => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return fail('a regular expression is not valid');
  }
});

function patternFor(text: string, pattern: string): RE2JS {
  spend(Math.ceil((text.length + 1) / 10) * Math.ceil(pattern.length / 4));
  return compile(pattern);
}

function matches(text: string, pattern: string): boolean {
  return patternFor(text, pattern).test(text);
}

function findAll(text: string, pattern: string, limit = -1n): string[] {
  const matcher = patternFor(text, pattern).matcher(text);
  const found: string[] = [];
  let previousEnd = -1;
  while ((limit < 0n || found.length < limit) && matcher.find()) {
    // Go passes over an empty match that touches the one before.
    if (matcher.end() !== previousEnd) found.push(matcher.group() ?? '');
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
