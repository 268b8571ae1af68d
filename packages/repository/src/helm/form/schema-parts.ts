import { fromPointer, isMap, listAt, mapAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { folderOf, joinPath } from '../../file-paths.ts';

/** One of the JSON schemas that speak of a value. */
export interface Part {
  readonly schema: ValueMap;
  /** The file that holds it, from which its references start. */
  readonly file: string;
  /** False in an alternative or under a condition: it tells what the value may be, not what it must be. */
  readonly binds: boolean;
}

export type ReadFile = (name: string) => Value | undefined;

const ids = new WeakMap<ValueMap, Map<string, ValueMap>>();

/** The schemas of a file that have an `$id` or an `$anchor`. */
function idsIn(root: ValueMap): Map<string, ValueMap> {
  const found = ids.get(root) ?? new Map<string, ValueMap>();
  const visit = (value: Value): void => {
    if (isMap(value) && typeof value.$id === 'string') found.set(value.$id, value);
    if (isMap(value) && typeof value.$anchor === 'string') found.set(`#${value.$anchor}`, value);
    if (value && typeof value === 'object') Object.values(value).forEach(visit);
  };
  if (!ids.has(root)) visit(root);
  ids.set(root, found);
  return found;
}

/** What is in no open file is not followed, so any value fits there. */
function follow(reference: string, from: Part, read: ReadFile): Part[] {
  const [address = '', fragment = ''] = reference.split('#');
  const own = mapAt(read(from.file), []);
  const byId = address ? idsIn(own).get(address) : own;
  const file = byId ? from.file : joinPath(folderOf(from.file), address);
  const root = byId ?? mapAt(read(file), []);
  const isAnchor = /^[^/]/.test(fragment);
  const schema = isAnchor
    ? idsIn(root).get(`#${fragment}`)
    : valueAt(root, fromPointer(fragment.replace(/%[2-7][\da-f]/gi, decodeURIComponent), root));
  return isMap(schema) ? [{ ...from, schema, file }] : [];
}

/** Those of the values that are schemas, as parts found inside another. */
export function partsIn(holder: Part, schemas: readonly (Value | undefined)[], binds = holder.binds): Part[] {
  return schemas.filter(isMap).map((schema) => ({ schema, file: holder.file, binds }));
}

/** The parts, each followed by those that its references, branches and conditions lead to. */
export function expandParts(parts: readonly Part[], read: ReadFile): Part[] {
  const found = new Map<ValueMap, Part>();
  const add = (part: Part): void => {
    const { schema } = part;
    if (found.has(schema)) return;
    found.set(schema, part);
    const alternatives = [...listAt(schema, ['anyOf']), ...listAt(schema, ['oneOf'])].filter(
      (each) => valueAt(each, ['type']) !== 'null',
    );
    const dependent = ['dependencies', 'dependentSchemas'].flatMap((word) => Object.values(mapAt(schema, [word])));
    [
      ...(typeof schema.$ref === 'string' ? follow(schema.$ref, part, read) : []),
      ...partsIn(part, listAt(schema, ['allOf'])),
      ...partsIn(part, alternatives, part.binds && alternatives.length === 1),
      ...partsIn(part, [schema.then, schema.else, ...dependent], false),
    ].forEach(add);
  };
  parts.forEach(add);
  return [...found.values()];
}
