import { lineEnd, matchAt, nextLine, skipTrivia } from '../lines.ts';
import type { Range } from '../types.ts';
import { surveyJson } from './read-json.ts';

/**
 * Cuts a file as kubectl does before it parses anything: at each line that starts with `---`, and between the
 * objects of a JSON stream. Stretches that hold only comments are left out.
 */
export function* splitChunks(text: string): Generator<Range> {
  let start = skipMark(text, 0);
  let separator = text.startsWith('---', start) ? start : findSeparator(text, start);
  for (;;) {
    if (skipTrivia(text, start) < separator) yield* splitJsonStream(text, start, separator);
    if (separator === text.length) return;
    const rest = text.slice(separator + 3, lineEnd(text, separator)).trim();
    // A separator with more on its line stays in its chunk, which is refused for it.
    start = rest === '' || rest[0] === '#' ? skipMark(text, nextLine(text, separator)) : separator;
    separator = findSeparator(text, separator);
  }
}

function skipMark(text: string, offset: number): number {
  return text[offset] === '\uFEFF' ? offset + 1 : offset;
}

function findSeparator(text: string, from: number): number {
  return text.indexOf('\n---', from) + 1 || text.length;
}

function* splitJsonStream(text: string, start: number, end: number): Generator<Range> {
  const segment = text.slice(start, end);
  let from = 0;
  while (matchAt(/\s*\{\s*["}]/y, segment, from)) {
    const closed = surveyJson(segment, from).end;
    const gap = matchAt(/\s*\{/y, segment, closed);
    if (!gap) break;
    const next = closed + gap.lastIndexOf('\n') + 1;
    yield { start: start + from, end: start + next };
    from = next;
  }
  yield { start: start + from, end };
}
