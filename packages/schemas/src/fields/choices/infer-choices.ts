import { memoize } from '../../memoize.ts';
import type { Choice } from '../../model/hint.ts';
import type { Schema } from '../../model/schema.ts';
import { findDiscriminated } from './find-discriminated.ts';
import { findExclusive } from './find-exclusive.ts';
import { questionSchema } from './question-schema.ts';

/** Every pair of fields is tried, so beyond this many the form goes without pickers. */
const MAX_FIELDS = 64;

const inferOnce = memoize(infer);

function infer(schema: Schema): Choice[] {
  const questioned = questionSchema(schema);
  if (questioned.mentioned.length > MAX_FIELDS) return [];
  const choices: Choice[] = [];
  const taken = new Set<string>();
  const untaken = (): string[] => questioned.free.filter((field) => !taken.has(field));
  for (const field of questioned.mentioned) {
    const choice = taken.has(field) ? undefined : findDiscriminated(questioned, field, untaken());
    if (!choice) continue;
    choices.push(choice);
    for (const name of [field, ...choice.options.flatMap(({ fields }) => fields)]) taken.add(name);
  }
  return [...choices, ...findExclusive(questioned, untaken())];
}

/**
 * The choices that an object's `oneOf` and CEL rules imply. No idiom is recognised by its spelling: the constraints are
 * asked whether they refuse two fields together, or a field beside a discriminator's value. No field is in two choices.
 */
export function inferChoices(schema: Schema): readonly Choice[] {
  return schema.properties ? inferOnce(schema) : [];
}
