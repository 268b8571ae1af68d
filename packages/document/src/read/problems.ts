import { LIMITS } from '../limits.ts';
import type { Problem, ProblemCode } from '../types.ts';

const count = (limit: number): string => String(limit).replace(/\B(?=(\d{3})+$)/g, ',');

/** The messages that more than one stage can give. */
export const MESSAGES = {
  misplaced:
    'This does not fit the lines above it. Check its indentation and the quotes above. A value that holds ": " or starts with a symbol needs quotes.',
  tab: 'This line is indented with a tab, which YAML does not allow. Indent with spaces.',
  helm: 'This looks like a Helm template. Render it first, with "helm template", and open the output. If the braces are meant as text, put the value in quotes.',
  deep: `Maps and lists are nested more than ${LIMITS.nesting} deep here, which is past the limit. Flatten the data.`,
  nodes: `This document holds more than ${count(LIMITS.nodes)} keys and values, which is past the limit. Split it up.`,
  documents: `This file holds more than ${count(LIMITS.documents)} documents, which is past the limit. Split it into several files.`,
  aliases: `Aliases here expand to more than ${count(LIMITS.aliasExpansion)} characters, which is past the limit. Use fewer aliases of large values.`,
} as const;

export function problemAt(code: ProblemCode, message: string, start: number, end: number = start): Problem {
  return { code, message, range: { start, end } };
}

/** Ends the reading of one document at its first problem. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, message: string, start: number, end: number) {
    super(message);
    this.problem = problemAt(code, message, start, end);
  }
}
