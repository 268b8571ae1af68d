import { type Path, type ValueMap, valueAt } from '@formwork/document';
import { walkStrings } from '../kit/walk.ts';

interface SecretEntry {
  readonly key: string;
  readonly holds: string;
  /** The field that asks for it. */
  readonly path: Path;
  /** Written only when the issuer tells which CA signed. */
  readonly needsCa?: boolean;
}

const KEYSTORES = [
  { field: 'pkcs12', extension: 'p12', name: 'PKCS #12' },
  { field: 'jks', extension: 'jks', name: 'JKS' },
];

const FORMATS = new Map([
  ['DER', { key: 'key.der', holds: 'The private key, in binary DER' }],
  ['CombinedPEM', { key: 'tls-combined.pem', holds: 'The private key, then the certificate chain' }],
]);

/** What cert-manager writes to a Certificate's Secret. */
export function secretEntries(certificate: ValueMap): SecretEntry[] {
  const entries: SecretEntry[] = [
    { key: 'tls.crt', holds: 'The certificate, then its intermediates', path: ['spec', 'secretName'] },
    { key: 'tls.key', holds: 'The private key', path: ['spec', 'privateKey'] },
    { key: 'ca.crt', holds: "The CA's certificate", path: ['spec', 'issuerRef'], needsCa: true },
  ];
  for (const { field, extension, name } of KEYSTORES) {
    const path = ['spec', 'keystores', field];
    if (valueAt(certificate, [...path, 'create']) !== true) continue;
    entries.push(
      { key: `keystore.${extension}`, holds: `The key and chain, as a ${name} keystore`, path },
      { key: `truststore.${extension}`, holds: `The CA, as a ${name} truststore`, path, needsCa: true },
    );
  }
  for (const { path, value } of walkStrings(certificate, 'spec.additionalOutputFormats.*.type')) {
    const format = FORMATS.get(value);
    if (format && !entries.some(({ key }) => key === format.key)) entries.push({ ...format, path });
  }
  return entries;
}
