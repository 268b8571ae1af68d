// Text that does not parse has no paths, so these functions go by lines and their indentation.
import type { Range, ValueMap } from '@formwork/document';
import type { IsSafe } from './safe-fields.ts';

const TOP_KEY = /^["']?(\w+)["']?[ \t]*:?[ \t]*["']?([\w./-]*)/gm;
const FLOW_KEY = /[{,\n]\s{0,80}["']?(\w+)["']?[ \t]*:[ \t]*["']?([\w./-]*)/g;
const ANY_KIND = /\bkind["']?[ \t]*:[ \t]*["']?(\w+)/gi;

/** Every kind that the text names, at any depth. */
export function kindsNamedIn(text: string): string[] {
  return Array.from(text.matchAll(ANY_KIND), ([, kind = '']) => kind);
}

/** The top-level keys, each with the first word of its value. In flow style every key counts. */
export function outlineOf(text: string): ValueMap {
  const keys = [...text.matchAll(/^\s*\{[^{]/.test(text) ? FLOW_KEY : TOP_KEY)];
  const outline = Object.fromEntries(keys.reverse().map(([, key, word = '']) => [key, word]));
  const isIndentedAway = outline.kind === undefined && outline.apiVersion !== undefined;
  return isIndentedAway ? { ...outline, kind: kindsNamedIn(text)[0] ?? '' } : outline;
}

const LEAD = /^\s*(?:- +)*/;
const KEY = /^["']?([\w./$-]{1,253})["']?:(?:\s+|$)/;
/** What opens or closes a value, and holds none. */
const STRUCTURE = /^(?:---$|[\][{},]*\s*(?:&\S+\s*)?(?:#.*)?$)/;
const BLOCK_SCALAR = /^[|>][+\d-]{0,2}$/;
const QUOTED = /^(?:"[^"]*"|'[^']*'),?(?:\s+#.*)?$/;

/** Whether no other entry can hide in the rest of a line. */
function isSingleValue(rest: string): boolean {
  return QUOTED.test(rest) || !/^["'[]|^\{(?!\{)|:\s/.test(rest.split(' #', 1)[0] ?? '');
}

/** In a Secret or a kubeconfig: all but the keys, the comments and the values that are safe. */
export function unsafeLines(text: string, isSafe: IsSafe): Range[] {
  const ranges: Range[] = [];
  const open: { key: string; indent: number; holds: 'entries' | 'safe text' | 'text' }[] = [];
  for (const { 0: whole, index } of text.matchAll(/^.+/gm)) {
    const line = whole.trimEnd();
    const withhold = (from: number): unknown =>
      from < line.length && ranges.push({ start: index + from, end: index + line.length });
    const margin = line.length - line.trimStart().length;
    const parent = open.findLast(({ indent }) => indent < margin);
    if (parent && parent.holds !== 'entries') {
      if (parent.holds === 'text') withhold(margin);
      continue;
    }
    const indent = LEAD.exec(line)?.[0].length ?? 0;
    const [written = '', key] = KEY.exec(line.slice(indent)) ?? [];
    const rest = line.slice(indent + written.length);
    const above = open.filter((entry) => entry.indent < indent);
    const isListItem = indent > margin;
    const safe = (key !== undefined || isListItem) && isSafe([...above.map((entry) => entry.key), key ?? 0]);
    const [isStructure, isBlock] = [STRUCTURE.test(rest), BLOCK_SCALAR.test(rest)];
    if (!isStructure && !isBlock && !(safe && isSingleValue(rest))) withhold(indent + written.length);
    // A line with no key may be a slip in the middle of a value, so it closes nothing.
    if (key === undefined) continue;
    const holds = isStructure ? 'entries' : safe && isBlock ? 'safe text' : 'text';
    open.splice(0, open.length, ...above, { key, indent, holds });
  }
  return ranges;
}

const KEY_WITH_TEXT = /(?<![\w-])([\w-]{1,40})["']?[ \t]*:[ \t]*(?!(?:true|false)\b)[^\s#{[]/g;

/** The keys that have a value on their own line, other than a boolean or a collection. */
export function keysWithTextIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(KEY_WITH_TEXT), ([, key = '']) => key))];
}

/** Each name that `linesUnder` gets becomes a branch of one regular expression. */
export const MOST_NAMES = 50;
const OUTER_KEY = /^\s*(- )?["']?(apiVersion|kind|metadata|spec|type|immutable)["']?:/;
const WHOLE_ENTRY = /^\s*(- )?["']?[\w./-]+["']?:( (?!.*: ).*)?$/;
/** A new item, or a key that opens a block. */
const OPENS_BLOCK = /^ *(- [\w./-]+:|[\w./-]+:$)/;

interface Block {
  readonly name: string;
  readonly indent: number;
  entryIndent?: number;
}

/** Of a line that is indented no further than the block's own key. */
function endsBlock({ name, indent }: Block, line: string): boolean {
  // Under a top-level field or a Secret's data, a line that lost its indent is more likely a value than a new field.
  if (indent === 0) return OUTER_KEY.test(line);
  return /data$/i.test(name) ? OUTER_KEY.test(line) || OPENS_BLOCK.test(line) : WHOLE_ENTRY.test(line);
}

/** In any other object: all that stands after or under one of these field names. */
export function linesUnder(text: string, names: readonly string[]): Range[] {
  if (names.length === 0) return [];
  const opening = new RegExp(`(?<![\\w-])(${names.join('|')})["']?(:\\s*|\\s+|$)`, 'i');
  const ranges: Range[] = [];
  let block: Block | undefined;
  for (const { 0: line, index } of text.matchAll(/^.*\S/gm)) {
    const indent = line.search(/\S/);
    if (block && indent <= block.indent && endsBlock(block, line)) block = undefined;
    if (block) block.entryIndent ??= indent;
    // A key stays only at the block's first level; deeper, it may be a line of a value.
    const lead = (!block ? opening : indent === block.entryIndent ? /^\s*([\w.-]{1,40}:(\s+|$))?/ : /^\s*/).exec(line);
    if (!lead) continue;
    block ??= { name: lead[1] ?? '', indent };
    const start = lead.index + lead[0].length;
    if (start < line.length) ranges.push({ start: index + start, end: index + line.length });
  }
  return ranges;
}

/** Keys that say where a value is or how it is used, and are never the value. */
const DESCRIBING_KEY = /^(name|namespace|key|path|type|alias|profile|behavior)$/;

function sectionsIn(text: string, names: readonly string[]): Range[] {
  const sections: { start: number; end: number; indent: number }[] = [];
  for (const { 1: margin = '', 2: key = '', index } of text.matchAll(/^([ \t]*)["']?([\w-]+)["']?:/gm)) {
    const last = sections.at(-1);
    if (last?.end === text.length) {
      if (margin.length > last.indent) continue;
      last.end = index;
    }
    if (names.includes(key)) sections.push({ start: index, end: text.length, indent: margin.length });
  }
  return sections;
}

/** In the sections that hold marked fields, a value may have been written a level too high, as in `literal: VALUE`. */
export function valuesInSections(text: string, names: readonly string[]): Range[] {
  return sectionsIn(text, names).flatMap(({ start, end }) => {
    const section = text.slice(start, end);
    const keys = keysWithTextIn(section).filter((key) => !DESCRIBING_KEY.test(key));
    return shifted(linesUnder(section, keys.length > MOST_NAMES ? names : keys), start);
  });
}

export function shifted(ranges: readonly Range[], offset: number): Range[] {
  return ranges.map(({ start, end }) => ({ start: offset + start, end: offset + end }));
}
