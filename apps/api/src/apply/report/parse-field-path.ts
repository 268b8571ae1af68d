import { isList, isMap, type Path, type Value, valueAt } from '@formwork/document';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const BRACKET = new RegExp(String.raw`^\[((?:${QUOTED}|[^\]"])*)\]`);
const SELECTOR = new RegExp(`(?:^|,)([^=,"]*)=(${QUOTED}|[^,]*)`, 'g');

/**
 * Reads a field as the API server prints it: `spec.tags.a.b/c`, `data[a.b]`, `.ports[port=80,protocol="TCP"].name`.
 * Nothing marks a dot inside a key, so the object's own keys decide. Past them, every dot divides.
 */
export function parseFieldPath(text: string, object: Value | undefined): Path {
  return parseFrom(/^[.[]/.test(text) ? text : `.${text}`, object).path;
}

interface Reading {
  readonly path: Path;
  /** How many characters were matched against keys that exist. */
  readonly matched: number;
}

function parseFrom(text: string, value: Value | undefined): Reading {
  const readings = existingSteps(text, value).map(([segment, length]) => {
    const rest = parseFrom(text.slice(length), valueAt(value, [segment]));
    return { path: [segment, ...rest.path], matched: length + rest.matched };
  });
  const [best] = readings.sort((a, b) => b.matched - a.matched);
  if (best) return best;
  // An item that the list lacks has no index to give.
  const known = text.split(/\[[^\]]*=/)[0] ?? '';
  const path = [...known.matchAll(/\[([^\]]+)\]|([^.[\]]+)/g)].map(([, inside, name]) =>
    inside && /^\d+$/.test(inside) ? Number(inside) : (inside ?? name ?? ''),
  );
  return { path, matched: 0 };
}

/** The keys or indexes of the value that the text may start with, and how much of the text each takes. */
function existingSteps(text: string, value: Value | undefined): [string | number, number][] {
  if (isMap(value)) {
    const ends = [...text.matchAll(text.startsWith('[') ? /\](?=[.[]|$)/g : /(?!^)(?=[.[]|$)/g)];
    return ends
      .map((end): [string, number] => [text.slice(1, end.index), end.index + end[0].length])
      .filter(([key]) => Object.hasOwn(value, key));
  }
  const [bracket, inside] = BRACKET.exec(text) ?? [];
  if (!isList(value) || !bracket || inside === undefined) return [];
  const index = /^\d+$/.test(inside) ? Number(inside) : selectItem(value, inside);
  return index >= 0 && index < value.length ? [[index, bracket.length]] : [];
}

/** A key that the item lacks is one that the server defaulted, such as a port's protocol. */
function selectItem(list: readonly Value[], selector: string): number {
  const pairs = [...selector.matchAll(SELECTOR)];
  const compare = (item: Value): (boolean | undefined)[] =>
    pairs.map(([, key, printed]) => {
      const actual = key ? valueAt(item, [key]) : item;
      if (actual === undefined) return undefined;
      return printed === (typeof actual === 'string' ? JSON.stringify(actual) : String(actual));
    });
  return list.map(compare).findIndex((matches) => matches.includes(true) && !matches.includes(false));
}
