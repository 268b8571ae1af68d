import { isList, isMap, type Path, startsWith, type Value, valueAt } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import { fieldsOf } from '../plan/choices.ts';
import { ANY_ITEM, ANY_KEY } from '../schema-docs/walk-fields.ts';

interface Resolved {
  readonly path: Path;
  /** How many of its segments are not written yet. */
  readonly missing: number;
  /** Whether it enters a branch that conflicts with one that is set. */
  readonly clashes: boolean;
  /** Whether it stops short at a map, where the user must first name an entry. */
  readonly needsKey?: boolean;
}

function clashesIn(field: Field | undefined, value: Value | undefined, name: string): boolean {
  return (field?.choices ?? []).some((choice) => {
    const own = choice.options.filter(({ fields }) => fields.includes(name)).flatMap(({ fields }) => fields);
    const named = choice.discriminator === undefined ? undefined : valueAt(value, [choice.discriminator]);
    if (own.length > 0 && named !== undefined)
      return !choice.options.some((option) => option.value === named && option.fields.includes(name));
    return (
      own.length > 0 && fieldsOf(choice).some((other) => !own.includes(other) && valueAt(value, [other]) !== undefined)
    );
  });
}

/** `.rules[1].name` and `/rules/1/name` mean that very item. */
export function withTypedIndexes(path: Path, typed: string): Path {
  const indexes = [...typed.trim().matchAll(/\[(\d*)\]|[./](\d+)(?=[./]|$)/g)].map((match) => match[1] || match[2]);
  return path.map((segment) => {
    const index = typeof segment === 'number' ? indexes.shift() : undefined;
    return index === undefined ? segment : Number(index);
  });
}

/** How many list items hold both paths. */
export function sharedItems(path: Path, other: Path): number {
  return path.filter((segment, depth) => typeof segment === 'number' && startsWith(other, path.slice(0, depth + 1)))
    .length;
}

/**
 * Turns a schema's path into a document's. Of a list or map it takes the entry that holds the focus, else the one that
 * has most of the rest, else a new one.
 */
export function resolvePath(
  field: Field | undefined,
  value: Value | undefined,
  wanted: Path,
  focus: Path = [],
): Resolved {
  const [segment, ...rest] = wanted;
  if (segment === undefined) return { path: [], missing: 0, clashes: false };
  const through = (step: string | number): Resolved => {
    const child = valueAt(value, [step]);
    const below = resolvePath(field?.child(step), child, rest, step === focus[0] ? focus.slice(1) : []);
    return {
      ...below,
      path: [step, ...below.path],
      missing: below.missing + Number(child === undefined),
      clashes: below.clashes || (child === undefined && clashesIn(field, value, String(step))),
    };
  };
  if (typeof segment === 'number' && segment !== ANY_ITEM)
    return through(Math.min(segment, isList(value) ? value.length : 0));
  if (segment !== ANY_ITEM && segment !== ANY_KEY) return through(segment);
  const steps: (string | number)[] = isList(value) ? [...value.keys()] : Object.keys(isMap(value) ? value : {});
  const focused = steps
    .filter((step) => step === focus[0])
    .map(through)
    .find(({ clashes }) => !clashes);
  if (focused) return focused;
  const existing = steps
    .slice(0, 100)
    .map(through)
    .filter(({ clashes }) => !clashes);
  const [nearest] = existing.sort((a, b) => a.missing - b.missing);
  if (nearest) return nearest;
  if (segment === ANY_ITEM) return through(steps.length);
  return { path: [], missing: wanted.length, clashes: false, needsKey: true };
}
