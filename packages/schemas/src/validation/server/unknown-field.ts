import type { Path, ValueMap } from '@formwork/document';
import type { QuickFix } from '../../model/finding.ts';
import type { Schema } from '../../model/schema.ts';
import { closest, listWords, nameOf, quote } from '../../wording.ts';
import { type Check, isFull, refuse, removal } from './check.ts';

interface Surroundings {
  /** The map that holds the unknown field, and its schema. */
  readonly map: ValueMap;
  readonly schema: Schema;
  readonly parent: Schema | undefined;
  /** Fields that are allowed though the schema does not list them. */
  readonly more: readonly string[];
}

const FEW_FIELDS = 6;

const declares = (schema: Schema | undefined, key: string): boolean => Object.hasOwn(schema?.properties ?? {}, key);

export function renaming(path: Path, key: string): QuickFix {
  return { title: `Rename to ${key}`, edits: [{ op: 'rename', path, key }] };
}

/** Tells a misspelt field from a wrongly indented one, and from one that has no place at all. */
export function refuseUnknownField(check: Check, path: Path, { map, schema, parent, more }: Surroundings): void {
  if (isFull(check)) return;
  const key = String(path.at(-1));
  const properties = schema.properties ?? {};
  const known = [...new Set([...more, ...Object.keys(properties)])];
  const say = (advice: string, quickFix?: QuickFix): void =>
    refuse(check, 'unknown-field', path, `Unknown field ${quote(key)}. ${advice}`, quickFix);

  // What follows the colon was meant as the value, which may be a password.
  const glued = map[key] === null ? /^([\w.-]+):\S/.exec(key)?.[1] : undefined;
  if (glued) {
    refuse(check, 'unknown-field', path, `Put a space after "${glued}:", or its value is read as part of the name.`);
    return;
  }
  const meant = closest(key, known);
  if (meant && !Object.hasOwn(map, meant)) {
    say(`Did you mean ${quote(meant)}?`, renaming(path, meant));
    return;
  }
  const homes = known.filter((name) => declares(properties[name], key));
  if (homes.length === 1) say(`It belongs one level down, under ${homes[0]}.`);
  else if (declares(parent, key)) say(`It belongs one level up, outside ${nameOf(path.slice(0, -1))}.`);
  else {
    const few = known.length > 0 && known.length <= FEW_FIELDS;
    say(few ? `Remove it, or use ${listWords(known, 'or')}.` : 'Remove it.', removal(path, `Remove ${nameOf(path)}`));
  }
}
