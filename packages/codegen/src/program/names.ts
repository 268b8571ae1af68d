import { capitalize } from '@formwork/schemas';
import type { Name } from './model.ts';

/** An acronym keeps its plural, so that `clusterIPs` is two words. */
const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z\d]+/g;
/** Longer names would make formatters wrap the lines that declare them. */
const MOST_LETTERS = 36;

export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

export const camelCase = (name: Name): string => name.map((word, i) => (i > 0 ? capitalize(word) : word)).join('');
export const snakeCase = (name: Name): string => name.join('_');

/** Gives names that differ from each other and from the reserved ones, in camel case and snake case alike. */
export function createNamer(reserved: readonly string[]): (owner: string, what: string, qualifier?: string) => Name {
  const taken = new Set(reserved.map((name) => wordsOf(name).join('')));
  const lastNumbers = new Map<string, number>();
  return (owner, what, qualifier = '') => {
    const plain = join(wordsOf(owner), wordsOf(what));
    let name = taken.has(plain.join('')) ? join(wordsOf(`${qualifier} ${owner}`), wordsOf(what)) : plain;
    while (taken.has(name.join(''))) {
      const number = (lastNumbers.get(plain.join('')) ?? 1) + 1;
      lastNumbers.set(plain.join(''), number);
      name = [...plain, String(number)];
    }
    taken.add(name.join(''));
    return name;
  };
}

/** The Service `web-service` is `webService`, not `webServiceService`. */
function join(owner: Name, what: Name): Name {
  const repeats = owner.length > what.length && what.every((word, i) => owner.at(i - what.length) === word);
  const words = repeats ? [...owner] : [...owner, ...what];
  while (words.length > 2 && words.join('').length > MOST_LETTERS) words.splice(Math.floor(words.length / 2), 1);
  const short = words.map((word) => word.slice(0, MOST_LETTERS / 2));
  if (short.length === 0) return ['the', 'object'];
  return short.length < 2 || /^\d/.test(short[0] ?? '') ? ['the', ...short] : short;
}
