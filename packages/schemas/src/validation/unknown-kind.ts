import { isList, isMap, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import { apiVersionOf, type KindDefinition, type KindKey, mayHaveCrd } from '../model/kind.ts';
import { identify } from '../model/resource.ts';
import { isDns1035Label } from '../syntax/names.ts';
import { closest, listWords, quote, shorten } from '../wording.ts';
import { type Check, refuse, replacement, warn } from './server/check.ts';
import { checkMetadata } from './server/check-metadata.ts';
import { checkType } from './server/check-type.ts';
import { renaming } from './server/unknown-field.ts';

/** For a document that is no map. It is refused only if it was plainly meant to hold objects. */
export function checkShapeless(value: Value | undefined, check: Check): void {
  if (isList(value) && value.length > 0 && value.every((item) => identify(item) && valueAt(item, ['metadata']))) {
    const message = 'kubectl takes no bare list of objects. Put "---" between them, or make them the items of a List.';
    refuse(check, 'type', [], message);
  } else if (typeof value === 'string' && /\bapiVersion"?:/.test(value) && /\bkind"?:/.test(value)) {
    const message =
      'YAML reads this object as one string. Put a plain space after each colon, and no // comment above.';
    refuse(check, 'type', [], message);
  }
}

/** For a map that lacks `apiVersion` or `kind`. It is taken for an object if it has one, in any case, and `metadata`. */
export function checkTypeless(object: ValueMap, check: Check): void {
  if (!isMap(object.metadata) || !Object.keys(object).some((key) => /^(apiVersion|kind)$/i.test(key))) return;
  for (const field of ['apiVersion', 'kind']) {
    const value = object[field];
    const slip = value === undefined ? closest(field, Object.keys(object)) : undefined;
    if (slip) {
      const message = `Unknown field "${slip}". Did you mean "${field}"?`;
      refuse(check, 'unknown-field', [slip], message, renaming([slip], field));
    } else if ((value ?? '') === '') refuse(check, 'required', [field], `Every Kubernetes object needs ${field}.`);
    else checkType(value ?? null, { type: 'string' }, [field], check);
  }
}

export function otherVersions(key: KindKey, catalog: Catalog): KindDefinition[] {
  return catalog.inGroup(key.group).filter(({ kind }) => kind === key.kind);
}

/** No kind has other characters than a DNS label, and no group has two that differ only in case. */
function isImpossible(kind: string, nearest: string | undefined): boolean {
  const lower = kind.toLowerCase();
  return !isDns1035Label(lower) || (nearest !== kind && nearest?.toLowerCase() === lower);
}

/** Says that an object has no schema and how to get one, and checks the little that holds for every kind. */
export function checkUnknownKind(object: ValueMap, key: KindKey, path: Path, catalog: Catalog, check: Check): void {
  const versions = otherVersions(key, catalog);
  const offered = listWords(versions.map(apiVersionOf), 'or');
  // Only a CRD that the user gave is sure to list every version.
  const crd = versions.find(({ source }) => source === 'workspace' || source === 'flag');
  const meant = closest(key.kind, [...new Set(catalog.inGroup(key.group).map(({ kind }) => kind))]);
  const unchecked = (message: string): void => warn(check, 'unchecked', [...path, 'kind'], message);

  // Other tools' files can have a `kind` too, but seldom `metadata`.
  const boundForCluster = path.length === 0 && isMap(object.metadata);

  if (boundForCluster && !/^([a-z\d.-]+\/)?[a-z\d.-]+$/.test(String(object.apiVersion))) {
    refuse(check, 'type-meta', ['apiVersion'], 'apiVersion must be "group/version" or "v1", in lower case.');
  } else if (boundForCluster && isImpossible(key.kind, meant)) {
    const advice = meant ? `Did you mean ${meant}?` : 'A kind has only letters, digits and "-".';
    const quickFix = meant ? replacement(['kind'], meant) : undefined;
    refuse(check, 'type-meta', ['kind'], `No cluster has the kind ${quote(key.kind)}. ${advice}`, quickFix);
  } else if (crd) {
    const message = `${crd.origin} does not serve ${key.kind} at this version. Use ${offered}.`;
    refuse(check, 'version-not-served', [...path, 'apiVersion'], message);
  } else {
    const hint = versions.length > 0 ? ` There is one for ${offered}.` : meant ? ` Did you mean ${meant}?` : '';
    const cure = mayHaveCrd(key.group)
      ? 'Connect to a cluster that has it or, for a custom kind, add its CRD or a schema catalog.'
      : 'Connect to a cluster to get it.';
    unchecked(
      `${shorten(key.kind)} (${shorten(apiVersionOf(key))}) was not checked: there is no schema for it.${hint} ${cure}`,
    );
  }
  // Other tools borrow the shape of an object and add fields of their own to `metadata`.
  if (path.length === 0 && isMap(object.metadata)) {
    const { name = null, labels = null, annotations = null } = object.metadata;
    checkMetadata({ name, labels, annotations }, { dnsName: false, alone: false }, ['metadata'], check);
  }
}
