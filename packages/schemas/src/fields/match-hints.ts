import type { Hint, Hints } from '../model/hint.ts';

/** A node of the tree that all the patterns of one `Hints` share. */
interface PatternNode {
  readonly named: Map<string, PatternNode>;
  anyOne?: PatternNode;
  anyRun?: PatternNode;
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

function nodeAfter(node: PatternNode, written: string): PatternNode {
  if (written === '*') {
    node.anyOne ??= createNode();
    return node.anyOne;
  }
  if (written === '**') {
    node.anyRun ??= createNode(true);
    return node.anyRun;
  }
  const name = written.replace(/\\(.)/g, '$1');
  const next = node.named.get(name) ?? createNode();
  node.named.set(name, next);
  return next;
}

function withEmptyRuns(nodes: Set<PatternNode>): HintMatch {
  for (const node of nodes) if (node.anyRun) nodes.add(node.anyRun);
  return [...nodes];
}

/** The match at the root. */
export function startMatch(hints: Hints): HintMatch {
  let start = starts.get(hints);
  if (!start) {
    const root = createNode();
    Object.entries(hints).forEach(([pattern, hint], rank) => {
      const segments: readonly string[] = pattern.match(/(?:\\.|[^.])+/g) ?? [];
      segments.reduce(nodeAfter, root).hints.push({ rank, hint });
    });
    start = withEmptyRuns(new Set([root]));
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
  return withEmptyRuns(next);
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
