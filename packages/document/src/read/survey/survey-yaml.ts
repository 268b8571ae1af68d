import { lineEnd } from '../../lines.ts';
import {
  afterBlockScalar,
  afterName,
  afterPlain,
  afterQuoted,
  HASH,
  isBlankAt,
  LINE_FEED,
  SPACE,
} from './skip-token.ts';
import { SurveyCounts } from './survey-counts.ts';

/** For a document that can be read, none of these is higher than what reading it would find. */
export interface Survey {
  readonly depth: number;
  readonly nodes: number;
  readonly expansion: number;
  /** The length of `items`, where the document is a `List`. */
  readonly items: number | undefined;
}

/**
 * Counts what the limits bound in one pass that builds nothing, so that a huge document is refused long before the
 * parser would reach the fault. Throws a `Refusal` past a limit, and leaves every other fault to the parser.
 */
export function surveyYaml(text: string): Survey {
  return new Surveyor(text.slice(0, /^\.\.\.(?!\S)/m.exec(text)?.index)).run();
}

class Surveyor {
  private readonly text: string;
  private readonly counts = new SurveyCounts();
  private line = 0;
  /** Where the token before this one ended. */
  private end = 0;
  /** Where the node began that a colon would make a key. */
  private key = -1;
  private brackets = 0;
  private awaitsEntry = false;
  private rootKey = '';
  private items = 0;
  private isList = false;

  constructor(text: string) {
    this.text = text;
  }

  run(): Survey {
    const { text, counts } = this;
    for (let at = this.nextToken(); at < text.length; at = this.nextToken()) {
      if (this.line >= this.end && this.brackets === 0) this.leaveBlocks(at);
      this.end = this.token(text[at] as string, at);
    }
    while (counts.depth > 0) this.close(this.end);
    const { nodes, expansion } = counts;
    return { depth: counts.level.deepest, nodes, expansion, items: this.isList ? this.items : undefined };
  }

  private nextToken(): number {
    const { text } = this;
    let at = this.end;
    for (; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === LINE_FEED) this.line = at + 1;
      else if (char === HASH) at = lineEnd(text, at) - 1;
      else if (char > SPACE) break;
    }
    return at;
  }

  private leaveBlocks(at: number): void {
    const { counts, text } = this;
    const column = at - this.line;
    this.key = -1;
    while (counts.level.indent > column) this.close(this.end);
    // A list may stand at the column of the map that holds it.
    const isItem = text[at] === '-' && isBlankAt(text, at + 1);
    if (counts.level.shape === 'list' && counts.level.indent === column && !isItem) this.close(this.end);
  }

  private close(end: number): void {
    const { depth, level } = this.counts;
    if (depth === 2 && this.rootKey === 'items' && level.shape.endsWith('list')) this.items = level.entries;
    this.counts.close(end);
  }

  /** Returns the end of the token. */
  private token(char: string, at: number): number {
    const { text, counts } = this;
    const inFlow = this.brackets > 0;
    if (inFlow && (char === ',' || char === ']' || char === '}')) return this.endFlowEntry(char, at);
    if (this.awaitsEntry) {
      this.awaitsEntry = false;
      counts.enter(at);
    }
    if (char === ':' && (inFlow || isBlankAt(text, at + 1))) return this.colon(at);
    if ((char === '-' || char === '?') && !inFlow && isBlankAt(text, at + 1)) {
      this.openBlock(char === '-' ? 'list' : 'map', at);
      if (char === '-') counts.enter(at);
      return at + 1;
    }
    if (this.key < 0) this.key = at;
    if (char === '[' || char === '{') {
      counts.open(char === '[' ? 'flow-list' : 'flow-map', at, counts.level.indent);
      this.brackets++;
      this.awaitsEntry = true;
      this.key = -1;
      return at + 1;
    }
    if (char !== '&' && char !== '*' && char !== '!') return this.scalar(char, at, inFlow);
    const end = afterName(text, at);
    if (char === '&') counts.anchor(text.slice(at + 1, end));
    if (char === '*') counts.alias(text.slice(at + 1, end), at, end);
    return end;
  }

  private scalar(char: string, at: number, inFlow: boolean): number {
    const { text, counts } = this;
    const { indent } = counts.level;
    let end: number;
    if (char === '"' || char === "'") end = afterQuoted(text, at);
    else if ((char === '|' || char === '>') && !inFlow) end = afterBlockScalar(text, at, indent);
    else end = afterPlain(text, at, indent, inFlow);
    let next = end;
    while (text[next] === ' ' || text[next] === '\t') next++;
    const isKey = text[next] === ':';
    // An anchor on the line above a key belongs to the key's map.
    if (!isKey || this.key < at) counts.scalar(end - at);
    if (counts.depth > 1) return end;
    if (isKey) this.rootKey = unquote(text.slice(at, end));
    else if (this.rootKey === 'kind') this.isList = unquote(text.slice(at, end)).endsWith('List');
    return end;
  }

  private colon(at: number): number {
    const { counts } = this;
    const start = this.key < 0 ? at : this.key;
    if (this.brackets === 0) {
      this.openBlock('map', start);
      counts.enter(start);
    } else if (counts.level.shape === 'flow-list') {
      counts.open('flow-pair', start, counts.level.indent);
      counts.enter(start);
    }
    this.key = -1;
    return at + 1;
  }

  private openBlock(shape: 'map' | 'list', start: number): void {
    const { level } = this.counts;
    const column = start - this.line;
    const isNew = column > level.indent || (shape === 'list' && level.shape === 'map');
    if (isNew) this.counts.open(shape, start, column);
  }

  private endFlowEntry(char: string, at: number): number {
    if (this.counts.level.shape === 'flow-pair') this.close(this.end);
    this.awaitsEntry = char === ',';
    this.key = -1;
    if (char !== ',') {
      this.close(at + 1);
      this.brackets--;
    }
    return at + 1;
  }
}

function unquote(text: string): string {
  return text[0] === '"' || text[0] === "'" ? text.slice(1, -1) : text;
}
