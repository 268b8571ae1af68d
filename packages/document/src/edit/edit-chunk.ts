import { applySplices, withLineBreaks } from '../lines.ts';
import { formatPath, startsWith, toPointer } from '../paths.ts';
import { rereadChunk } from '../read/parse-file.ts';
import { patchScalar } from '../read/patch-scalar.ts';
import type { Chunk } from '../read/read-chunk.ts';
import { descend, type Tree } from '../syntax/tree.ts';
import type { Edit, KeyOrder, Splice, Value } from '../types.ts';
import { equal, valueAt } from '../values.ts';
import type { Style } from '../write/style.ts';
import { diffValues } from './diff-values.ts';
import { deletion, type EditContext, EditRefusal, type SingleEdit } from './edit-context.ts';
import { intendedValue } from './intended-value.ts';
import { planSplices } from './plan-splices.ts';
import { commentsAbove, restoreText, writeAbove } from './rearrange.ts';
import { type Manner, mannerOf } from './replace-value.ts';
import { ownThePath, pinOtherUses, quoteOpenBlocks, type Unsharing } from './unshare.ts';

export interface Writing {
  readonly style: Style;
  readonly lineBreak: string;
  readonly keyOrder?: KeyOrder;
  /** Called when an edit had to rewrite the other uses of an anchor. */
  onPin(): void;
}

/** Each small edit and each unsharing parses the document again, so together they may read this many characters. */
const REREAD_BUDGET = 20_000_000;
/** The rewrites to try before an edit, ordered by how much text they change. */
const PREPARATIONS: readonly (readonly Unsharing[])[] = [
  [ownThePath],
  [ownThePath, pinOtherUses],
  [pinOtherUses, ownThePath, pinOtherUses, quoteOpenBlocks],
];
const UNVERIFIED = 'This change cannot be written without disturbing the YAML around it. Make it in the YAML instead.';

/**
 * How the string being typed was written before its first keystroke. On its way to `nginx` it needs quotes as `n`,
 * and those must not pass for the author's choice.
 */
const typing = new WeakMap<Chunk, { pointer: string; manner: Manner }>();

/** Makes one edit, and proves it by reading the result. Throws an `EditRefusal` otherwise. */
export function editChunk(chunk: Chunk, edit: Edit, writing: Writing): Chunk {
  if (edit.op === 'nest') return nest(chunk, edit, writing);
  if (edit.op === 'move' && edit.to === edit.path.at(-1)) return chunk;
  if (edit.op === 'rename' && edit.key === edit.path.at(-1)) return chunk;
  if (edit.op !== 'set') return rewrite(chunk, edit, writing, undefined);

  const steps = diffValues(valueAt(chunk.content.value, edit.path), edit.value, edit.path);
  if (steps.length === 0) return chunk;
  if (steps[0]?.path !== edit.path && steps.length * chunk.text.length < REREAD_BUDGET / 10) {
    return steps.reduce((edited, step) => editChunk(edited, step, writing), chunk);
  }
  const pointer = toPointer(edit.path);
  const { node, depth } = descend(treeOf(chunk), edit.path);
  const written = depth === edit.path.length;
  const typed = typing.get(chunk);
  const manner = typed?.pointer === pointer ? typed.manner : written ? mannerOf(chunk.text, node) : undefined;
  const edited = (written && setScalar(chunk, edit, writing, manner)) || rewrite(chunk, edit, writing, manner);
  if (typeof edit.value === 'string') typing.set(edited, { pointer, manner });
  return edited;
}

/** The chunk after splices that are meant to leave its value alone, if they do. */
function reworded(chunk: Chunk, writing: Writing, splices: readonly Splice[]): Chunk | undefined {
  const result = rereadChunk(spliced(chunk, writing, splices), chunk);
  return equal(result.content.value, chunk.content.value) ? result : undefined;
}

