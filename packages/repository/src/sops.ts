import { equal, type Path, stringAt, toPointer, type Value, valueAt } from '@formwork/document';

export function isEncrypted(document: Value | undefined): boolean {
  return stringAt(document, ['sops', 'mac']) !== undefined;
}

export function isCiphertext(value: Value | undefined): boolean {
  return typeof value === 'string' && value.startsWith('ENC[AES256_GCM,');
}

export function signsPlainValues(document: Value | undefined): boolean {
  return isEncrypted(document) && valueAt(document, ['sops', 'mac_only_encrypted']) !== true;
}

/** Why SOPS could not decrypt a document after a change. Undefined when it could, or is not encrypted. */
export function whyUndecryptable(before: Value | undefined, after: Value | undefined): string | undefined {
  if (!isEncrypted(before) || equal(before, after)) return undefined;
  if (signsPlainValues(before)) return 'SOPS signs every value of this document. Edit it with sops.';
  const [old, now] = [before, after].map((document) => leavesOf(document, [])) as [Leaf[], Leaf[]];
  const isSealed = ([path, value]: Leaf): boolean => path[0] === 'sops' || isCiphertext(value);
  if (!equal(old.filter(isSealed), now.filter(isSealed)))
    return 'SOPS ties each encrypted value to its key and its place. Edit it with sops.';
  const known = new Set(old.flatMap(([path, value]) => (value === '' || value === null ? [] : toPointer(path))));
  const isExposed = ([path, value]: Leaf): boolean =>
    value !== '' && value !== null && !known.has(toPointer(path)) && mayBeEncrypted(path, valueAt(before, ['sops']));
  return now.some(isExposed) ? 'SOPS may expect this field to be encrypted. Add it with sops.' : undefined;
}

type Leaf = readonly [Path, Value];

function leavesOf(value: Value | undefined, path: Path): Leaf[] {
  if (typeof value !== 'object' || value === null) return [[path, value ?? null]];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

function mayBeEncrypted(path: Path, sops: Value | undefined): boolean {
  const matches = (rule: string, whenUnsure: boolean): boolean | undefined => {
    const [suffix, pattern] = [stringAt(sops, [`${rule}_suffix`]), stringAt(sops, [`${rule}_regex`])];
    if (suffix) return path.some((key) => String(key).endsWith(suffix));
    if (!pattern) return undefined;
    // Only a plain choice of names is run, as any other pattern might take this engine very long.
    const isPlain = /^\^?(\([\w|-]*\)|[\w|-]*)\$?$/.test(pattern);
    return isPlain ? path.some((key) => new RegExp(pattern).test(String(key))) : whenUnsure;
  };
  return matches('encrypted', true) ?? !matches('unencrypted', false);
}
