import { LIMITS } from '../../limits.ts';
import { MESSAGES, Refusal } from '../problems.ts';

export type Shape = 'map' | 'list' | 'flow-map' | 'flow-list' | 'flow-pair';

/** What an anchored value adds wherever an alias names it. */
interface Weight {
  characters: number;
  height: number;
}

interface Level {
  readonly shape: Shape | 'root';
  /** The column of the innermost block collection. */
  readonly indent: number;
  readonly start: number;
  readonly expansionBefore: number;
  readonly weight: Weight | undefined;
  entries: number;
  deepest: number;
}

/** The running counts of one document. Throws a `Refusal` as soon as one is past its limit. */
export class SurveyCounts {
  /** Keys and values, with each map or list counted twice as the parser does. */
  nodes = 1;
  /** Characters that aliases add. */
  expansion = 0;
  /** The innermost open collection. */
  level: Level = {
    shape: 'root',
    indent: -1,
    start: 0,
    expansionBefore: 0,
    weight: undefined,
    entries: 0,
    deepest: 0,
  };
  private readonly outer: Level[] = [];
  private readonly weights = new Map<string, Weight>();
  /** The weight of an anchor whose value has not been read yet. */
  private waiting: Weight | undefined;

  get depth(): number {
    return this.outer.length;
  }

  open(shape: Shape, start: number, indent: number): void {
    const deepest = this.outer.push(this.level);
    if (deepest > LIMITS.nesting) throw new Refusal('too-deep', MESSAGES.deep, start, start + 1);
    const weight = shape === 'flow-pair' ? undefined : this.waiting;
    this.level = { shape, indent, start, expansionBefore: this.expansion, weight, entries: 0, deepest };
    this.waiting = undefined;
    this.nodes++;
  }

  close(end: number): void {
    const { weight, start, expansionBefore, deepest } = this.level;
    this.level = this.outer.pop() ?? this.level;
    this.level.deepest = Math.max(this.level.deepest, deepest);
    this.waiting = undefined;
    if (!weight) return;
    weight.characters = end - start + this.expansion - expansionBefore;
    weight.height = deepest - this.depth;
  }

  /** Counts an entry of the innermost collection. */
  enter(at: number): void {
    const { shape } = this.level;
    this.level.entries++;
    this.waiting = undefined;
    this.nodes += shape === 'list' || shape === 'flow-list' ? 1 : 2;
    if (this.nodes > LIMITS.nodes) throw new Refusal('too-large', MESSAGES.nodes, at, at + 1);
  }

  anchor(name: string): void {
    this.waiting = { characters: 0, height: 0 };
    this.weights.set(name, this.waiting);
  }

  scalar(length: number): void {
    if (this.waiting) this.waiting.characters = length;
    this.waiting = undefined;
  }

  alias(name: string, start: number, end: number): void {
    const weight = this.weights.get(name);
    if (!weight) return;
    this.expansion += weight.characters;
    if (this.expansion > LIMITS.aliasExpansion) throw new Refusal('alias-expansion', MESSAGES.aliases, start, end);
    this.level.deepest = Math.max(this.level.deepest, this.depth + weight.height);
    if (this.level.deepest > LIMITS.nesting) throw new Refusal('too-deep', MESSAGES.deep, start, end);
  }
}
