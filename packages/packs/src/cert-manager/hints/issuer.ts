import { listAt, stringAt, type Value, valueAt } from '@formwork/document';
import { counted, type Hints, mergeHints } from '@formwork/schemas';
import { conditionsHints } from '../../kit/conditions.ts';
import { KEY_PAIR, presetsOf, SECRET, summaryOf, under } from '../../kit/hints.ts';
import { secretKeyHints } from '../../kit/secret-key.ts';
import { issuerNamespace, LETS_ENCRYPT, LETS_ENCRYPT_STAGING } from '../kinds.ts';
import { caBundleSource, issuerType, vaultKubernetesToken, vaultLogin, venafiPlatform } from './choices.ts';
import { issuerReads, issuerSecret, serviceAccountHints } from './issuer-references.ts';
import { solverHints } from './solver.ts';
import { chosenLabel, fieldsSummary } from './summaries.ts';

const ACME_SERVERS = [
  { label: "Let's Encrypt staging", value: LETS_ENCRYPT_STAGING },
  { label: "Let's Encrypt", value: LETS_ENCRYPT },
  { label: 'ZeroSSL', value: 'https://acme.zerossl.com/v2/DV90' },
  { label: 'Google Trust Services', value: 'https://dv.acme-v02.api.pki.goog/directory' },
];

const tlsSecret = { label: 'Secret', ...issuerReads(SECRET, KEY_PAIR) };

function acmeSummary(acme: Value): string {
  const server = stringAt(acme, ['server']);
  const count = listAt(acme, ['solvers']).length;
  const known = ACME_SERVERS.find(({ value }) => value === server);
  return summaryOf(known?.label ?? server, counted(count, 'solver'));
}

const acmeHints = mergeHints(
  {
    '': { common: ['server', 'email', 'privateKeySecretRef', 'solvers'], summary: acmeSummary },
    server: { presets: ACME_SERVERS },
    email: { placeholder: 'you@example.com' },
    profile: { presets: presetsOf('classic', 'tlsserver', 'shortlived') },
    solvers: { itemName: 'solver' },
    caBundle: { control: 'pem' },
    skipTLSVerify: { label: 'Skip TLS verification' },
    enableDurationFeature: { label: 'Request durations' },
    externalAccountBinding: { common: ['keyID', 'keySecretRef'], summary: fieldsSummary('keyID') },
    'externalAccountBinding.keyAlgorithm': { deprecated: 'Remove it: HS256 is always used.' },
  },
  under(
    'privateKeySecretRef',
    secretKeyHints({
      label: 'Account key',
      defaultKey: 'tls.key',
      namespace: issuerNamespace,
      written: ({ object }) => valueAt(object, ['spec', 'acme', 'disableAccountKeyGeneration']) !== true,
    }),
  ),
  issuerSecret('externalAccountBinding.keySecretRef', 'HMAC key'),
  under('solvers.*', solverHints),
);

const vaultHints = mergeHints(
  {
    '': { common: ['server', 'path', 'auth'], choices: [caBundleSource], summary: fieldsSummary('server', 'path') },
    server: { placeholder: 'https://vault.example.com:8200' },
    path: { label: 'Signing path', placeholder: 'pki/sign/my-role' },
    namespace: { label: 'Vault namespace' },
    caBundle: { control: 'pem' },
    auth: { label: 'Authentication', choices: [vaultLogin], summary: (value) => chosenLabel(vaultLogin, value) },
    'auth.kubernetes': {
      common: ['role', 'mountPath'],
      choices: [vaultKubernetesToken],
      summary: fieldsSummary('role'),
    },
    'auth.kubernetes.mountPath': { default: '/v1/auth/kubernetes' },
    'auth.appRole': { label: 'AppRole', common: ['path', 'roleId', 'secretRef'] },
    'auth.appRole.path': { label: 'Mount path', placeholder: 'approle' },
    'auth.clientCertificate': { common: ['secretName', 'name'], summary: fieldsSummary('secretName', 'name') },
    'auth.clientCertificate.secretName': tlsSecret,
    'auth.clientCertificate.name': { label: 'Role' },
    'auth.clientCertificate.mountPath': { default: '/v1/auth/cert' },
    'auth.aws': { common: ['role', 'region'], summary: fieldsSummary('role', 'region') },
    'auth.aws.mountPath': { default: '/v1/auth/aws' },
  },
  under('auth.kubernetes.serviceAccountRef', serviceAccountHints),
  under('auth.aws.serviceAccountRef', serviceAccountHints),
  issuerSecret('auth.kubernetes.secretRef', 'Token Secret', 'token'),
  issuerSecret('auth.tokenSecretRef', 'Token', 'token'),
  issuerSecret('auth.appRole.secretRef', 'Secret ID'),
  issuerSecret('caBundleSecretRef', 'CA bundle Secret', 'ca.crt'),
  issuerSecret('clientCertSecretRef', 'Client certificate', 'tls.crt'),
  issuerSecret('clientKeySecretRef', 'Client key', 'tls.key'),
);

const venafiHints = mergeHints(
  {
    '': {
      common: ['zone'],
      choices: [venafiPlatform],
      summary: (value) => summaryOf(chosenLabel(venafiPlatform, value), stringAt(value, ['zone'])),
    },
    '*.credentialsRef': { label: 'Credentials', summary: fieldsSummary('name') },
    tpp: { label: 'Self-hosted', common: ['url', 'credentialsRef'], choices: [caBundleSource] },
    'tpp.url': { placeholder: 'https://tpp.example.com/vedsdk' },
    'tpp.caBundle': { control: 'pem' },
    'tpp.credentialsRef.name': { label: 'Secret', ...issuerReads(SECRET) },
    cloud: { label: 'SaaS' },
    ngts: { label: 'NGTS', common: ['tsgID', 'credentialsRef'] },
    'ngts.tsgID': { label: 'Tenant service group ID' },
    'ngts.credentialsRef.name': { label: 'Secret', ...issuerReads(SECRET, ['client-id', 'client-secret']) },
  },
  issuerSecret('tpp.caBundleSecretRef', 'CA bundle Secret', 'ca.crt'),
  issuerSecret('cloud.apiTokenSecretRef', 'API key', 'api-key'),
);

export const issuerHints: Hints = mergeHints(
  {
    spec: { choices: [issuerType], summary: (value) => chosenLabel(issuerType, value) },
    'spec.selfSigned': { label: 'Self-signed' },
    'spec.*.crlDistributionPoints': { itemName: 'URL' },
    'spec.ca': { common: ['secretName'], summary: fieldsSummary('secretName') },
    'spec.ca.secretName': tlsSecret,
    'spec.ca.ocspServers': { itemName: 'URL' },
    'spec.ca.issuingCertificateURLs': { itemName: 'URL' },
  },
  under('spec.acme', acmeHints),
  under('spec.vault', vaultHints),
  under('spec.venafi', venafiHints),
  under('status.conditions', conditionsHints),
);
