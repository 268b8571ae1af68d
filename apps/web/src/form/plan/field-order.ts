import type { KeyOrder } from '@formwork/document';
import { memoize, type Schema } from '@formwork/schemas';
import { type Field, fieldAt } from '@formwork/schemas/fields';
import { deprecationOf } from './describe-field.ts';

const SMALL_OBJECT = 7;
/** For objects that no pack describes: the names that most APIs put first. */
const USUAL =
  `name namespace kind type key value enabled image version replicas url username host port path protocol schedule interval
  selector matches template spec rules secretRef serviceAccountName resources`.split(/\s+/);

function isNested({ type, items, additionalProperties }: Schema): boolean {
  if (typeof additionalProperties === 'object') return isNested(additionalProperties);
  return items ? isNested(items) : type === 'object';
}

/** The order of an object's rows and of its new keys. It does not depend on what is set, so nothing moves. */
export const fieldOrderOf = memoize((field: Field): { order: readonly string[]; wanted: ReadonlySet<string> } => {
  const { properties = {}, required = [] } = field.schema;
  const names = Object.keys(properties);
  const inSchema = (name: string): boolean => Object.hasOwn(properties, name);
  const isCurrent = (name: string): boolean => !deprecationOf(field.child(name));
  const { common } = field.hint;
  const guessed = (): string[] => (names.length <= SMALL_OBJECT ? names : USUAL.filter(inSchema)).filter(isCurrent);
  const wanted = new Set([...(common ?? guessed()), ...required].filter(inSchema));
  const rank = (name: string): number =>
    (isNested(properties[name] ?? {}) ? 4 : 0) +
    (wanted.has(name) ? 0 : 2) +
    (required.includes(name) || name === 'name' ? 0 : 1);
  const rest = [...new Set([...USUAL.filter(inSchema), ...names])].sort((a, b) => rank(a) - rank(b));
  return { order: [...new Set([...(common ?? []).filter(inSchema), ...rest])], wanted };
});

export function keyOrderOf(root: Field): KeyOrder {
  return (path) => {
    const field = fieldAt(root, path);
    return field ? fieldOrderOf(field).order : [];
  };
}
