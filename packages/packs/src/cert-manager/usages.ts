/** The key usage bits, by cert-manager's names. */
export const KEY_USAGES = new Map([
  ['digital signature', 1],
  ['key encipherment', 4],
  ['cert sign', 32],
  ['crl sign', 64],
  ['key agreement', 16],
  ['data encipherment', 8],
  ['content commitment', 2],
  ['encipher only', 128],
  ['decipher only', 256],
]);

/** The object identifiers of extended key usages, by cert-manager's names. */
export const EXTENDED_USAGES = new Map([
  ['server auth', '1.3.6.1.5.5.7.3.1'],
  ['client auth', '1.3.6.1.5.5.7.3.2'],
  ['code signing', '1.3.6.1.5.5.7.3.3'],
  ['email protection', '1.3.6.1.5.5.7.3.4'],
  ['timestamping', '1.3.6.1.5.5.7.3.8'],
  ['ocsp signing', '1.3.6.1.5.5.7.3.9'],
  ['ipsec end system', '1.3.6.1.5.5.7.3.5'],
  ['ipsec tunnel', '1.3.6.1.5.5.7.3.6'],
  ['ipsec user', '1.3.6.1.5.5.7.3.7'],
  ['microsoft sgc', '1.3.6.1.4.1.311.10.3.3'],
  ['netscape sgc', '2.16.840.1.113730.4.1'],
  ['any', '2.5.29.37.0'],
]);

const SYNONYMS = new Map([
  ['signing', 'digital signature'],
  ['s/mime', 'email protection'],
]);

export const USAGE_NAMES: readonly string[] = [...KEY_USAGES.keys(), ...EXTENDED_USAGES.keys(), ...SYNONYMS.keys()];

/** What a `usages` list asks for: key usages in a fixed order, then extended ones as listed. */
export function effectiveUsages(listed: readonly string[], isCa: boolean): string[] {
  const names =
    listed.length > 0 ? listed.map((name) => SYNONYMS.get(name) ?? name) : ['digital signature', 'key encipherment'];
  return [
    ...[...KEY_USAGES.keys()].filter((name) => names.includes(name) || (isCa && name === 'cert sign')),
    ...names.filter((name) => EXTENDED_USAGES.has(name)),
  ];
}
