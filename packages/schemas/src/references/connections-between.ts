import {
  type Edit,
  formatPath,
  isList,
  isMap,
  type Path,
  stringAt,
  toPointer,
  type Value,
  valueAt,
  withValueAt,
} from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import { type Field, fieldAt, rootField } from '../fields/field.ts';
import { apiVersionOf, sameKind } from '../model/kind.ts';
import type { Connection, Relations } from '../model/relation.ts';
import type { Resource } from '../model/resource.ts';
import { NO_SCHEMA, type ReferenceScope, resolveReferences } from './resolve-references.ts';
import { mayNameObject, targetOf } from './target-of.ts';

/** A field that lies deeper than this below what is written belongs to a feature that the object does not use. */
const MOST_UNSET_LEVELS = 2;

/** The fields of the schema that could hold a name, in what is written and just below it. */
function nameFields(value: Value | undefined, field: Field, path: Path, unset: number): Path[] {
  const segments = isList(value) ? [...value.keys()] : Object.keys(field.schema.properties ?? {});
  return segments.flatMap((segment) => {
    const child = field.child(segment);
    if (!child || segment === 'metadata' || segment === 'status') return [];
    if (child.schema.type === 'string')
      return child.hint.reference || mayNameObject(String(segment)) ? [[...path, segment]] : [];
    const inner = valueAt(value, [segment]);
    const below = inner === undefined ? unset + 1 : 0;
    return below > MOST_UNSET_LEVELS ? [] : nameFields(inner, child, [...path, segment], below);
  });
}

function throughField(from: Resource, to: Resource, root: Field, path: Path, scope: ReferenceScope): Connection[] {
  const beside = (name: string): Path => [...path.slice(0, -1), name];
  const targetIn = (object: Value | undefined) => (isMap(object) ? targetOf(root, object, path, scope) : undefined);
  const edits: Edit[] = [{ op: 'set', path, value: to.name ?? '' }];
  let target = targetIn(from.object);
  if (!target || !sameKind(target, to)) {
    // A `kind` that takes any text says nothing of what the operator accepts.
    const kinds = fieldAt(root, beside('kind'))?.schema.enum;
    const mayChoose = kinds ? kinds.includes(to.kind) : fieldAt(root, path)?.hint.reference !== undefined;
    target = mayChoose ? targetIn(withValueAt(from.object, beside('kind'), to.kind)) : undefined;
    if (!target || !sameKind(target, to)) return [];
    edits.push({ op: 'set', path: beside('kind'), value: to.kind });
    if (stringAt(from.object, beside('apiVersion')))
      edits.push({ op: 'set', path: beside('apiVersion'), value: apiVersionOf(to) });
  }
  if (target.written) return [];
  if (to.namespace && target.namespace !== to.namespace) {
    if (target.namespaceField) edits.push({ op: 'set', path: beside(target.namespaceField), value: to.namespace });
    else if (target.namespace) return [];
  }
  return [{ title: `Name it in ${formatPath(path.at(-1) === 'name' ? path.slice(0, -1) : path)}`, edits }];
}

/**
 * Every way to make one object refer to another; none if it already does. A pack's `connect` decides for its kinds.
 * For any other, each field that can name an object of that kind is one way.
 */
export function connectionsBetween(
  from: Resource,
  to: Resource,
  scope: ReferenceScope,
  relations: readonly Relations[],
): Connection[] {
  if (from.id === to.id || from.generated || !to.name) return [];
  const own = relations.filter(({ kinds }) => kinds.some((kind) => sameKind(kind, from)));
  const references = resolveReferences(from, scope);
  const reached = [
    ...references.map(({ found }) => found),
    ...own.flatMap(({ selects }) => selects?.(from, scope.workspace)?.selected ?? []),
  ];
  if (reached.some((resource) => resource?.id === to.id)) return [];
  if (own.some(({ connect }) => connect))
    return own.flatMap(({ connect }) => connect?.(from, to, scope.workspace) ?? []);

  const root = rootField(scope.catalog.get(from)?.schema ?? NO_SCHEMA, guideFor(scope.packs, from));
  const paths = [...references.map(({ path }) => path), ...nameFields(from.object, root, [], 0)];
  return [...new Map(paths.map((path) => [toPointer(path), path])).values()].flatMap((path) =>
    throughField(from, to, root, path, scope),
  );
}
