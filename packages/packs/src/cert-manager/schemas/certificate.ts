import type { Schema } from '@formwork/schemas';
import {
  atomicList,
  atomicStrings,
  boolean,
  dateTime,
  enumOf,
  int32,
  integer,
  object,
  required,
  resource,
  string,
} from '../../kit/build-schema.ts';
import { conditions } from '../../kit/conditions.ts';
import { secretKeyRef } from '../../kit/secret-key.ts';
import { issuerRef, labelsAndAnnotations, usages } from './shared.ts';

const keystore = {
  create: required(boolean('Whether to write the keystore.')),
  passwordSecretRef: secretKeyRef("The keystore's password, read from a Secret."),
  password: string("The keystore's password, readable by anyone who can read this Certificate."),
};

const keystores = object('Also writes the certificate in formats that Java and Windows read.', {
  pkcs12: object('Adds keystore.p12 and, if the CA is known, truststore.p12. Current Java prefers this.', {
    ...keystore,
    profile: enumOf('The encryption. Pick a Modern one unless an old reader needs LegacyDES.', [
      'LegacyRC2',
      'LegacyDES',
      'Modern2023',
      'Modern2026',
    ]),
  }),
  jks: object('Adds keystore.jks and, if the CA is known, truststore.jks.', {
    ...keystore,
    alias: string('What the key is called in the keystore; "certificate" if left out.'),
  }),
});

const privateKey = object('The key that cert-manager generates. Left out, it is RSA of 2048 bits.', {
  algorithm: enumOf('RSA works everywhere, ECDSA is smaller and faster, and few public CAs take Ed25519.', [
    'RSA',
    'ECDSA',
    'Ed25519',
  ]),
  size: integer('In bits: 2048 to 8192 for RSA; 256, 384 or 521 for ECDSA. The smallest is the default.'),
  encoding: enumOf('How tls.key is written; PKCS1 if left out. Java usually wants PKCS8.', ['PKCS1', 'PKCS8']),
  rotationPolicy: enumOf('Always, the default, makes a new key at each renewal. Never keeps the first.', [
    'Never',
    'Always',
  ]),
});

const subject = object("Further parts of the certificate's subject. Public authorities mostly drop them.", {
  organizations: atomicStrings('Written as O.'),
  organizationalUnits: atomicStrings('Written as OU.'),
  countries: atomicStrings('Two-letter codes, written as C.'),
  provinces: atomicStrings('States or provinces, written as ST.'),
  localities: atomicStrings('Towns, written as L.'),
  streetAddresses: atomicStrings('Written as STREET.'),
  postalCodes: atomicStrings('Written as POSTALCODE.'),
  serialNumber: string("An identifier of the subject, not the certificate's own serial number."),
});

function constrainedNames(description: string): Schema {
  return object(description, {
    dnsDomains: atomicStrings('Domains, each with everything below it.'),
    ipRanges: atomicStrings('Networks such as 10.0.0.0/8.'),
    emailAddresses: atomicStrings('Mailboxes or whole mail domains.'),
    uriDomains: atomicStrings('Hosts of URIs.'),
  });
}

const renewal = object('Turns renewal off, or keeps it to certain hours.', {
  policy: enumOf('RenewBefore renews ahead of expiry. Disabled lets the certificate run out.', [
    'RenewBefore',
    'Disabled',
  ]),
  windows: atomicList(
    'The times at which renewal is welcome.',
    object('', {
      cron: required(string('When the window opens, as five cron fields.', { minLength: 1 })),
      windowDuration: required(string('How long it stays open.', { pattern: '^([0-9]+(\\.[0-9]+)?(s|m|h))+$' })),
      timezone: string('The zone of those times, such as Europe/Paris; UTC if left out.', { minLength: 1 }),
    }),
  ),
});

