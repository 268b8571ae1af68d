import { equal, type Path, toJson, type ValueMap, valueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import { secretPaths } from '@formwork/schemas/fields';
import { replacePaths } from '../fields/replace-paths.ts';

const MASK = '••••••';

export function secretsOf(object: ValueMap | undefined): Path[] {
  return object ? secretPaths(object, packs) : [];
}

/** Masks an object's Secret values. One that differs from its counterpart in `other` gets the label, so a diff shows it. */
export function maskSecrets(object: ValueMap, other?: ValueMap, label?: string): ValueMap {
  return replacePaths(
    object,
    secretsOf(object).map((path) => {
      const counterpart = valueAt(other, path);
      const differs = counterpart !== undefined && !equal(counterpart, valueAt(object, path));
      return [path, differs ? `${MASK} (${label})` : MASK];
    }),
  );
}

export type Scrub = (message: string) => string;

/** Makes a function that takes the objects' Secret values out of a message, in any spelling that a server may echo. */
export function scrubberFor(objects: readonly (ValueMap | undefined)[]): Scrub {
  const values = objects.flatMap((object) => secretsOf(object).map((path) => valueAt(object, path) ?? ''));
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
