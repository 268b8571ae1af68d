import { lineEnd, lineStart } from '../lines.ts';
import type { Problem } from '../types.ts';
import { problemAt } from './problems.ts';

interface Stray {
  readonly pattern: RegExp;
  readonly message: string;
  /** What the document must start with. */
  readonly opening?: RegExp;
}

const STRAYS: readonly Stray[] = [
  { pattern: /^```/m, message: 'This is a Markdown code fence, which is no part of the YAML. Remove the line.' },
  {
    pattern: /^(?:<{7}|={7}|>{7})(?!\S)/m,
    message: 'This is a marker of a merge conflict. Keep one side, and remove the markers.',
  },
  {
    pattern: /\u00A0(?<=(?::|^ *-?)\u00A0)/m,
    message: 'This is a no-break space (U+00A0), as text copied from a web page can hold. Type a plain space instead.',
  },
  { pattern: /(?<=^|[ \t,])\/[/*]/m, opening: /^\s*[{[/]/, message: 'JSON cannot hold comments. Remove this one.' },
];

/** The parser reads such text as the start of a value, so its error can come this many lines later. */
const LINES_ABOVE = 2;

/** Finds text left by a paste or a git merge that explains a syntax error at `offset`. */
export function findStrayText(text: string, offset: number): Problem | undefined {
  let from = lineStart(text, offset);
  for (let i = 0; i < LINES_ABOVE && from > 0; i++) from = lineStart(text, from - 1);
  const lines = text.slice(from, lineEnd(text, offset));
  for (const { pattern, message, opening } of STRAYS) {
    const match = (opening?.test(text) ?? true) && pattern.exec(lines);
    if (match) return problemAt('syntax', message, from + match.index, from + match.index + match[0].length);
  }
  return undefined;
}
