import { isList, isMap, type Path, type Value, type ValueMap } from '@formwork/document';
import type { Schema } from '../../model/schema.ts';
import { nameOf } from '../wording.ts';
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

/** Checks a decoded value against its schema, following only the fields that the value holds. */
export function checkValue(value: Value, schema: Schema, path: Path, check: Check, seen?: Sightings): void {
  if (isFull(check) || (value === null && check.native)) return;
  if (!checkType(value, schema, path, check)) return;
  checkEnum(value, schema, path, check);
  if (seen && schema['x-kubernetes-validations']) seen.hasCelRules = true;
  if (value === null) return;

  if (typeof value === 'number' || typeof value === 'bigint') checkNumber(value, schema, path, check);
  else checkKeywords(value, schema, path, check);
  for (const part of schema.allOf ?? []) checkValue(value, part, path, check);
  if (schema.anyOf || schema.oneOf || schema.not) {
    checkBranches(value, schema, path, check, (branch) => {
      const trial = aside(check);
      checkValue(value, branch, path, trial);
      return trial.findings;
    });
  }
  if (schema['x-formwork-unchecked'] && (typeof value !== 'object' || Object.keys(value).length > 0)) {
    const advice = "Add the kind's CRD, or connect to a cluster that has it, to check it.";
    warn(check, 'unchecked', path, `${nameOf(path)} was not checked: this schema leaves it open. ${advice}`);
  }

  if (isList(value)) {
    const { items } = schema;
    if (items) for (const [i, item] of value.entries()) checkValue(item, items, [...path, i], check, seen);
    checkUnique(value, schema, path, check);
  } else if (isMap(value)) {
    if (schema['x-kubernetes-embedded-resource']) seen?.embedded.push({ path, object: value });
    for (const [key, child] of Object.entries(value)) {
      const field = propertyOf(schema, key);
      if (field) checkValue(child, field, [...path, key], check, seen);
    }
  }
}