/** The value is written anew, and then given back its old text, comments included, if that reads the same. */
function nest(chunk: Chunk, { path, to, up = 0 }: Edit & { op: 'nest' }, writing: Writing): Chunk {
  const target = [...path.slice(0, -1 - up), ...to];
  const value = valueAt(chunk.content.value, path);
  if (value === undefined) throw new EditRefusal(`There is nothing at ${formatPath(path)}.`);
  if (startsWith(target, path) || startsWith(path, target)) throw new EditRefusal('An entry cannot move into itself.');
  const move = (from: Chunk): Chunk => {
    const copied = editChunk(from, { op: 'set', path: target, value }, writing);
    const moved = editChunk(copied, { op: 'remove', path }, writing);
    return (
      reworded(moved, writing, restoreText(contextOf(from, writing), path, contextOf(moved, writing), target)) ?? moved
    );
  };

  // The comments above the entry go along where they can, and otherwise stay.
  const above = commentsAbove(contextOf(chunk, writing), path);
  const bare = above && reworded(chunk, writing, [deletion(above.start, above.end)]);
  const moved = bare && move(bare);
  const comments =
    above && moved && writeAbove(contextOf(moved, writing), target, chunk.text.slice(above.start, above.end));
  return (moved && comments && reworded(moved, writing, [comments])) || move(chunk);
}

/** The fast path proves that one scalar alone has changed, so only that one needs comparing. */
function setScalar(chunk: Chunk, edit: Edit & { op: 'set' }, writing: Writing, manner: Manner): Chunk | undefined {
  if (typeof edit.value === 'object' && edit.value !== null) return undefined;
  const patched = patchScalar(chunk, spliced(chunk, writing, planSplices(contextOf(chunk, writing), edit, manner)));
  return valueAt(patched?.content.value, edit.path) === edit.value ? patched : undefined;
}

/** Tries the ways to write an edit, from the one that changes the least text, until one reads back as intended. */
function rewrite(chunk: Chunk, edit: SingleEdit, writing: Writing, manner: Manner): Chunk {
  const intended = intendedValue(chunk.content.value ?? null, edit);
  const quoting = { ...writing, style: { ...writing.style, blockScalars: false } };
  let problem: string | undefined;
  for (const unsharings of PREPARATIONS) {
    for (const attempt of [writing, quoting]) {
      let pinned = false;
      const base = unsharings.reduce<Chunk | undefined>((from, step) => {
        const next = from && unshare(from, step, edit, attempt);
        pinned ||= step === pinOtherUses && next !== from;
        return next;
      }, chunk);
      if (!base) continue;
      const edited = rereadChunk(spliced(base, attempt, planSplices(contextOf(base, attempt), edit, manner)), base);
      if (equal(edited.content.value, intended) && (edited.json || !chunk.json)) {
        if (pinned) writing.onPin();
        return edited;
      }
      problem ??= edited.content.problems.find(({ code }) => code.startsWith('too-'))?.message;
    }
    if (problem) break;
  }
  throw new EditRefusal(problem ?? UNVERIFIED);
}

function unshare(chunk: Chunk, step: Unsharing, edit: Edit, writing: Writing): Chunk | undefined {
  const value: Value = chunk.content.value ?? null;
  let current = chunk;
  for (let read = 0; read < REREAD_BUDGET; read += current.text.length) {
    const splices = step(contextOf(current, writing), value, edit);
    if (!splices) return current;
    current = rereadChunk(spliced(current, writing, splices), current);
    if (!equal(current.content.value, value)) break;
  }
  return undefined;
}

function treeOf(chunk: Chunk): Tree {
  const tree = chunk.tree();
  if (!tree) throw new EditRefusal('The YAML of this document has a problem. Fix that first.');
  return tree;
}

function contextOf(chunk: Chunk, { style, lineBreak, keyOrder }: Writing): EditContext {
  const text = chunk.text.endsWith('\n') ? chunk.text : chunk.text + lineBreak;
  return { text, tree: { ...treeOf(chunk), text }, style, keyOrder };
}

/** A file that had no line break at its end gets none, unless a block scalar needs it. */
function spliced(chunk: Chunk, writing: Writing, splices: readonly Splice[]): string {
  const { lineBreak } = writing;
  const converted = splices.map((splice) => ({ ...splice, text: withLineBreaks(splice.text, lineBreak) }));
  const text = applySplices(contextOf(chunk, writing).text, converted);
  return chunk.text.endsWith('\n') || text.endsWith(`\n${lineBreak}`) ? text : text.slice(0, -lineBreak.length);
}
