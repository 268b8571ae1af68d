import { isList, isMap, type Path, type Value, valueAt } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import { fieldsOf } from '../plan/choices.ts';
import { ANY_ITEM, ANY_KEY } from '../reference/walk-fields.ts';

const NEW_KEY = 'new-key';

interface Resolved {
  readonly path: Path;
  /** How many of its segments are not written yet. */
  readonly missing: number;
  /** Whether it leads into a branch that another branch, already there, excludes. */
  readonly clashes: boolean;
}

function clashesIn(field: Field | undefined, value: Value | undefined, name: string): boolean {
  return (field?.choices ?? []).some((choice) => {
    const own = choice.options.filter(({ fields }) => fields.includes(name)).flatMap(({ fields }) => fields);
    return (
      own.length > 0 && fieldsOf(choice).some((other) => !own.includes(other) && valueAt(value, [other]) !== undefined)
    );
  });
}

/** Turns a schema's path into a document's. Of a list or map it takes the entry that has most of the rest, or a new one. */
export function resolvePath(field: Field | undefined, value: Value | undefined, wanted: Path): Resolved {
  const [segment, ...rest] = wanted;
  if (segment === undefined) return { path: [], missing: 0, clashes: false };
  const through = (step: string | number): Resolved => {
    const child = valueAt(value, [step]);
    const below = resolvePath(field?.child(step), child, rest);
    return {
      path: [step, ...below.path],
      missing: below.missing + Number(child === undefined),
      clashes: below.clashes || (child === undefined && clashesIn(field, value, String(step))),
    };
  };
  if (segment !== ANY_ITEM && segment !== ANY_KEY) return through(segment);
  const steps: (string | number)[] = isList(value) ? [...value.keys()] : Object.keys(isMap(value) ? value : {});
  const existing = steps
    .slice(0, 100)
    .map(through)
    .filter(({ clashes }) => !clashes);
  return existing.sort((a, b) => a.missing - b.missing)[0] ?? through(segment === ANY_ITEM ? steps.length : NEW_KEY);
}
