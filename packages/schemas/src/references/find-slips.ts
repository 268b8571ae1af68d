import { distance } from 'fastest-levenshtein';

/** No Kubernetes name is longer. */
const LONGEST_NAME = 253;
const SEPARATORS = /[-_./]/g;

const fold = (name: string): string => name.toLowerCase().replace(SEPARATORS, '');

/** Two words that are a keystroke or a swap apart share one of these. */
function variants(name: string): Set<string> {
  const word = fold(name);
  return new Set([word, ...Array.from(word, (_, place) => word.slice(0, place) + word.slice(place + 1))]);
}

const sorted = (word: string): string => [...word].sort().join('');

/** `api-v1` and `api-v2`, or `db-ro` and `db-rw`, differ on purpose. `shop-confg` and `shop-config` do not. */
export function isSlip(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  const [a, b] = [fold(typed), fold(meant)];
  if (a === b) return true;
  if (a.replace(/\d/g, '') === b.replace(/\d/g, '')) return false;
  const [typedWords, meantWords] = [typed.split(SEPARATORS), meant.split(SEPARATORS)];
  const changed = [
    ...typedWords.filter((word) => !meantWords.includes(word)),
    ...meantWords.filter((word) => !typedWords.includes(word)),
  ];
  const longest = Math.max(...changed.map((word) => word.length));
  const apart = distance(a, b);
  if (apart === 2) return longest >= 3 && sorted(a) === sorted(b);
  return apart === 1 && longest >= 4;
}

const KIND_WORDS =
  /-(svc|service|cm|conf|config|configmap|secrets?|sa|pvc|claim|deploy|deployment|gw|gateway|issuer|role|pdb|monitor)$/;

/** What `shop`, `shop-svc` and `shop-service` share, as do `ca` and `ca-prod`. */
export function stemOf(name: string): string {
  return name.replace(KIND_WORDS, '').replace(/-prod(uction)?$/, '');
}

/** Gives the names that a typed one may be a slip for, in time that does not grow with their number. */
export function createSlipFinder(names: Iterable<string>): (typed: string) => string[] {
  const byVariant = new Map<string, string[]>();
  for (const name of new Set(names)) {
    for (const variant of name.length > LONGEST_NAME ? [] : variants(name)) {
      const holders = byVariant.get(variant);
      if (holders) holders.push(name);
      else byVariant.set(variant, [name]);
    }
  }
  return (typed) => {
    if (typed.length > LONGEST_NAME) return [];
    const near = new Set([...variants(typed)].flatMap((variant) => byVariant.get(variant) ?? []));
    return [...near].filter((name) => isSlip(typed, name));
  };
}

/** Whether a value holds a variable or template that something fills in before the cluster sees it. */
export function isTemplated(text: string): boolean {
  return /\$[{(]|\{\{/.test(text);
}
