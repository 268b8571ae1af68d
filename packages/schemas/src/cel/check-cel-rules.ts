import { isList, isMap, type Value, type ValueList, type ValueMap, valueAt } from '@formwork/document';
import type { Finding } from '../model/finding.ts';
import type { Schema } from '../model/schema.ts';
import { childSchema } from '../model/schema.ts';
import { OBJECT_STEPS } from './budget.ts';
import { checkRule, type Site } from './check-rule.ts';
import { holdsRules } from './schema-holds.ts';

/** Finds an item's old value. Only a map list allows that, as its items are matched by their keys. */
function correlate(schema: Schema, old: ValueList): ((item: Value) => Value | undefined) | undefined {
  const keys = schema['x-kubernetes-list-map-keys'];
  if (schema['x-kubernetes-list-type'] !== 'map' || !keys) return undefined;
  const keyOf = (item: Value): string => JSON.stringify(keys.map((key) => valueAt(item, [key])?.toString()));
  const byKey = new Map(old.toReversed().map((item) => [keyOf(item), item]));
  return (item) => byKey.get(keyOf(item));
}

function* childSites(site: Site): Generator<Site> {
  const { schema, value, old, path } = site;
  if (isMap(value)) {
    for (const [key, child] of Object.entries(value)) {
      const below = childSchema(schema, key);
      if (!below || !holdsRules(below)) continue;
      yield { schema: below, value: child, old: valueAt(old, [key]), path: [...path, key], within: site.within };
    }
  } else if (isList(value) && schema.items && holdsRules(schema.items)) {
    const oldItem = correlate(schema, isList(old) ? old : []);
    const within = site.within ?? (oldItem ? undefined : site);
    for (const [index, item] of value.entries()) {
      yield { schema: schema.items, value: item, old: oldItem?.(item), path: [...path, index], within };
    }
  }
}

function* sitesFrom(site: Site): Generator<Site> {
  if (site.value === null) return;
  yield site;
  for (const child of childSites(site)) yield* sitesFrom(child);
}

/**
 * Runs every `x-kubernetes-validations` rule of the schema on an object that is already pruned and defaulted.
 * Transition rules need `old`, the object as the cluster has it. A `messageExpression` can quote any value.
 */
export function checkCelRules(schema: Schema, object: ValueMap, old?: ValueMap): Finding[] {
  const findings: Finding[] = [];
  const budget = { steps: OBJECT_STEPS };
  for (const site of sitesFrom({ schema, value: object, old, path: [], within: undefined })) {
    for (const rule of site.schema['x-kubernetes-validations'] ?? []) {
      const finding = checkRule(rule, site, budget);
      if (finding) findings.push(finding);
      // Once the object's steps are spent, one finding stands for all the rules that are left.
      if (finding?.code === 'unchecked' && budget.steps <= 0) return findings;
    }
  }
  return findings;
}
