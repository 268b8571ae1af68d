import { isMap, listAt, mapAt, parseValue, stringAt, type ValueMap, valueAt } from '@formwork/document';
import { type KindDefinition, type KindKey, type KindSource, mayHaveCrd } from '../../model/kind.ts';
import { firstSentence } from '../../wording.ts';
import { readSchema } from '../read-schema.ts';
import { restateSchema } from './restate-schema.ts';

export const GROUP_VERSION_KIND = 'x-kubernetes-group-version-kind';
/** What a CRD says of a kind beside its schema. `schemas pull` writes it. */
export const KIND_FACTS = 'x-formwork-kind';

const SIGNS_OF_KUBERNETES = /x-kubernetes-|APIVersion defines the versioned schema/;

/**
 * The definition that a JSON schema gives `key`, or undefined when the schema says that it is another kind's.
 * A catalog's file names are in lower case, so the definition has the schema's own spelling of the kind, if any.
 * Throws when the text is no usable schema.
 */
export function definitionFromJsonSchema(
  text: string,
  key: KindKey,
  source: KindSource,
  origin: string,
): KindDefinition | undefined {
  const parsed = parseValue(text, { lenient: true });
  if (!parsed.ok) throw new Error('it is not JSON');
  const root = parsed.value;
  if (!isMap(root) || !['type', 'properties', '$ref', 'allOf', 'anyOf', 'oneOf'].some((word) => word in root)) {
    throw new Error('it is not a JSON schema');
  }
  const declared = declaredKinds(root, key.group);
  const kind = declared ? declared.find((name) => name.toLowerCase() === key.kind.toLowerCase()) : key.kind;
  if (kind === undefined) return undefined;

  const { plural, namespaced, statusSubresource, native = isNative(root, key) } = mapAt(root, [KIND_FACTS]);
  const shortNames = listAt(root, [KIND_FACTS, 'shortNames']).map(String);
  const dialect = { fromKubernetes: SIGNS_OF_KUBERNETES.test(text), native: native === true };
  const schema = readSchema(restateSchema(root, dialect), []);
  const about = firstSentence(schema.description);
  return {
    ...{ group: key.group, version: key.version, kind, source, origin, schema },
    // Most kinds with a status have the subresource, and assuming so can only miss an error.
    statusSubresource:
      (statusSubresource ?? (!!schema.properties?.status && !schema.required?.includes('status'))) === true,
    ...(dialect.native && { native: true }),
    ...(typeof plural === 'string' && { plural }),
    ...(typeof namespaced === 'boolean' && { namespaced }),
    ...(shortNames.length > 0 && { shortNames }),
    ...(about && { about }),
  };
}

/** The kinds of this group that the schema says it is for. Undefined when it does not say. */
function declaredKinds(root: ValueMap, group: string): string[] | undefined {
  const keys = listAt(root, [GROUP_VERSION_KIND]);
  if (keys.length > 0) {
    return keys.flatMap((key) => ((stringAt(key, ['group']) ?? '') === group ? (stringAt(key, ['kind']) ?? []) : []));
  }
  const field = mapAt(root, ['properties', 'kind']);
  const names = field.const ? [field.const] : listAt(field, ['enum']);
  return names.length > 0 ? names.map(String) : undefined;
}

/** A CRD may use a group under k8s.io or openshift.io, as their servers' own kinds do, but cannot spell out `metadata`. */
function isNative(root: ValueMap, { group }: KindKey): boolean {
  const metadata = mapAt(root, ['properties', 'metadata']);
  const spellsOutMetadata = !!(metadata.$ref ?? valueAt(metadata, ['properties', 'managedFields']));
  return !mayHaveCrd(group) || (/\.(k8s|openshift)\.io$/.test(group) && spellsOutMetadata);
}
