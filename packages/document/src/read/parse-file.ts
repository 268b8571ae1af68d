import type { Content, ParsedDocument, ParsedFile, Path, Problem, Range } from '../types.ts';
import { equal } from '../values.ts';
import { checkFile, checkTotals } from './check-file.ts';
import { patchScalar } from './patch-scalar.ts';
import { type Chunk, readChunk, refusedChunk, withValue } from './read-chunk.ts';
import { shareSubtrees } from './share-subtrees.ts';
import { splitChunks } from './split-chunks.ts';
import { surveyChunks, WORTH_SURVEYING } from './survey/survey-chunks.ts';
import { listItems, unpackList } from './unpack-list.ts';

/** A chunk, and where it stands in its file. */
interface Placed extends Range {
  readonly chunk: Chunk;
}

/** Where a document is written: its chunk, and the path to it there, which is empty but for a `List` item. */
export interface Home extends Placed {
  readonly prefix: Path;
}

interface Layout {
  readonly chunks: readonly Placed[];
  /** One for each document. */
  readonly homes: readonly Home[];
}

const layouts = new WeakMap<ParsedFile, Layout>();

/** A file that was copied, as between threads, is parsed again. */
export function layoutOf(file: ParsedFile): Layout {
  const layout = layouts.get(file) ?? layoutOf(parseFile(file.text));
  layouts.set(file, layout);
  return layout;
}

/** Reads a file as kubectl does. Given `previous`, it parses only the documents whose text has changed. */
export function parseFile(text: string, previous?: ParsedFile): ParsedFile {
  return previous?.text === text ? previous : parseKnowing(text, previous, []);
}

/** As `parseFile`, with chunks that the caller has read already. */
export function parseKnowing(text: string, previous: ParsedFile | undefined, known: readonly Chunk[]): ParsedFile {
  const problem = checkFile(text);
  if (problem) return refuseFile(text, problem);
  const ranges: Range[] = [];
  for (const range of splitChunks(text)) {
    const excess = checkTotals(ranges.push(range), 0);
    if (excess) return refuseFile(text, excess);
  }
  const texts = ranges.map(({ start, end }) => text.slice(start, end));
  const survey = surveyChunks(text.length - (previous?.text.length ?? 0) > WORTH_SURVEYING ? texts : []);
  if ('problem' in survey) return refuseFile(text, survey.problem);
  const before = previous ? layoutOf(previous).chunks.map(({ chunk }) => chunk) : [];
  const chunks: Placed[] = [];
  let [documents, expansion] = [0, 0];
  for (const chunk of readChunks(texts, before, [...known, ...survey.refused])) {
    chunks.push({ ...(ranges[chunks.length] as Range), chunk });
    documents += listItems(chunk.content.value)?.length ?? 1;
    expansion += chunk.expansion;
    const excess = checkTotals(documents, expansion);
    if (excess) return refuseFile(text, excess);
  }
  return assemble(text, chunks, previous);
}

function refuseFile(text: string, problem: Problem): ParsedFile {
  return assemble(text, [{ start: 0, end: text.length, chunk: refusedChunk(text, problem) }], undefined);
}

/**
 * Unchanged chunks are matched from both ends, then by their text. A changed one reuses what it can of the chunk
 * that it replaces.
 */
function* readChunks(texts: readonly string[], before: readonly Chunk[], known: readonly Chunk[]): Generator<Chunk> {
  const shorter = Math.min(texts.length, before.length);
  let [head, tail] = [0, 0];
  while (head < shorter && texts[head] === before[head]?.text) head++;
  while (head + tail < shorter && texts.at(-1 - tail) === before.at(-1 - tail)?.text) tail++;
  const replaced = before.slice(head, before.length - tail);
  const unused = new Map([...replaced, ...known].map((chunk) => [chunk.text, chunk]));

  yield* before.slice(0, head);
  for (const [index, text] of texts.slice(head, texts.length - tail).entries()) {
    const moved = unused.size > 0 ? unused.get(text) : undefined;
    if (moved) unused.delete(text);
    yield moved ?? rereadChunk(text, replaced[index]);
  }
  yield* before.slice(before.length - tail);
}

export function rereadChunk(text: string, previous: Chunk | undefined): Chunk {
  if (!previous) return readChunk(text);
  const patched = patchScalar(previous, text);
  if (patched) return patched;
  const chunk = readChunk(text);
  const { value } = chunk.content;
  return value === undefined ? chunk : withValue(chunk, shareSubtrees(value, previous.content.value));
}

function assemble(text: string, chunks: readonly Placed[], previous: ParsedFile | undefined): ParsedFile {
  const documents: ParsedDocument[] = [];
  const homes: Home[] = [];
  let earlierItems: Map<string, Content> | undefined;
  for (const { start, end, chunk } of chunks) {
    const items = listItems(chunk.content.value);
    if (!items && chunk.content.value !== null) {
      documents.push({ start, end, content: chunk.content });
      homes.push({ start, end, chunk, prefix: [] });
    }
    for (const item of items ? unpackList(chunk, items) : []) {
      earlierItems ??= itemsByText(previous);
      const source = chunk.text.slice(item.start, item.end);
      const earlier = earlierItems.get(source);
      earlierItems.delete(source);
      const content = earlier && equal(earlier.value, item.value) ? earlier : { value: item.value, problems: [] };
      documents.push({ start: start + item.start, end: start + item.end, content });
      homes.push({ start, end, chunk, prefix: item.path });
    }
  }
  const file = { text, documents };
  layouts.set(file, { chunks, homes });
  return file;
}

function itemsByText(file: ParsedFile | undefined): Map<string, Content> {
  if (!file) return new Map();
  const { homes } = layoutOf(file);
  const items = file.documents.filter((_, index) => homes[index]?.prefix.length);
  return new Map(items.map(({ start, end, content }) => [file.text.slice(start, end), content]));
}
