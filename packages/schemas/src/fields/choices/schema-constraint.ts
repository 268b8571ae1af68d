import type { Schema } from '../../model/schema.ts';
import { type Constraint, every, exactlyOne, type Facts, isSet, not, some, type Truth } from './facts.ts';

const UNDERSTOOD = new Set(['required', 'properties', 'allOf', 'anyOf', 'oneOf', 'not', 'type', 'description']);

/** Every branch below the schema, however deep. */
export function branchesOf(schema: Schema): Schema[] {
  const direct = [schema.allOf, schema.anyOf, schema.oneOf, schema.not].flatMap((branches) => branches ?? []);
  return direct.flatMap((branch) => [branch, ...branchesOf(branch)]);
}

function judgeProperty(name: string, schema: Schema, facts: Facts): Truth {
  const fact = facts.get(name);
  const { enum: allowed, type: _type, description: _description, ...others } = schema;
  if (fact === false) return true;
  const listed = allowed && (typeof fact === 'string' ? allowed.includes(fact) : undefined);
  return every([allowed ? listed : true, Object.keys(others).length === 0 || undefined]);
}

function judgeLogic(schema: Schema, facts: Facts): Truth {
  const each = (branches: readonly Schema[] = []): Truth[] => branches.map((branch) => judgeBranch(branch, facts));
  return every([
    ...each(schema.allOf),
    schema.anyOf ? some(each(schema.anyOf)) : true,
    schema.oneOf ? exactlyOne(each(schema.oneOf)) : true,
    schema.not ? not(judgeBranch(schema.not, facts)) : true,
  ]);
}

function judgeBranch(branch: Schema, facts: Facts): Truth {
  return every([
    ...(branch.required ?? []).map((name) => isSet(facts, name)),
    ...Object.entries(branch.properties ?? {}).map(([name, schema]) => judgeProperty(name, schema, facts)),
    judgeLogic(branch, facts),
    Object.keys(branch).every((keyword) => UNDERSTOOD.has(keyword)) || undefined,
  ]);
}

/** What `oneOf`, `anyOf`, `allOf` and `not` demand. */
export function schemaConstraint(schema: Schema): Constraint {
  return {
    fields: branchesOf(schema).flatMap((branch) => [
      ...(branch.required ?? []),
      ...Object.keys(branch.properties ?? {}),
    ]),
    judge: (facts) => judgeLogic(schema, facts),
  };
}
