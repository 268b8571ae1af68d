import {
  equal,
  isMap,
  listAt,
  mapAt,
  type Path,
  stringAt,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { objectMetaSchema } from '../../fields/index.ts';
import { byteLength } from '../../syntax/addresses.ts';
import { isDns1123Label, isDns1123Subdomain, isLabelValue, isQualifiedName } from '../../syntax/names.ts';
import { nameOf, quote } from '../../wording.ts';
import { type Check, refuse, removal, warn } from './check.ts';
import { checkValue } from './check-value.ts';
import { decode } from './decode.ts';

export interface MetadataRules {
  /** A custom resource's name is a DNS name. Other names need only fit in a URL's path. */
  readonly dnsName: boolean;
  /** The object is sent by itself, rather than inside another. */
  readonly alone: boolean;
  /** The server takes the object without a name. */
  readonly nameless?: boolean;
  /** Undefined where the scope is not known. */
  readonly namespaced?: boolean;
}

const ANNOTATION_BYTES = 256 * 1024;
const KEY_SYNTAX =
  'Use up to 63 letters, digits, "-", "_" or ".", with a letter or digit at each end, after an optional prefix such as "example.com/".';

/** Checks an object's `metadata`, at `path`, as the API server does for every kind. */
export function checkMetadata(given: Value | undefined, rules: MetadataRules, path: Path, check: Check): void {
  const metadata = given ?? {};
  const asGoType: Check = { ...check, native: true, findings: [] };
  checkValue(decode(metadata, objectMetaSchema, { path }, asGoType), objectMetaSchema, path, asGoType);
  for (const finding of asGoType.findings) {
    // The server keeps `fieldsV1` as raw JSON, of any type.
    if (finding.severity === 'error' && finding.path[path.length + 2] !== 'fieldsV1') check.findings.push(finding);
  }
  if (!isMap(metadata)) return;

  checkName(metadata, rules, path, check);
  checkNamespace(metadata, rules, path, check);
  checkLabelsAndAnnotations(metadata, path, check);
  checkFinalizers(metadata, [...path, 'finalizers'], check);
  checkOwners(metadata, rules.alone, [...path, 'ownerReferences'], check);
}

/** The name that the object will have. The server adds five random characters to a `generateName`. */
export function nameOnCreate(metadata: Value | undefined): string | undefined {
  const prefix = stringAt(metadata, ['generateName']);
  return stringAt(metadata, ['name']) || (prefix ? `${prefix.slice(0, 58)}x7k2p` : undefined);
}

function checkName(metadata: ValueMap, rules: MetadataRules, path: Path, check: Check): void {
  if (rules.alone && !rules.nameless && (metadata.name ?? '') === '' && !metadata.generateName) {
    refuse(check, 'required', [...path, 'name'], 'metadata.name is required.');
  }
  for (const field of ['name', 'generateName']) {
    const name = stringAt(metadata, [field]);
    if (!name) continue;
    const isPrefix = field === 'generateName';
    if (rules.dnsName) {
      // The server lets a prefix end in a dash by swapping its last two characters for a letter.
      const valid = isDns1123Subdomain(isPrefix ? name.replace(/.-$/, 'a') : name);
      if (valid && isDns1123Subdomain(metadata.name ? 'a' : (nameOnCreate(metadata) ?? 'a'))) continue;
      const message = `${field} must be up to 253 lower-case letters, digits, "-" or ".", with a letter or digit at each end and around each dot.`;
      refuse(check, 'name', [...path, field], message);
    } else if (/[/%]/.test(name) || (!isPrefix && /^\.\.?$/.test(name))) {
      refuse(check, 'name', [...path, field], `${field} cannot be "." or "..", or hold "/" or "%".`);
    }
  }
}

function checkNamespace(metadata: ValueMap, rules: MetadataRules, parent: Path, check: Check): void {
  const namespace = stringAt(metadata, ['namespace']);
  if (!namespace) return;
  const path = [...parent, 'namespace'];
  if (rules.namespaced === false) {
    const message = 'This kind is cluster-scoped, so its namespace is ignored. Remove it.';
    warn(check, 'ignored-namespace', path, message, removal(path, 'Remove namespace'));
  } else if (!isDns1123Label(namespace)) {
    const message = 'namespace must be up to 63 lower-case letters, digits or "-", with a letter or digit at each end.';
    refuse(check, 'name', path, message);
  }
}

function checkLabelsAndAnnotations(metadata: ValueMap, parent: Path, check: Check): void {
  for (const [key, value] of Object.entries(mapAt(metadata, ['labels']))) {
    const path = [...parent, 'labels', key];
    if (!isQualifiedName(key)) refuse(check, 'key', path, `${quote(key)} is not a valid label key. ${KEY_SYNTAX}`);
    if (typeof value === 'string' && !isLabelValue(value)) {
      const message = `The label ${quote(key)} must be empty, or up to 63 letters, digits, "-", "_" or ".", with a letter or digit at each end. An annotation can hold any text.`;
      refuse(check, 'label-value', path, message);
    }
  }
  let bytes = 0;
  for (const [key, value] of Object.entries(mapAt(metadata, ['annotations']))) {
    bytes += byteLength(typeof value === 'string' ? key + value : key);
    if (isQualifiedName(key.toLowerCase())) continue;
    refuse(check, 'key', [...parent, 'annotations', key], `${quote(key)} is not a valid annotation key. ${KEY_SYNTAX}`);
  }
  if (bytes > ANNOTATION_BYTES) {
    const message = `The annotations take ${bytes} bytes, and the limit is ${ANNOTATION_BYTES}. Shorten or remove some.`;
    refuse(check, 'too-long', [...parent, 'annotations'], message);
  }
}

function checkFinalizers(metadata: ValueMap, path: Path, check: Check): void {
  const finalizers = listAt(metadata, ['finalizers']);
  finalizers.forEach((finalizer, i) => {
    if (finalizer !== null && (typeof finalizer !== 'string' || isQualifiedName(finalizer))) return;
    refuse(check, 'finalizer', [...path, i], `${nameOf([...path, i])} is not a valid finalizer. ${KEY_SYNTAX}`);
  });
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    refuse(check, 'finalizer', path, 'The finalizers orphan and foregroundDeletion exclude each other. Keep one.');
  }
}

function checkOwners(metadata: ValueMap, alone: boolean, path: Path, check: Check): void {
  const owners = listAt(metadata, ['ownerReferences']);
  const firstController = owners.findIndex((owner) => valueAt(owner, ['controller']) === true);
  owners.forEach((owner, i) => {
    for (const field of ['apiVersion', 'kind', 'name', 'uid']) {
      if ((valueAt(owner, [field]) ?? '') !== '') continue;
      refuse(check, 'owner-reference', path, `${nameOf([...path, i])} needs its ${field}.`);
    }
    const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) => stringAt(owner, [key]));
    if (apiVersion && !/^([^/]*\/)?[^/]+$/.test(apiVersion)) {
      refuse(
        check,
        'owner-reference',
        path,
        `The apiVersion of ${nameOf([...path, i])} must be "group/version" or "v1".`,
      );
    }
    if (apiVersion === 'v1' && kind === 'Event') {
      refuse(check, 'owner-reference', [...path, i], 'An Event cannot own another object.');
    }
    // The server drops exact repeats from an object's own list before it counts.
    const isFirst = alone ? equal(owner, owners[firstController]) : i === firstController;
    if (valueAt(owner, ['controller']) === true && !isFirst) {
      refuse(check, 'owner-reference', [...path, i, 'controller'], 'Only one owner can be the controller.');
    }
  });
}
