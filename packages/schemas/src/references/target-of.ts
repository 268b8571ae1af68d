import { type Path, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import { type Field, fieldAt } from '../fields/field.ts';
import type { ReferenceTarget } from '../model/hint.ts';
import { type KindKey, kindKeyOf } from '../model/kind.ts';
import type { ResourceIndex } from '../model/resource.ts';

/** Where the group and version of a kind are looked up, when a reference gives only the kind's name. */
export interface KnownKinds {
  readonly catalog: Catalog;
  readonly workspace: ResourceIndex;
}

const NAMED_BY = [
  ['Secret', /secrets?(key)?(refs?|selector|name)?$/i],
  ['ConfigMap', /configmaps?(key)?(refs?|selector|name)?$/i],
  ['ServiceAccount', /serviceaccount(ref|name)?$/i],
] as const;

const kindsByName = new WeakMap<object, Map<string, KindKey[]>>();

function kindsCalled(name: string, source: object, list: () => readonly KindKey[]): readonly KindKey[] {
  let byName = kindsByName.get(source);
  if (!byName) {
    byName = new Map();
    for (const { group, version, kind } of list()) {
      const keys = byName.get(kind) ?? [];
      if (!keys.some((key) => key.group === group)) byName.set(kind, [...keys, { group, version, kind }]);
    }
    kindsByName.set(source, byName);
  }
  return byName.get(name) ?? [];
}

function knownKind(name: string, group: string | undefined, { catalog, workspace }: KnownKinds): KindKey | undefined {
  const inGroup = (key: KindKey): boolean => group === undefined || key.group === group;
  return (
    kindsCalled(name, workspace.all, () => workspace.all).find(inGroup) ??
    kindsCalled(name, catalog, () => catalog.all()).find(inGroup)
  );
}

/** For a field that no pack describes: from a `kind` beside the name, or from what the field is called. */
function guessTarget(root: Field, object: ValueMap, path: Path, kinds: KnownKinds): ReferenceTarget | undefined {
  const holderPath = path.slice(0, -1);
  const isBareName = path.at(-1) === 'name';
  const called = String((isBareName ? holderPath : path).findLast((segment) => typeof segment === 'string'));
  if (called === 'metadata' || (!isBareName && !called.endsWith('Name'))) return undefined;
  const holder = isBareName ? fieldAt(root, holderPath) : undefined;
  const sibling = (name: string): string | undefined => {
    const fallback = holder?.child(name)?.schema.default;
    return isBareName ? (stringAt(object, [...holderPath, name]) ?? stringAt(fallback, [])) : undefined;
  };
  const reach = {
    namespace: sibling('namespace') || stringAt(object, ['metadata', 'namespace']),
    ...(holder?.schema.properties?.namespace && { namespaceField: 'namespace' }),
    ...(isBareName && valueAt(object, [...holderPath, 'optional']) === true && { optional: true }),
  };

  const [kind, apiVersion] = [sibling('kind'), sibling('apiVersion')];
  if (kind) {
    const key = apiVersion
      ? kindKeyOf(apiVersion, kind)
      : knownKind(kind, sibling('group') ?? sibling('apiGroup'), kinds);
    const clusterScoped = key && kinds.catalog.get(key)?.namespaced === false;
    return key && { ...key, ...reach, ...(clusterScoped && { namespace: undefined }) };
  }
  const keyHelp = holder?.schema.properties?.key?.description ?? '';
  const named = NAMED_BY.find(([, pattern]) => pattern.test(called))?.[0] ?? (/\bsecret\b/i.test(keyHelp) && 'Secret');
  return named
    ? { group: '', version: 'v1', kind: named, ...reach, keyField: isBareName ? 'key' : undefined }
    : undefined;
}

/** What the name at a path of a resource points at, if anything. A pack's hint wins over a guess. */
export function targetOf(root: Field, object: ValueMap, path: Path, kinds: KnownKinds): ReferenceTarget | undefined {
  const reference = fieldAt(root, path)?.hint.reference;
  return reference ? reference({ object, path }) : guessTarget(root, object, path, kinds);
}

/** Whether a string field of this name may hold another object's name. */
export function mayNameObject(field: string): boolean {
  return /^name$|(secret|configMap|serviceAccount)Name$/i.test(field);
}
