import type { Hint, Hints } from '../model/hint.ts';
import { ANY_DEPTH, ANY_ONE, type PatternStep, parsePattern } from './path-pattern.ts';

/** A node of the tree that all the patterns of one `Hints` share. */
interface PatternNode {
  readonly named: Map<string, PatternNode>;
  anyOne?: PatternNode;
  anyDepth?: PatternNode;
  /** Reached by `**`, so it stays matched whatever follows. */
  readonly repeats: boolean;
  readonly hints: { readonly rank: number; readonly hint: Hint }[];
}

/** How far the patterns have matched the path so far. Once it is empty, nothing below can have a hint. */
export type HintMatch = readonly PatternNode[];

const NO_HINT: Hint = {};
const starts = new WeakMap<Hints, HintMatch>();

function createNode(repeats = false): PatternNode {
  return { named: new Map(), repeats, hints: [] };
}

function nodeAfter(node: PatternNode, step: PatternStep): PatternNode {
  if (step === ANY_ONE) {
    node.anyOne ??= createNode();
    return node.anyOne;
  }
  if (step === ANY_DEPTH) {
    node.anyDepth ??= createNode(true);
    return node.anyDepth;
  }
  const next = node.named.get(step) ?? createNode();
  node.named.set(step, next);
  return next;
}

/** `**` also matches no segment at all. */
function withZeroDepth(nodes: Set<PatternNode>): HintMatch {
  for (const node of nodes) if (node.anyDepth) nodes.add(node.anyDepth);
  return [...nodes];
}

/** The match at the root. */
export function startMatch(hints: Hints): HintMatch {
  let start = starts.get(hints);
  if (!start) {
    const root = createNode();
    Object.entries(hints).forEach(([pattern, hint], rank) => {
      parsePattern(pattern).reduce(nodeAfter, root).hints.push({ rank, hint });
    });
    start = withZeroDepth(new Set([root]));
    starts.set(hints, start);
  }
  return start;
}

export function stepMatch(match: HintMatch, segment: string | number): HintMatch {
  if (match.length === 0) return match;
  const next = new Set<PatternNode>();
  for (const node of match) {
    const named = node.named.get(String(segment));
    if (named) next.add(named);
    if (node.anyOne) next.add(node.anyOne);
    if (node.repeats) next.add(node);
  }
  return withZeroDepth(next);
}

/** False when this key or index matches just as any other would. */
export function namesSegment(match: HintMatch, segment: string | number): boolean {
  return match.some((node) => node.named.has(String(segment)));
}

export function hasHint(match: HintMatch): boolean {
  return match.some((node) => node.hints.length > 0);
}

/** Every hint whose pattern ends here, later ones over earlier. */
export function mergedHint(match: HintMatch): Hint {
  const found = match.flatMap((node) => node.hints).sort((a, b) => a.rank - b.rank);
  if (found.length <= 1) return found[0]?.hint ?? NO_HINT;
  return Object.assign({}, ...found.map(({ hint }) => hint));
}
