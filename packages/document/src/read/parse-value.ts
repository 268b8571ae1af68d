import type { Problem, Value } from '../types.ts';
import { checkFile } from './check-file.ts';
import { problemAt } from './problems.ts';
import { readChunk } from './read-chunk.ts';
import { splitChunks } from './split-chunks.ts';

export type ValueResult =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

/**
 * Reads one free-form YAML or JSON value. Text that holds nothing is null.
 * `lenient` reads as kubectl reads its own configuration: the last of a repeated key wins, and the first document.
 */
export function parseValue(text: string, { lenient = false } = {}): ValueResult {
  const unreadable = checkFile(text);
  if (unreadable) return { ok: false, problem: unreadable };
  const [first, second] = splitChunks(text);
  if (!first) return { ok: true, value: null };
  if (second && !lenient) {
    return {
      ok: false,
      problem: problemAt('syntax', 'Only one value fits here. Remove the second document.', second.start, second.end),
    };
  }
  const { value = null, problems } = readChunk(text.slice(first.start, first.end), lenient).content;
  const [problem] = problems;
  if (!problem) return { ok: true, value };
  const range = { start: first.start + problem.range.start, end: first.start + problem.range.end };
  return { ok: false, problem: { ...problem, range } };
}
