import { isMap, listAt, mapAt, type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { memoize } from '../memoize.ts';
import { type KindDefinition, type KindSource, sameKind } from '../model/kind.ts';
import type { Pack } from '../model/pack.ts';
import { identify } from '../model/resource.ts';
import { firstSentence } from '../wording.ts';
import { guideFor } from './pack-registry.ts';
import { CrdError, readSchema } from './read-schema.ts';

const CRD_KIND = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };

function isCrd(object: Value | undefined): boolean {
  const identity = identify(object);
  return identity !== undefined && sameKind(identity, CRD_KIND);
}

/** One definition for each served version, or the reason that there is none. */
function readCrd(crd: ValueMap, source: KindSource, origin: string): KindDefinition[] | CrdError {
  try {
    if (crd.apiVersion !== `${CRD_KIND.group}/v1`) throw new CrdError(['apiVersion'], `${CRD_KIND.group}/v1`);
    const scope = stringAt(crd, ['spec', 'scope']);
    const shortNames = listAt(crd, ['spec', 'names', 'shortNames']).filter((name) => typeof name === 'string');
    const common = {
      group: nameAt(crd, ['spec', 'group']),
      kind: nameAt(crd, ['spec', 'names', 'kind']),
      plural: nameAt(crd, ['spec', 'names', 'plural']),
      namespaced: scope === 'Namespaced',
      ...(shortNames.length > 0 && { shortNames }),
      source,
      origin,
    };
    if (scope !== 'Namespaced' && scope !== 'Cluster') throw new CrdError(['spec', 'scope'], 'Namespaced or Cluster');
    const versions = listAt(crd, ['spec', 'versions']);
    if (versions.length === 0) throw new CrdError(['spec', 'versions'], 'a list of one version or more');
    return versions.flatMap((entry, i) => {
      if (valueAt(entry, ['served']) !== true) return [];
      const version = nameAt(crd, ['spec', 'versions', i, 'name']);
      const schemaPath = ['spec', 'versions', i, 'schema', 'openAPIV3Schema'];
      const schema = readSchema(valueAt(crd, schemaPath), schemaPath);
      const about = firstSentence(schema.description);
      const deprecation =
        stringAt(entry, ['deprecationWarning']) || `${common.group}/${version} ${common.kind} is deprecated.`;
      const scale = scalePaths(entry);
      return {
        ...common,
        version,
        schema,
        statusSubresource: isMap(valueAt(entry, ['subresources', 'status'])),
        ...(about && { about }),
        ...(valueAt(entry, ['deprecated']) === true && { deprecation }),
        ...(scale.length > 0 && { replicaPaths: scale }),
      };
    });
  } catch (error) {
    if (error instanceof CrdError) return error;
    throw error;
  }
}

/** Empty when the object is no valid CRD. */
export function definitionsFromCrd(crd: ValueMap, source: KindSource, origin: string): KindDefinition[] {
  const result = isCrd(crd) ? readCrd(crd, source, origin) : [];
  return result instanceof CrdError ? [] : result;
}

/** Why a CRD yields no kind. Undefined for a usable one, and for any other object. */
export function crdProblem(object: Value | undefined): { path: Path; message: string } | undefined {
  const result = isMap(object) && isCrd(object) && readCrd(object, 'workspace', '');
  if (!(result instanceof CrdError)) return undefined;
  return { path: result.path, message: `This CRD adds no kind: ${result.message}.` };
}

const remembered = new WeakMap<ValueMap, { packs: readonly Pack[]; byOrigin: Map<string, KindDefinition[]> }>();

/** The kinds that a CRD defines, or an object whose guide has `defines`. The same object gives the same array. */
export function definitionsFrom(
  object: Value | undefined,
  packs: readonly Pack[],
  source: KindSource,
  origin: string,
): KindDefinition[] {
  if (!isMap(object)) return [];
  let entry = remembered.get(object);
  if (entry?.packs !== packs) {
    entry = { packs, byOrigin: new Map() };
    remembered.set(object, entry);
  }
  const key = `${source}/${origin}`;
  const definitions =
    entry.byOrigin.get(key) ?? crdsOf(object, packs).flatMap((crd) => definitionsFromCrd(crd, source, origin));
  entry.byOrigin.set(key, definitions);
  return definitions;
}

export const builtInDefinitions = memoize((packs: readonly Pack[]): KindDefinition[] =>
  packs.flatMap((pack) => [
    ...pack.crds.flatMap((crd) => definitionsFromCrd(crd, 'built-in', pack.name)),
    ...(pack.definitions ?? []),
  ]),
);

function crdsOf(object: ValueMap, packs: readonly Pack[]): readonly ValueMap[] {
  const identity = identify(object);
  if (!identity) return [];
  if (isCrd(object)) return [object];
  return guideFor(packs, identity)?.defines?.(object) ?? [];
}

function nameAt(crd: ValueMap, path: Path): string {
  const name = stringAt(crd, path);
  if (!name || !/^[a-z\d][a-z\d.-]*$/i.test(name)) throw new CrdError(path, 'a name');
  return name;
}

function scalePaths(version: Value): string[][] {
  const { specReplicasPath, statusReplicasPath } = mapAt(version, ['subresources', 'scale']);
  return [specReplicasPath, statusReplicasPath].flatMap((path) =>
    typeof path === 'string' ? [path.replace(/^\./, '').split('.')] : [],
  );
}
