import type { Schema } from '../../model/schema.ts';
import { type Constraint, type Fact, PRESENT } from './facts.ts';
import { ruleConstraint } from './rule-constraint.ts';
import { schemaConstraint } from './schema-constraint.ts';

export type Supposition = readonly [field: string, fact: Fact];

/** An object's schema, ready for questions about which fields can stand together. */
export interface Questioned {
  readonly schema: Schema;
  /** The declared fields that some constraint speaks of. */
  readonly mentioned: readonly string[];
  /** Those of them that the user is free to set or leave out. */
  readonly free: readonly string[];
  /** True only when every object of which these facts hold is refused. */
  refuses(...facts: Supposition[]): boolean;
}

export function questionSchema(schema: Schema): Questioned {
  const { properties = {}, required = [] } = schema;
  const rules = (schema['x-kubernetes-validations'] ?? []).flatMap(({ rule }) => ruleConstraint(rule) ?? []);
  const constraints: Constraint[] = [schemaConstraint(schema), ...rules];
  const mentioned = [...new Set(constraints.flatMap(({ fields }) => fields))].filter((name) =>
    Object.hasOwn(properties, name),
  );

  const given = new Map<string, Fact>();
  const refuses = (...supposed: Supposition[]): boolean => {
    const facts = new Map([...given, ...supposed]);
    return constraints.some((constraint) => constraint.judge(facts) === false);
  };
  // The server fills in defaults before it checks, so a field with one is never unset.
  for (const name of mentioned)
    if (required.includes(name) || properties[name]?.default !== undefined) given.set(name, PRESENT);
  for (const name of mentioned) if (!given.has(name) && refuses([name, false])) given.set(name, PRESENT);

  return { schema, mentioned, free: mentioned.filter((name) => !given.has(name) && !refuses([name, true])), refuses };
}
