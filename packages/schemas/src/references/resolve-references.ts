import { childEntries, isMap, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import { guideFor } from '../catalog/pack-registry.ts';
import { type Field, rootField } from '../fields/field.ts';
import type { Pack } from '../model/pack.ts';
import type { Resource } from '../model/resource.ts';
import type { Schema } from '../model/schema.ts';
import { generatedResources } from './generated-resources.ts';
import { type Reference, referenceAt, referencesOf } from './references-of.ts';
import { type KnownKinds, mayNameObject, targetOf } from './target-of.ts';

export interface ResolvedReference extends Reference {
  /** The object of the workspace that it names or, failing that, the one that an operator will make. */
  readonly found: Resource | undefined;
}

export interface ReferenceScope extends KnownKinds {
  readonly packs: readonly Pack[];
}

export const NO_SCHEMA: Schema = { 'x-kubernetes-preserve-unknown-fields': true };
const NEVER_REFERS = new Set<string | number>(['metadata', 'status']);

/** The fields where the form would guess a target. Without a schema, that is any field with a telling name. */
function undescribedNames(object: ValueMap, root: Field, hasSchema: boolean): Path[] {
  const paths: Path[] = [];
  const visit = (value: Value, field: Field, path: Path): void => {
    for (const [segment, child] of childEntries(value)) {
      const isName = typeof child === 'string' && typeof segment === 'string' && mayNameObject(segment);
      const inner = (isName || typeof child === 'object') && !NEVER_REFERS.has(segment) && field.child(segment);
      if (!inner || inner.secret || inner.hint.reference) continue;
      const isEmbedded = isMap(child) && 'apiVersion' in child && 'metadata' in child;
      const { properties, items, additionalProperties, type } = inner.schema;
      if (isName && (!hasSchema || type === 'string')) paths.push([...path, segment]);
      else if (!isEmbedded && (!hasSchema || properties || items || additionalProperties))
        visit(child, inner, [...path, segment]);
    }
  };
  visit(object, root, []);
  return paths;
}

/** What depends on the object and its schema alone, kept while both last. */
const sitesByObject = new WeakMap<ValueMap, { root: Field; undescribed: Path[] }>();

function allReferences(resource: Resource, scope: ReferenceScope): Reference[] {
  const { object } = resource;
  const schema = scope.catalog.get(resource)?.schema;
  const root = rootField(schema ?? NO_SCHEMA, guideFor(scope.packs, resource));
  let sites = sitesByObject.get(object);
  if (sites?.root !== root) {
    sites = { root, undescribed: undescribedNames(object, root, schema !== undefined) };
    sitesByObject.set(object, sites);
  }
  const inferred = sites.undescribed.flatMap((path) =>
    referenceAt(object, path, valueAt(object, path) ?? null, targetOf(root, object, path, scope)),
  );
  return [
    ...referencesOf(resource, scope.packs),
    ...inferred.map((reference) => ({ ...reference, inferred: true as const })),
  ];
}

/** Every reference of a resource that the form knows, guessed ones too, each with what it leads to. */
export function resolveReferences(resource: Resource, scope: ReferenceScope): ResolvedReference[] {
  const { workspace, packs } = scope;
  return allReferences(resource, scope).map((reference) => {
    const { name, target } = reference;
    const found =
      workspace.find(target, name, target.namespace) ??
      generatedResources(workspace, packs).find(target, name, target.namespace);
    return { found, ...reference };
  });
}
