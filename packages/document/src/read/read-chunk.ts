import { lineEnd, skipTrivia } from '../lines.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Content, Problem, Value } from '../types.ts';
import { checkControlCharacters, checkTabs } from './check-dialect.ts';
import { type Composed, compose } from './compose.ts';
import { findStrayText } from './find-stray-text.ts';
import { readEvents } from './parse-events.ts';
import { Refusal } from './problems.ts';
import { readJson } from './read-json.ts';

/** The text between two separators, read on its own. It holds one resource, or a `List` of them. */
export interface Chunk {
  readonly text: string;
  readonly content: Content;
  readonly json: boolean;
  /** Characters that aliases add. */
  readonly expansion: number;
  /** Undefined where the text has a problem. JSON gets its tree only when it is first asked for. */
  readonly tree: () => Tree | undefined;
}

export function readChunk(text: string, lastKeyWins = false): Chunk {
  const json = readJson(text);
  if (json?.value === undefined) return readYaml(text, json !== undefined, lastKeyWins);
  let slow: Chunk | undefined;
  const tree = (): Tree | undefined => {
    slow ??= readYaml(text, true, lastKeyWins);
    return slow.tree();
  };
  return { text, content: { value: json.value, problems: [] }, json: true, expansion: 0, tree };
}

export function refusedChunk(text: string, problem: Problem): Chunk {
  return { text, content: { value: undefined, problems: [problem] }, json: false, expansion: 0, tree: () => undefined };
}

export function withValue(chunk: Chunk, value: Value): Chunk {
  return { ...chunk, content: { value, problems: [] } };
}

function readYaml(text: string, json: boolean, lastKeyWins: boolean): Chunk {
  try {
    const { value, tree, expansion } = composeText(text, json, lastKeyWins);
    return { text, content: { value, problems: [] }, json, expansion, tree: () => tree };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { problem } = error;
    return refusedChunk(text, (problem.code === 'syntax' && findStrayText(text, problem.range.start)) || problem);
  }
}

function composeText(text: string, json: boolean, lastKeyWins: boolean): Composed {
  if (text.startsWith('---')) {
    const message = 'A line that starts with "---" separates documents, and can hold nothing else but a comment.';
    throw new Refusal('syntax', message, 0, lineEnd(text, 0));
  }
  if (!json) checkControlCharacters(text);
  // kubectl adds a final line break, which changes a block scalar's value, and reads nothing after a `...` line.
  const read = text.slice(0, /^\.\.\.(?!\S)/m.exec(text)?.index);
  const source = skipTrivia(read, 0) === read.length ? 'null' : read.endsWith('\n') ? read : `${read}\n`;
  const composed = compose(source, readEvents(source), json, lastKeyWins);
  const tree = { ...composed.tree, text };
  if (!json) checkTabs(tree);
  return { ...composed, tree };
}
