import { CertificationRequest } from '@peculiar/asn1-csr';
import { AsnConvert } from '@peculiar/asn1-schema';
import {
  BasicConstraints,
  Certificate,
  ExtendedKeyUsage,
  type Extension,
  Extensions,
  id_ce_basicConstraints,
  id_ce_extKeyUsage,
  id_ce_keyUsage,
  id_ce_subjectAltName,
  KeyUsage,
  type Name,
  SubjectAlternativeName,
  type SubjectPublicKeyInfo,
} from '@peculiar/asn1-x509';
import { COMMON_NAME, NAME_KEYS } from '../literal-subject.ts';
import { EXTENDED_USAGES, KEY_USAGES } from '../usages.ts';
import { pemBlocks } from './pem.ts';
import { describeKey, verifySignature } from './verify-signature.ts';

/** What a certificate or a signing request says of its subject. */
interface Claims {
  readonly subject: string;
  readonly commonName: string | undefined;
  readonly key: string;
  readonly dnsNames: readonly string[];
  readonly ipAddresses: readonly string[];
  readonly otherNames: readonly string[];
  /** Absent when it does not say. */
  readonly isCa: boolean | undefined;
  /** Key usages, then the extended ones that cert-manager knows. Absent when it has neither extension. */
  readonly usages: readonly string[] | undefined;
}

export interface DecodedCertificate extends Claims {
  readonly issuer: string;
  readonly notBefore: number;
  readonly notAfter: number;
}

export interface DecodedRequest extends Claims {
  isSigned(): boolean;
}

const EXTENSION_REQUEST = '1.2.840.113549.1.9.14';

function keyOf<T>(map: ReadonlyMap<string, T>, wanted: T): string | undefined {
  return [...map].find(([, value]) => value === wanted)?.[0];
}

function describeName(name: Name): string {
  const attributes = [...name].flatMap((part) => [...part]).reverse();
  return attributes.map(({ type, value }) => `${keyOf(NAME_KEYS, type) ?? type}=${value}`).join(', ');
}

function readClaims(name: Name, key: SubjectPublicKeyInfo, extensions: readonly Extension[]): Claims {
  const read = <T>(id: string, type: new () => T): T | undefined => {
    const extension = extensions.find(({ extnID }) => extnID === id);
    return extension && AsnConvert.parse(extension.extnValue, type);
  };
  const names = [...(read(id_ce_subjectAltName, SubjectAlternativeName) ?? [])];
  const bits = read(id_ce_keyUsage, KeyUsage)?.toNumber();
  const extended = read(id_ce_extKeyUsage, ExtendedKeyUsage);
  const usages = [
    ...[...KEY_USAGES].filter(([, bit]) => (bits ?? 0) & bit).map(([usage]) => usage),
    ...[...(extended ?? [])].flatMap((id) => keyOf(EXTENDED_USAGES, id) ?? []),
  ];
  const attributes = [...name].flatMap((part) => [...part]);
  return {
    subject: describeName(name),
    commonName: attributes.findLast(({ type }) => type === COMMON_NAME)?.value.toString(),
    key: describeKey(key),
    dnsNames: names.flatMap((entry) => entry.dNSName ?? []),
    ipAddresses: names.flatMap((entry) => entry.iPAddress ?? []),
    otherNames: names.flatMap((entry) => entry.uniformResourceIdentifier ?? entry.rfc822Name ?? []),
    isCa: read(id_ce_basicConstraints, BasicConstraints)?.cA,
    usages: bits === undefined && !extended ? undefined : usages,
  };
}

function decodeCertificate(der: Uint8Array): DecodedCertificate | undefined {
  try {
    const { subject, subjectPublicKeyInfo, extensions, issuer, validity } = AsnConvert.parse(
      der,
      Certificate,
    ).tbsCertificate;
    return {
      ...readClaims(subject, subjectPublicKeyInfo, extensions ?? []),
      issuer: describeName(issuer),
      notBefore: validity.notBefore.getTime().getTime(),
      notAfter: validity.notAfter.getTime().getTime(),
    };
  } catch {
    return undefined;
  }
}

/** The certificates in a base64 field, one at a time. Broken ones are passed over, as cert-manager does. */
export function* decodeBundle(field: string): Generator<DecodedCertificate> {
  for (const { label, der } of pemBlocks(field)) {
    const certificate = label === 'CERTIFICATE' && decodeCertificate(der);
    if (certificate) yield certificate;
  }
}

/** The signing request in a base64 field. Only the first PEM block counts, whatever its label. */
export function decodeRequest(field: string): DecodedRequest | undefined {
  const [block] = pemBlocks(field);
  if (!block) return undefined;
  try {
    const request = AsnConvert.parse(block.der, CertificationRequest);
    const { subject, subjectPKInfo, attributes } = request.certificationRequestInfo;
    const requested = [...(attributes ?? [])].find(({ type }) => type === EXTENSION_REQUEST)?.values[0];
    const signed = new Uint8Array(request.certificationRequestInfoRaw ?? []);
    return {
      ...readClaims(subject, subjectPKInfo, requested ? AsnConvert.parse(requested, Extensions) : []),
      isSigned: () =>
        verifySignature(subjectPKInfo, request.signatureAlgorithm, signed, new Uint8Array(request.signature)),
    };
  } catch {
    return undefined;
  }
}
