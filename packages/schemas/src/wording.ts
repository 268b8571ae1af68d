import { formatPath, isList, isMap, type Path, toJson, type Value } from '@formwork/document';
import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 12;
const LONGEST_SENTENCE = 180;

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** What a message calls a field: its own name, with any indexes that follow it. */
export function nameOf(path: Path): string {
  const start = path.findLastIndex((segment) => typeof segment === 'string');
  return path.length === 0 ? 'The object' : shorten(formatPath(path.slice(start)).replace(/^\[(".*")\]/, '$1'));
}

export function quote(value: Value): string {
  return shorten(toJson(value));
}

export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  const shown =
    words.length > LONGEST_LIST
      ? [...words.slice(0, LONGEST_LIST - 1), `${words.length - LONGEST_LIST + 1} more`]
      : words;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** Such as "a, b and 3 more", for a summary that has little room. */
export function someOf(words: readonly string[], shown = 2): string {
  const first = words.slice(0, shown).join(', ');
  return words.length > shown ? `${first} and ${words.length - shown} more` : first;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A very short first sentence, such as "Required.", is joined with the next. */
export function firstSentence(text: string): string;
export function firstSentence(text: string | undefined): string | undefined;
export function firstSentence(text: string | undefined): string | undefined {
  const end = /(?<=[\s\S]{16})(?:(?<=(?<!\b(?:e\.g|i\.e|etc|vs))[.!?])\s+(?=[^a-z])|\n\s*\n|;?\s+More info)/;
  // Far enough to hold a sentence with its line breaks and indents, and no further, since a description has no limit.
  const start = text?.trim().slice(0, 4 * LONGEST_SENTENCE);
  const sentence = start?.split(end, 1)[0]?.replace(/\s+/g, ' ');
  if (sentence === undefined || sentence.length <= LONGEST_SENTENCE) return sentence;
  return `${sentence.slice(0, LONGEST_SENTENCE).replace(/ \S*$/, '')}…`;
}

/** Such as "1 file" or "2 files". */
export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function regularPlural(name: string): string {
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(ch|sh|s|x|z)$/.test(name) ? `${name}es` : `${name}s`;
}

export function describeType(value: Value): string {
  if (value === null) return 'null';
  if (isList(value)) return 'a list';
  if (isMap(value)) return 'a map';
  return typeof value === 'bigint' ? 'a number' : `a ${typeof value}`;
}

/** The one candidate that the word is most likely a slip for. A tie gives none. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  const fold = (text: string): string => text.toLowerCase().replace(/[-_\s]/g, '');
  const typed = fold(word);
  let best: string | undefined;
  let least = typed.length < 3 ? 0.5 : Math.min(3, Math.floor((typed.length + 2) / 3)) + 0.5;
  for (const candidate of candidates) {
    const apart = distance(typed, fold(candidate));
    if (apart <= least) best = apart < least ? candidate : undefined;
    least = Math.min(least, apart);
  }
  return best;
}
