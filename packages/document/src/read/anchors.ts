import { LIMITS } from '../limits.ts';
import type { Range, Value } from '../types.ts';
import { MESSAGES, Refusal } from './problems.ts';

/** The size of an anchored value with every alias in it written out. */
interface Anchored {
  readonly id: number;
  readonly value: Value;
  readonly characters: number;
  readonly nodes: number;
  readonly height: number;
}

/** The anchors of one document, and the running cost of its aliases. */
export class Anchors {
  /** Characters and nodes that aliases have added so far. */
  characters = 0;
  nodes = 0;
  private readonly text: string;
  private readonly known = new Map<string, Anchored | 'open'>();

  constructor(text: string) {
    this.text = text;
  }

  /** Returns the anchor's name, to close it with once its value is read. */
  open({ start, end }: Range): string {
    const name = this.text.slice(start, end);
    if (!/^[\w-]+$/.test(name)) {
      throw new Refusal('syntax', 'An anchor name can hold only letters, digits, "-" and "_".', start - 1, end);
    }
    this.known.set(name, 'open');
    return name;
  }

  close(name: string, anchored: Anchored): void {
    if (this.known.get(name) === 'open') this.known.set(name, anchored);
  }

  /** Follows an alias that stands `depth` collections deep, after `written` nodes. */
  follow({ start, end }: Range, depth: number, written: number): Anchored {
    const anchored = this.known.get(this.text.slice(start + 1, end));
    if (!anchored) {
      const message = 'This alias names no anchor above it in its document. If it is text, put it in quotes.';
      throw new Refusal('syntax', message, start, end);
    }
    if (anchored === 'open') {
      const message = 'This alias stands inside its own anchor, so it would never end. Remove it.';
      throw new Refusal('alias-expansion', message, start, end);
    }
    this.characters += anchored.characters;
    this.nodes += anchored.nodes;
    if (this.characters > LIMITS.aliasExpansion) throw new Refusal('alias-expansion', MESSAGES.aliases, start, end);
    if (this.isExcessive(written + this.nodes)) {
      const message = 'Aliases expand this document far beyond what is written, which kubectl refuses. Use fewer.';
      throw new Refusal('alias-expansion', message, start, end);
    }
    if (depth + anchored.height > LIMITS.nesting) throw new Refusal('too-deep', MESSAGES.deep, start, end);
    return anchored;
  }

  /** kubectl lets aliases make 99% of a small document, and a share that falls to 10% of a huge one. */
  private isExcessive(total: number): boolean {
    const size = Math.min(1, Math.max(0, (total - 400_000) / 3_600_000));
    return total > 1000 && this.nodes / total > 0.99 - 0.89 * size;
  }
}
