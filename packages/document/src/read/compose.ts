import {
  COLLECTION_STYLE,
  type DocumentEvent,
  EVENT_ID,
  type Event,
  type MappingEvent,
  type PopEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { LIMITS } from '../limits.ts';
import { skipTrivia } from '../lines.ts';
import { allocateCells, MERGE, type Name, type Node, storeNode, type Tree } from '../syntax/tree.ts';
import type { Value, ValueMap } from '../types.ts';
import { defineKey } from '../values.ts';
import { Anchors } from './anchors.ts';
import { checkKeyPlace, checkScalarDialect, refuseKey } from './check-dialect.ts';
import { mergedMaps, TypedKeys } from './fill-map.ts';
import { MESSAGES, Refusal } from './problems.ts';
import { spanOfScalar, valueOfScalar } from './read-scalar.ts';
import { keyName, type Scalar } from './resolve-scalar.ts';

type NodeEvent = Exclude<Event, DocumentEvent | PopEvent>;
type OpenNode = { -readonly [Field in keyof Node]: Node[Field] };

export interface Composed {
  readonly value: Value;
  readonly tree: Tree;
  /** Characters that aliases add. */
  readonly expansion: number;
}

/** Turns the events of one document into its value and its tree. Throws a `Refusal` where kubectl would refuse. */
export function compose(text: string, events: (Event | undefined)[], json: boolean, lastKeyWins: boolean): Composed {
  return new Composer(text, events, json, lastKeyWins).document();
}

/** Events carry no dashes, colons or closing brackets, so a cursor follows them through the text to find those. */
class Composer {
  private readonly text: string;
  private readonly events: (Event | undefined)[];
  private readonly json: boolean;
  private readonly lastKeyWins: boolean;
  private readonly anchors: Anchors;
  private readonly cells: Int32Array;
  private readonly names: Name[] = [];
  private readonly aliases = new Map<number, number>();
  private readonly typedKeys = new TypedKeys();
  /** Whether the key just read is a number or a boolean. */
  private keyIsTyped = false;
  private index = 1;
  private cursor = 0;
  private depth = 0;
  private deepest = 0;

  constructor(text: string, events: (Event | undefined)[], json: boolean, lastKeyWins: boolean) {
    this.text = text;
    this.events = events;
    this.json = json;
    this.lastKeyWins = lastKeyWins;
    this.anchors = new Anchors(text);
    this.cells = allocateCells(events.length);
  }

  document(): Composed {
    const value = this.value(this.openNode(-1, 0), undefined, false);
    const { text, cells, names, aliases } = this;
    return { value, tree: { text, cells, names, aliases, families: new Map() }, expansion: this.anchors.characters };
  }

  private openNode(parent: number, at: number): OpenNode {
    const id = this.names.length;
    return {
      id,
      shape: 'empty',
      parent,
      after: 0,
      entry: at,
      keyStart: at,
      keyEnd: at,
      mark: at,
      lead: at,
      start: at,
      end: at,
    };
  }

  private value(node: OpenNode, name: Name, inFlow: boolean): Value {
    this.names.push(name);
    const value = this.node(node, inFlow);
    if (typeof value === 'number' && !Number.isFinite(value)) {
      const message = 'JSON has no infinity or NaN, so kubectl refuses this value. If it is text, put it in quotes.';
      throw new Refusal('unsupported-value', message, node.start, node.end);
    }
    node.after = this.names.length;
    storeNode(this.cells, node);
    return value;
  }

  private node(node: OpenNode, inFlow: boolean): Value {
    const event = this.events[this.index] as NodeEvent;
    // Events take more memory than their values, so each is released once it is read.
    this.events[this.index++] = undefined;
    if (event.type === EVENT_ID.ALIAS) {
      Object.assign(node, { shape: 'alias', lead: event.anchorStart - 1, start: event.anchorStart - 1 });
      node.end = this.cursor = event.anchorEnd;
      const anchored = this.anchors.follow(node, this.depth, this.index);
      this.deepest = Math.max(this.deepest, this.depth + anchored.height);
      if (node.id >= 0 && anchored.id >= 0) this.aliases.set(node.id, anchored.id);
      return anchored.value;
    }
    if (event.anchorStart < 0) return this.content(event, node, inFlow);

    const name = this.anchors.open({ start: event.anchorStart, end: event.anchorEnd });
    const before = {
      characters: this.anchors.characters,
      nodes: this.anchors.nodes + this.index,
      deepest: this.deepest,
    };
    this.deepest = this.depth;
    const value = this.content(event, node, inFlow);
    this.anchors.close(name, {
      id: node.id,
      value,
      characters: node.end - node.start + this.anchors.characters - before.characters,
      nodes: this.anchors.nodes + this.index - before.nodes + 1,
      height: this.deepest - this.depth,
    });
    this.deepest = Math.max(this.deepest, before.deepest);
    return value;
  }

  private content(event: ScalarEvent | MappingEvent | SequenceEvent, node: OpenNode, inFlow: boolean): Value {
    const propertiesEnd = Math.max(event.anchorEnd, event.tagEnd);
    const lead = propertiesEnd < 0 ? -1 : skipTrivia(this.text, this.cursor);
    this.cursor = Math.max(this.cursor, propertiesEnd);
    const value = event.type === EVENT_ID.SCALAR ? this.scalar(event, node, inFlow) : this.collection(event, node);
    node.end = this.cursor;
    node.lead = lead < 0 ? node.start : lead;
    return value;
  }

  private scalar(event: ScalarEvent, node: OpenNode, inFlow: boolean): Scalar {
    node.start = this.cursor;
    if (event.valueStart >= 0) {
      if (!this.json) checkScalarDialect(this.text, event, inFlow);
      const span = spanOfScalar(this.text, event, skipTrivia(this.text, this.cursor));
      node.shape = span.shape;
      node.start = span.start;
      this.cursor = span.end;
    }
    const value = valueOfScalar(this.text, event);
    // YAML reads `1e999` as a string, but in JSON it overflows.
    return this.json && node.shape === 'plain' && typeof value === 'string' && /^-?\d/.test(value) ? Infinity : value;
  }

  private collection(event: MappingEvent | SequenceEvent, node: OpenNode): Value {
    if (++this.depth > LIMITS.nesting) throw new Refusal('too-deep', MESSAGES.deep, event.start, event.start + 1);
    this.deepest = Math.max(this.deepest, this.depth);
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const list = event.type === EVENT_ID.SEQUENCE;
    // The map in `[a: 1]` has no braces.
    const bracketed = flow && this.text[event.start] === (list ? '[' : '{');
    node.shape = flow ? (list ? 'flow-list' : 'flow-map') : list ? 'list' : 'map';
    node.start = event.start;
    this.cursor = event.start + (bracketed ? 1 : 0);
    const value = list ? this.list(node, flow) : this.map(node, flow);
    if (bracketed) this.cursor = this.nextEntry() + 1;
    this.index++;
    this.depth--;
    return value;
  }

  private hasEntry(): boolean {
    return this.events[this.index]?.type !== EVENT_ID.POP;
  }

  private nextEntry(): number {
    const at = skipTrivia(this.text, this.cursor);
    return this.text[at] === ',' ? skipTrivia(this.text, at + 1) : at;
  }

  private list(list: OpenNode, flow: boolean): Value[] {
    const items: Value[] = [];
    while (this.hasEntry()) {
      const item = this.openNode(list.id, this.nextEntry());
      this.cursor = item.mark = item.entry + (flow ? 0 : 1);
      items.push(this.value(item, undefined, flow));
    }
    return items;
  }

  private map(owner: OpenNode, flow: boolean): ValueMap {
    const map: Record<string, Value> = {};
    /** The keys written in this map. Needed only after a merge, whose keys may be overridden. */
    let written: Set<string> | undefined;
    while (this.hasEntry()) {
      const entry = this.openNode(owner.id, this.nextEntry());
      const name = this.key(entry, flow);
      if (!this.json) checkKeyPlace(this.text, entry, owner);
      if (name === MERGE) {
        written ??= new Set(Object.keys(map));
        this.merge(map, this.value(entry, name, flow), entry);
        continue;
      }
      if (!this.lastKeyWins && (written ? written.has(name) : Object.hasOwn(map, name))) {
        const message = `The key ${JSON.stringify(name.slice(0, 80))} is repeated in this map, and kubectl would keep only the last. Remove or rename one.`;
        throw new Refusal('duplicate-key', message, entry.keyStart, entry.keyEnd);
      }
      if ((written || this.keyIsTyped) && !this.lastKeyWins) this.typedKeys.note(map, name, this.keyIsTyped, entry);
      written?.add(name);
      defineKey(map, name, this.value(entry, name, flow));
    }
    return map;
  }

  /** As in kubectl, a merge overrides the keys above it. */
  private merge(map: Record<string, Value>, source: Value, entry: Node): void {
    for (const part of mergedMaps(source, entry)) {
      for (const [name, value] of Object.entries(part)) {
        this.typedKeys.note(map, name, this.typedKeys.has(part, name), entry);
        defineKey(map, name, value);
      }
    }
  }

  private key(entry: OpenNode, flow: boolean): string | typeof MERGE {
    const { text } = this;
    const explicit = text[entry.entry] === '?' && /\s/.test(text[entry.entry + 1] ?? '');
    this.cursor = entry.entry + (explicit ? 1 : 0);
    const node = this.openNode(-1, this.cursor);
    node.id = -1;
    const key = this.node(node, flow);
    if (typeof key === 'object') throw refuseKey(text, node);
    const colon = skipTrivia(text, this.cursor);
    if (text[colon] === ':') this.cursor = colon + 1;
    entry.keyStart = node.start;
    entry.keyEnd = node.end;
    entry.mark = this.cursor;
    this.keyIsTyped = typeof key !== 'string';
    const name = typeof key === 'string' ? key : keyName(key, text.slice(node.start, node.end));
    if (name === undefined) throw refuseKey(text, node);
    return name === '<<' && node.shape === 'plain' ? MERGE : name;
  }
}
