import { equal, toJson, type ValueMap, valueAt } from '@formwork/document';
import type { Pack } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { replacePaths } from '../fields/replace-paths.ts';

const MASK = '••••••';
const EMPTY = '(empty)';

/** Masks an object's Secret values alike, so that the result tells nothing of them. */
export function withoutSecretValues(object: ValueMap, packs: readonly Pack[]): ValueMap {
  return replacePaths(
    object,
    secretPaths(object, packs).map((path) => [path, MASK]),
  );
}

/**
 * Masks an object's Secret values for a person to read. An empty one says so, and one that differs from its
 * counterpart in `other` gets the label, so that a diff shows it.
 */
export function maskSecrets(object: ValueMap, packs: readonly Pack[], other?: ValueMap, label?: string): ValueMap {
  return replacePaths(
    object,
    secretPaths(object, packs).map((path) => {
      const [value, counterpart] = [valueAt(object, path), valueAt(other, path)];
      if (value === '') return [path, EMPTY];
      return [path, counterpart === undefined || equal(counterpart, value) ? MASK : `${MASK} (${label})`];
    }),
  );
}

export type Scrub = (message: string) => string;

/** Makes a function that takes the objects' Secret values out of a message, in any spelling that a server may echo. */
export function scrubberFor(objects: readonly (ValueMap | undefined)[], packs: readonly Pack[]): Scrub {
  const values = objects.flatMap((object = {}) =>
    secretPaths(object, packs).map((path) => valueAt(object, path) ?? ''),
  );
  if (values.length === 0) return (message) => message;
  return (message) => {
    const spellings = new Set(values.flatMap((value) => spell(typeof value === 'string' ? value : toJson(value))));
    // An echoed body may be cut short or escaped once more, so it goes as a whole.
    const withoutBodies = message.replace(/(?:\{\s*\\*"|map\[|\[\]byte\{)(?:.*[}\]](?="?(?::|$))|.*)/s, MASK);
    return [...spellings].sort((a, b) => b.length - a.length).reduce(hide, withoutBodies);
  };
}

function spell(value: string): string[] {
  const texts = [value, Buffer.from(value, 'base64').toString()].filter((text) => !text.includes('\uFFFD'));
  return [value, Buffer.from(value).toString('base64'), ...texts]
    .flatMap((text) => [
      text,
      JSON.stringify(text).slice(1, -1),
      ...text.split(/\r?\n/).filter((line) => line.length >= 8),
    ])
    .map((text) => text.trim())
    .filter(Boolean);
}

/** A very short value is hidden only where it stands alone, or it would take letters out of every word. */
function hide(message: string, secret: string): string {
  if (secret.length >= 4) return message.replaceAll(secret, MASK);
  const isWord = (character: string | undefined): boolean => /\w/.test(character ?? '');
  return message.replaceAll(secret, (match, at: number) =>
    isWord(message[at - 1]) || isWord(message[at + match.length]) ? match : MASK,
  );
}
