import { isMap, type Path, stringAt, type ValueMap } from '@formwork/document';
import { type KindKey, kindKeyOf, type ReferenceTarget } from '@formwork/schemas';
import { type Field, fieldAt } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { currentResources } from '../../workspace/resources.ts';
import type { Place } from '../state/place.ts';

const NAMED_BY = [
  ['Secret', /secrets?(key)?(refs?|selector|name)?$/i],
  ['ConfigMap', /configmaps?(key)?(refs?|selector|name)?$/i],
  ['ServiceAccount', /serviceaccount(ref|name)?$/i],
] as const;

function knownKind(kind: string, group: string | undefined): KindKey | undefined {
  const isIt = (each: KindKey): boolean => each.kind === kind && (group === undefined || each.group === group);
  const found = currentResources().all.find(isIt) ?? useCatalog.getState().catalog.all().find(isIt);
  return found && { group: found.group, version: found.version, kind };
}

/** For a kind that no pack describes: from a `kind` beside the name, or from what the field is called. */
function guessTarget(root: Field, object: ValueMap, path: Path): ReferenceTarget | undefined {
  const holderPath = path.slice(0, -1);
  const isBareName = path.at(-1) === 'name';
  const called = String((isBareName ? holderPath : path).findLast((segment) => typeof segment === 'string'));
  if (called === 'metadata' || (!isBareName && !called.endsWith('Name'))) return undefined;
  const holder = isBareName ? fieldAt(root, holderPath) : undefined;
  const sibling = (name: string): string | undefined => {
    const fallback = holder?.child(name)?.schema.default;
    return isBareName ? (stringAt(object, [...holderPath, name]) ?? stringAt(fallback, [])) : undefined;
  };
  const namespace = sibling('namespace') || stringAt(object, ['metadata', 'namespace']);

  const [kind, apiVersion] = [sibling('kind'), sibling('apiVersion')];
  if (kind) {
    const key = apiVersion ? kindKeyOf(apiVersion, kind) : knownKind(kind, sibling('group') ?? sibling('apiGroup'));
    const clusterScoped = key && useCatalog.getState().catalog.get(key)?.namespaced === false;
    return key && { ...key, namespace: clusterScoped ? undefined : namespace };
  }
  const keyHelp = holder?.schema.properties?.key?.description ?? '';
  const named = NAMED_BY.find(([, pattern]) => pattern.test(called))?.[0] ?? (/\bsecret\b/i.test(keyHelp) && 'Secret');
  return named
    ? { group: '', version: 'v1', kind: named, namespace, keyField: isBareName ? 'key' : undefined }
    : undefined;
}

/** What the name at a path of a resource points at, if anything. */
export function targetOf(root: Field, object: ValueMap, path: Path): ReferenceTarget | undefined {
  const reference = fieldAt(root, path)?.hint.reference;
  return reference ? reference({ object, path }) : guessTarget(root, object, path);
}

export function targetAt({ resource, path }: Place): ReferenceTarget | undefined {
  const { field, value } = resource;
  return targetOf(field, isMap(value) ? value : {}, path.slice(resource.path.length));
}
