import { isMap, listAt, mapAt, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { PRESERVE, RULES } from '@formwork/schemas';
import { numberAt } from '../../kit/walk.ts';
import { claimMachinery, compositeMachinery, type Machinery } from './machinery.ts';
import { crdWith } from './managed.ts';

/** Crossplane copies only these keywords, and the properties, of an XRD's `spec` and `status` schemas. */
const STATUS_KEYWORDS = ['description', 'required', 'oneOf', RULES];
const SPEC_KEYWORDS = [...STATUS_KEYWORDS, PRESERVE];
/** A composite's name is used as a label value. */
const NAME_LENGTH = 63;

function pick(value: Value | undefined, keys: readonly string[]): ValueMap {
  return Object.fromEntries(Object.entries(mapAt(value, [])).filter(([key]) => keys.includes(key)));
}

function rootSchema(given: ValueMap, machinery: Machinery): ValueMap {
  const part = (name: keyof Machinery, keywords: readonly string[]): ValueMap => ({
    type: 'object',
    ...pick(valueAt(given, ['properties', name]), keywords),
    properties: { ...mapAt(given, ['properties', name, 'properties']), ...(machinery[name] as ValueMap) },
  });
  const askedLength = numberAt(given, ['properties', 'metadata', 'properties', 'name', 'maxLength']);
  const maxLength = Math.min(askedLength ?? NAME_LENGTH, NAME_LENGTH);
  return {
    type: 'object',
    ...pick(given, ['description', RULES]),
    required: ['spec'],
    properties: {
      apiVersion: { type: 'string' },
      kind: { type: 'string' },
      metadata: { type: 'object', properties: { name: { type: 'string', maxLength } } },
      spec: part('spec', SPEC_KEYWORDS),
      status: part('status', STATUS_KEYWORDS),
    },
  };
}

function derivedCrd(xrd: ValueMap, namesField: string, namespaced: boolean, machinery: Machinery): ValueMap {
  const versions = listAt(xrd, ['spec', 'versions']).map((version): ValueMap => {
    const given = valueAt(version, ['schema', 'openAPIV3Schema']);
    return {
      ...pick(version, ['name', 'served', 'deprecated', 'deprecationWarning']),
      storage: valueAt(version, ['referenceable']) === true,
      subresources: { ...pick(valueAt(version, ['subresources']), ['scale']), status: {} },
      ...(isMap(given) && { schema: { openAPIV3Schema: rootSchema(given, machinery) } }),
    };
  });
  return crdWith({
    ...pick(xrd.spec, ['group', 'conversion']),
    names: mapAt(xrd, ['spec', namesField]),
    scope: namespaced ? 'Namespaced' : 'Cluster',
    versions,
  });
}

/** The CRDs that Crossplane makes from an XRD: the composite's and, for a legacy one that offers it, the claim's. */
export function compositeCrds(xrd: ValueMap): ValueMap[] {
  const isV1 = stringAt(xrd, ['apiVersion'])?.endsWith('/v1');
  const scope = stringAt(xrd, ['spec', 'scope']) ?? (isV1 ? 'LegacyCluster' : 'Namespaced');
  const composite = derivedCrd(xrd, 'names', scope === 'Namespaced', compositeMachinery(xrd, scope));
  const claimKind = stringAt(xrd, ['spec', 'claimNames', 'kind']);
  const offersClaim = scope === 'LegacyCluster' && claimKind && claimKind !== stringAt(xrd, ['spec', 'names', 'kind']);
  return offersClaim ? [composite, derivedCrd(xrd, 'claimNames', true, claimMachinery(xrd))] : [composite];
}
