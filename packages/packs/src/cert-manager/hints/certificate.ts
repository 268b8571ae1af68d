import { mapAt, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import { counted, type Hints, mergeHints } from '@formwork/schemas';
import { conditionsHints } from '../../kit/conditions.ts';
import { ownNamespace, presetsOf, SECRET, summaryOf, under } from '../../kit/hints.ts';
import { secretKeyHints } from '../../kit/secret-key.ts';
import { numberAt } from '../../kit/walk.ts';
import { GROUP, issuerTarget } from '../kinds.ts';
import { secretEntries } from '../secret-entries.ts';
import { keystorePassword, renewalPoint } from './choices.ts';
import { fieldsSummary } from './summaries.ts';

function days(...counts: readonly number[]): { label: string; value: string }[] {
  return counts.map((count) => ({ label: counted(count, 'day'), value: `${count * 24}h` }));
}

/** Such as `ECDSA 256`, with cert-manager's defaults filled in. */
export function keySummary(privateKey: Value | undefined): string {
  const algorithm = stringAt(privateKey, ['algorithm']) || 'RSA';
  if (algorithm === 'Ed25519') return algorithm;
  return `${algorithm} ${numberAt(privateKey, ['size']) || (algorithm === 'ECDSA' ? 256 : 2048)}`;
}

const issuingHints = mergeHints(
  {
    '': { common: ['spec'] },
    'spec.issuerRef': {
      label: 'Issuer',
      common: ['name', 'kind'],
      summary: (value) => summaryOf(stringAt(value, ['kind']) || 'Issuer', stringAt(value, ['name'])),
    },
    'spec.issuerRef.name': { reference: ({ object }) => issuerTarget(object) },
    'spec.issuerRef.kind': { presets: presetsOf('Issuer', 'ClusterIssuer'), default: 'Issuer' },
    'spec.issuerRef.group': { default: GROUP },
    'spec.duration': { control: 'duration', default: '2160h', presets: days(1, 7, 30, 90, 365, 3650) },
    'spec.isCA': { label: 'Is a CA' },
    'spec.usages': { itemName: 'usage' },
  },
  under('status.conditions', conditionsHints),
);

const keystoreHints = mergeHints(
  {
    '': {
      common: ['create'],
      choices: [keystorePassword],
      initial: { create: true },
      summary: (value) => summaryOf(valueAt(value, ['create']) === true ? 'on' : 'off', stringAt(value, ['profile'])),
    },
    password: { secret: true },
  },
  under('passwordSecretRef', secretKeyHints({ label: 'Password Secret' })),
);

const specHints = mergeHints(
  {
    '': { common: ['secretName', 'issuerRef', 'dnsNames', 'duration'], choices: [renewalPoint] },
    secretName: {
      label: 'Secret to write',
      placeholder: 'web-tls',
      reference: (site) => ({
        ...SECRET,
        namespace: ownNamespace(site),
        written: true,
        keys: secretEntries(site.object).map(({ key }) => key),
      }),
    },
    dnsNames: { itemName: 'name' },
    'dnsNames.*': { placeholder: 'www.example.com' },
    ipAddresses: { itemName: 'address' },
    emailAddresses: { itemName: 'address' },
    uris: { itemName: 'URI' },
    otherNames: { itemName: 'name' },
    'otherNames.*': { common: ['oid', 'utf8Value'], summary: fieldsSummary('utf8Value', 'oid') },
    'otherNames.*.oid': { presets: [{ label: 'User principal name', value: '1.3.6.1.4.1.311.20.2.3' }] },
    'otherNames.*.utf8Value': { label: 'Value' },
    literalSubject: { placeholder: 'CN=web,O=Example' },
    subject: {
      common: ['organizations'],
      summary: (value) => summaryOf(...Object.keys(mapAt(value, [])).flatMap((field) => stringsAt(value, [field]))),
    },
    renewBefore: { control: 'duration', presets: days(1, 7, 15, 30) },
    renewBeforePercentage: { label: 'Renew before (%)', placeholder: '33' },
    renewal: { common: ['policy', 'windows'], initial: { policy: 'RenewBefore' }, summary: fieldsSummary('policy') },
    'renewal.windows': { itemName: 'window' },
    'renewal.windows.*': {
      common: ['cron', 'windowDuration', 'timezone'],
      summary: fieldsSummary('cron', 'windowDuration', 'timezone'),
    },
    'renewal.windows.*.cron': {
      label: 'Opens',
      presets: [
        { label: 'Every day at 02:00', value: '0 2 * * *' },
        { label: 'Weekdays at 09:00', value: '0 9 * * 1-5' },
        { label: 'Sundays at 02:00', value: '0 2 * * 0' },
      ],
    },
    'renewal.windows.*.windowDuration': { label: 'Length', control: 'duration' },
    'renewal.windows.*.timezone': { label: 'Time zone', default: 'UTC' },
    privateKey: {
      common: ['algorithm', 'size', 'rotationPolicy'],
      summary: (value) => summaryOf(keySummary(value), stringAt(value, ['encoding'])),
    },
    'privateKey.size': {
      presets: [
        ...[2048, 3072, 4096].map((value) => ({ label: `RSA ${value}`, value })),
        ...[256, 384, 521].map((value) => ({ label: `ECDSA ${value}`, value })),
      ],
    },
    nameConstraints: { common: ['permitted', 'excluded'] },
    'nameConstraints.*.dnsDomains': { itemName: 'domain' },
    'nameConstraints.*.uriDomains': { itemName: 'domain' },
    'nameConstraints.*.emailAddresses': { itemName: 'address' },
    'nameConstraints.*.ipRanges': { itemName: 'range' },
    keystores: {
      common: ['pkcs12', 'jks'],
      summary: (value) => summaryOf(...Object.keys(mapAt(value, [])).map((format) => format.toUpperCase())),
    },
    'keystores.pkcs12': { label: 'PKCS #12' },
    'keystores.jks.alias': { default: 'certificate' },
    additionalOutputFormats: { label: 'Extra formats', itemName: 'format' },
    'additionalOutputFormats.*': { summary: fieldsSummary('type') },
    secretTemplate: { label: 'Secret metadata', common: ['labels', 'annotations'] },
    'secretTemplate.labels': { itemName: 'label' },
    'secretTemplate.annotations': { itemName: 'annotation' },
  },
  under('keystores.jks', keystoreHints),
  under('keystores.pkcs12', keystoreHints),
);

export const certificateHints: Hints = mergeHints(issuingHints, under('spec', specHints));

export const IDENTITY_FIELDS = ['username', 'uid', 'groups', 'extra'];

export const requestHints: Hints = mergeHints(
  issuingHints,
  {
    spec: { common: ['request', 'issuerRef', 'duration', 'usages'] },
    'spec.request': { label: 'Signing request', control: 'pem' },
    'status.certificate': { control: 'pem' },
    'status.ca': { control: 'pem' },
  },
  Object.fromEntries(IDENTITY_FIELDS.map((field) => [`spec.${field}`, { serverOwned: true }])),
);
