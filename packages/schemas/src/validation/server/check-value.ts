import { isList, isMap, type Path, type Value, type ValueMap } from '@formwork/document';
import type { Schema } from '../../model/schema.ts';
import { formatFor } from '../../syntax/formats.ts';
import { nameOf } from '../../wording.ts';
import { aside, type Check, isFull, warn } from './check.ts';
import { checkBranches } from './check-branches.ts';
import { checkKeywords } from './check-keywords.ts';
import { checkEnum, checkNumber } from './check-scalar.ts';
import { checkType } from './check-type.ts';
import { checkUnique } from './check-unique.ts';
import { propertyOf } from './decode.ts';

/** What the walk met that later steps must see to. */
export interface Sightings {
  readonly embedded: { readonly path: Path; readonly object: ValueMap }[];
  hasCelRules: boolean;
}

/**
 * Checks a decoded value against its schema, following only the fields that the value holds. It returns the schema's
 * reach: how much of the value it looked at, by which the server picks the branch of a `oneOf` to blame.
 */
export function checkValue(value: Value, schema: Schema, path: Path, check: Check, seen?: Sightings): number {
  if (isFull(check) || (value === null && check.native)) return 0;
  let reach = ownReach(value, schema);
  if (!checkType(value, schema, path, check)) return reach;
  checkEnum(value, schema, path, check);
  if (seen && schema['x-kubernetes-validations']) seen.hasCelRules = true;
  if (value === null) return reach;

  if (typeof value === 'number' || typeof value === 'bigint') checkNumber(value, schema, path, check);
  else checkKeywords(value, schema, path, check);
  for (const part of schema.allOf ?? []) reach += checkValue(value, part, path, check);
  if (schema.anyOf || schema.oneOf || schema.not) {
    reach += checkBranches(value, schema, path, check, (branch) => {
      const trial = aside(check);
      return { branch, reach: checkValue(value, branch, path, trial), findings: trial.findings };
    });
  }
  if (schema['x-formwork-unchecked'] && (typeof value !== 'object' || Object.keys(value).length > 0)) {
    const advice = "Add the kind's CRD, or connect to a cluster that has it, to check it.";
    warn(check, 'unchecked', path, `${nameOf(path)} was not checked: this schema leaves it open. ${advice}`);
  }

  if (isList(value)) {
    const { items } = schema;
    if (items) for (const [i, item] of value.entries()) reach += checkValue(item, items, [...path, i], check, seen);
    checkUnique(value, schema, path, check);
  } else if (isMap(value)) {
    if (schema['x-kubernetes-embedded-resource']) seen?.embedded.push({ path, object: value });
    for (const key of Object.keys(value)) {
      const field = propertyOf(schema, key);
      if (field) reach += checkValue(value[key] as Value, field, [...path, key], check, seen);
    }
  }
  return reach;
}

/** The server counts the kinds of check that apply to a value, whether they pass or fail. */
function ownReach(value: Value, schema: Schema): number {
  if (value === null) return 0;
  if (typeof value === 'boolean') return 4;
  if (typeof value === 'string') return formatFor(schema.format) ? 8 : 5;
  return isMap(value) ? 5 : 6;
}
