import { memoize } from '../memoize.ts';
import type { Hint, Hints } from '../model/hint.ts';
import { ANY_DEPTH, ANY_ONE, type PatternStep, parsePattern } from './path-pattern.ts';

/** A node of the tree that all the patterns of one `Hints` share. */
interface PatternNode {
  readonly id: number;
  readonly named: Map<string, PatternNode>;
  anyOne?: PatternNode;
  anyDepth?: PatternNode;
  /** Reached by `**`, so it stays matched whatever follows. */
  readonly repeats: boolean;
  readonly hints: { readonly rank: number; readonly hint: Hint }[];
}

const NO_HINT: Hint = {};
let nodeCount = 0;

function createNode(repeats = false): PatternNode {
  return { id: nodeCount++, named: new Map(), repeats, hints: [] };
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

/** How far the patterns have matched the path so far. Each step is worked out once, as every document repeats it. */
export class HintMatch {
  /** Nothing here or below can have a hint. */
  readonly isEmpty: boolean;
  /** A pattern ends here. */
  readonly hasHint: boolean;
  /** Every hint whose pattern ends here, later ones over earlier. */
  readonly hint: Hint;
  readonly #nodes: readonly PatternNode[];
  /** All the matches of these patterns, so that their number does not grow with the paths seen. */
  readonly #known: Map<string, HintMatch>;
  readonly #named = new Map<string, HintMatch | undefined>();
  #other: HintMatch | undefined;

  constructor(nodes: readonly PatternNode[], known: Map<string, HintMatch>) {
    const found = nodes.flatMap((node) => node.hints).sort((a, b) => a.rank - b.rank);
    this.isEmpty = nodes.length === 0;
    this.hasHint = found.length > 0;
    this.hint = found.length > 1 ? Object.assign({}, ...found.map(({ hint }) => hint)) : (found[0]?.hint ?? NO_HINT);
    this.#nodes = nodes;
    this.#known = known;
    for (const node of nodes) for (const name of node.named.keys()) this.#named.set(name, undefined);
  }

  /** False when this key or index matches just as any other would. */
  names(segment: string | number): boolean {
    return this.#named.has(String(segment));
  }

  step(segment: string | number): HintMatch {
    const name = String(segment);
    const known = this.#named.get(name);
    if (known) return known;
    if (!this.#named.has(name)) {
      this.#other ??= this.#follow(name);
      return this.#other;
    }
    const next = this.#follow(name);
    this.#named.set(name, next);
    return next;
  }

  #follow(name: string): HintMatch {
    const next = this.#nodes.flatMap((node) => [node.named.get(name), node.anyOne, node.repeats ? node : undefined]);
    return matchOf(new Set(next.filter((node) => node !== undefined)), this.#known);
  }
}

function matchOf(nodes: Set<PatternNode>, known: Map<string, HintMatch>): HintMatch {
  // `**` also matches no segment at all.
  for (const node of nodes) if (node.anyDepth) nodes.add(node.anyDepth);
  const id = String([...nodes].map((node) => node.id).sort());
  const match = known.get(id) ?? new HintMatch([...nodes], known);
  known.set(id, match);
  return match;
}

/** The match at the root. */
export const startMatch = memoize((hints: Hints): HintMatch => {
  const root = createNode();
  Object.entries(hints).forEach(([pattern, hint], rank) => {
    parsePattern(pattern).reduce(nodeAfter, root).hints.push({ rank, hint });
  });
  return matchOf(new Set([root]), new Map());
});
