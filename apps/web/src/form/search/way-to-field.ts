import { type Edit, type Path, startsWith, type Value, valueAt } from '@formwork/document';
import { type Field, fieldAt } from '@formwork/schemas/fields';

/**
 * The edits that a field needs before it can be filled in: its parents, and the `type` that names each branch on the
 * way. A group of fields has no input of its own, so it needs its parents only for a new list item or a branch.
 */
export function wayToField(root: Field, value: Value | undefined, path: Path): Edit[] {
  const isUnset = (at: Path): boolean => (valueAt(value, at) ?? null) === null;
  const fields = path.map((_, depth) => fieldAt(root, path.slice(0, depth)));
  // Fields that the server owns are shown, never created.
  if (path[0] === 'status' || fields.some((field) => field?.hint.serverOwned)) return [];
  const naming = path.flatMap((segment, depth) =>
    (fields[depth]?.choices ?? []).flatMap(({ discriminator, options }): Edit[] => {
      if (discriminator === undefined || !isUnset(path.slice(0, depth + 1))) return [];
      const names = options.filter((option) => option.fields.includes(String(segment))).map((option) => option.value);
      const fallback = fields[depth]?.child(discriminator)?.schema.default;
      const at = [...path.slice(0, depth), discriminator];
      if (names[0] === undefined || !isUnset(at) || names.some((name) => name === fallback)) return [];
      return [{ op: 'set', path: at, value: names[0] }];
    }),
  );
  const type = fieldAt(root, path)?.schema.type;
  const addsItem = path.some((segment, depth) => typeof segment === 'number' && isUnset(path.slice(0, depth + 1)));
  if ((type === 'object' || type === 'array') && !addsItem && naming.length === 0) return [];
  const parent = path.slice(0, -1);
  const isMade = !isUnset(parent) || naming.some((edit) => startsWith(edit.path, parent));
  return isMade ? naming : [...naming, { op: 'set', path: parent, value: {} }];
}