const spec = object('The certificate that you want.', {
  secretName: required(string('The Secret that cert-manager writes the certificate and key to, in this namespace.')),
  issuerRef: required(issuerRef),
  dnsNames: atomicStrings('The host names that it is valid for. With ACME, a wildcard needs a DNS-01 solver.'),
  commonName: string('Up to 64 bytes. Browsers ignore it, so use it for CAs and client certificates.'),
  ipAddresses: atomicStrings('The IPv4 or IPv6 addresses that it is valid for.'),
  uris: atomicStrings('The URIs that it is valid for, such as SPIFFE IDs.'),
  emailAddresses: atomicStrings('The mailboxes that it is valid for.'),
  otherNames: atomicList(
    'Names of other types, such as a Windows user principal name. Needs the OtherNames gate, which is on by default.',
    object('', { oid: string("The name's type, as dotted numbers."), utf8Value: string('The name itself.') }),
  ),
  subject,
  literalSubject: string(
    'The whole subject in a fixed order, such as CN=web,O=Example. It replaces commonName and subject, and needs the LiteralCertificateSubject gate, which is on by default.',
  ),
  duration: string('The lifetime to ask for, at least 1h; 2160h (90 days) if left out. The issuer may choose another.'),
  renewBefore: string('How long before expiry to renew. Left out, it renews with a third of its life to go.'),
  renewBeforePercentage: int32('Renew with this share of its life to go. It adapts if the issuer shortens the life.'),
  renewal,
  privateKey,
  signatureAlgorithm: enumOf('Normally follows from the key. If you set it, it must fit the key.', [
    'SHA256WithRSA',
    'SHA384WithRSA',
    'SHA512WithRSA',
    'ECDSAWithSHA256',
    'ECDSAWithSHA384',
    'ECDSAWithSHA512',
    'PureEd25519',
  ]),
  usages,
  encodeUsagesInRequest: boolean('Turn off for an issuer that refuses signing requests which list usages.'),
  isCA: boolean('Makes a certificate that can sign others, for use by a CA issuer.'),
  nameConstraints: object(
    'Limits the names that this CA may sign for. Needs the NameConstraints gate, which is on by default.',
    {
      permitted: constrainedNames('The only names allowed.'),
      excluded: constrainedNames('Names refused, even if permitted.'),
      critical: boolean('Clients that do not understand the limits must refuse the certificate.'),
    },
  ),
  keystores,
  additionalOutputFormats: atomicList(
    'Further encodings to write to the Secret.',
    object('', {
      type: required(enumOf('DER adds key.der. CombinedPEM adds one file of key and chain.', ['DER', 'CombinedPEM'])),
    }),
  ),
  secretTemplate: labelsAndAnnotations('Metadata that cert-manager keeps on the Secret.'),
  revisionHistoryLimit: int32('How many past CertificateRequests to keep; 1 if left out.'),
});

const renewalAdvice = object("The ACME server's advice on when to renew.", {
  suggestedWindow: object('The period that it suggests.', {
    start: required(dateTime('Its beginning.')),
    end: required(dateTime('Its end.')),
  }),
  explanationURL: string('A page that says why.'),
  lastChecked: dateTime('When the server was last asked.'),
  nextCheck: dateTime('When it will be asked again.'),
  lastError: string('Why asking last failed.'),
});

const status = object('What cert-manager reports.', {
  conditions: conditions(['status', 'type']),
  notBefore: dateTime('When the present certificate became valid.'),
  notAfter: dateTime('When it expires.'),
  renewalTime: dateTime('When it will be renewed.'),
  revision: integer('How many times it has been issued.'),
  failedIssuanceAttempts: integer('Failures in a row. Each lengthens the wait before the next try.'),
  lastFailureTime: dateTime('When issuing last failed.'),
  nextPrivateKeySecretName: string('A temporary Secret with the key for the issuance under way.'),
  acme: object('What the ACME server reports.', { ari: renewalAdvice }),
});

export const certificateSchema: Schema = resource(
  'Keeps a signed certificate and its key in a Secret, and renews them.',
  {
    spec,
    status,
  },
);
