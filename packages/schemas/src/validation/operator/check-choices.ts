import { isList, isMap, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { fieldAt, type HintedValue, rootField } from '../../fields/index.ts';
import type { Finding } from '../../model/finding.ts';
import type { Choice } from '../../model/hint.ts';
import type { Schema } from '../../model/schema.ts';
import { listWords, nameOf } from '../../wording.ts';

interface Schemas {
  readonly inForce: Schema;
  /** The one that the pack's hints were written for. */
  readonly builtIn: Schema | undefined;
}

/** Runs the rule of every hinted choice. Paths start at the object. */
export function checkChoices(hinted: readonly HintedValue[], { inForce, builtIn }: Schemas): Finding[] {
  return hinted.flatMap(({ path, value, hint }) => {
    if (!hint.choices || !isMap(value)) return [];
    const field = fieldAt(rootField(inForce), path);
    const known = builtIn && fieldAt(rootField(builtIn), path);
    // A later release of the operator may offer a branch that the pack has not heard of.
    const holdsNewerField = Object.keys(value).some((key) => known && field?.child(key) && !known.child(key));

    return hint.choices.flatMap((choice) => {
      const options = choice.options.filter(({ fields }) => fields.some((name) => field?.child(name)));
      if (!choice.rule || options.length === 0) return [];
      const mode = holdsNewerField ? 'at-most-one' : choice.mode;
      const message = judge(value, { ...choice, options, mode }, nameOf(path));
      return message ? { severity: choice.rule.severity, source: 'operator', code: choice.rule.id, path, message } : [];
    });
  });
}

function judge(object: ValueMap, choice: Choice, name: string): string | undefined {
  const { options, mode, discriminator, isUnset, rule } = choice;
  const isSet = (field: string): boolean => {
    const value = valueAt(object, [field]) ?? null;
    if (value === null || isUnset?.(field, value)) return false;
    return !isEmpty(value) || rule?.countEmpty?.includes(field) === true;
  };
  if (discriminator) {
    const named = options.find(({ value }) => value !== undefined && value === stringAt(object, [discriminator]));
    if (!named || named.fields.some(isSet)) return undefined;
    return `${discriminator} is ${named.value}, so ${listWords(named.fields, 'or')} must be set.`;
  }
  const chosen = options.flatMap(({ fields }) => fields.find(isSet) ?? []);
  if (chosen.length > 1) return `${listWords(chosen, 'and')} cannot be set together. Keep one.`;
  if (chosen.length === 1 || mode === 'at-most-one') return undefined;
  const firstFields = options.flatMap(({ fields }) => fields.slice(0, 1));
  return `${name} needs one of ${listWords(firstFields, 'or')}.`;
}

function isEmpty(value: Value): boolean {
  return value === '' || (isList(value) && value.length === 0);
}
