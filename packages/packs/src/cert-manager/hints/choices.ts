import { type Value, valueAt } from '@formwork/document';
import type { Choice, ChoiceOption } from '@formwork/schemas';
import { isSet } from '../../kit/walk.ts';
import { isBlankReference } from '../blank-references.ts';

/** A choice with one field to each branch, given as field and label. */
function choice(label: string, mode: Choice['mode'], branches: Record<string, string>, rule?: Choice['rule']): Choice {
  const options = Object.entries(branches).map(([field, name]) => ({ label: name, fields: [field] }));
  return { label, mode, options, ...(rule && { rule }) };
}

function error(id: string, ...countEmpty: readonly string[]): Choice['rule'] {
  return { id: `cert-manager/${id}`, severity: 'error', countEmpty };
}

/** For a choice among the fields of `parent`, one of which is a Secret reference that may be left blank. */
function withBlankReferences(parent: string, among: Choice): Choice {
  return { ...among, isUnset: (field, value) => isBlankReference([parent, field], value) };
}

/** The branches that the value has set. */
export function chosen({ options, isUnset }: Choice, value: Value | undefined): ChoiceOption[] {
  const counts = (field: string, given = valueAt(value, [field]) ?? null): boolean =>
    isSet(given) && !isUnset?.(field, given);
  return options.filter(({ fields }) => fields.some((field) => counts(field)));
}

export const issuerType = choice(
  'Issuer type',
  'exactly-one',
  { acme: 'ACME', ca: 'CA', selfSigned: 'Self-signed', vault: 'Vault', venafi: 'Venafi' },
  error('issuer-one-type'),
);

export const challengeType = choice(
  'Challenge type',
  'exactly-one',
  { http01: 'HTTP-01', dns01: 'DNS-01' },
  error('solver-one-type'),
);

export const http01Route = choice(
  'Route',
  'exactly-one',
  { ingress: 'Ingress', gatewayHTTPRoute: 'Gateway' },
  error('http01-one-type'),
);

export const ingressSelector = choice(
  'Ingress selection',
  'at-most-one',
  { ingressClassName: 'Ingress class', class: 'Class annotation', name: 'Existing Ingress' },
  error('ingress-one-selector', 'class', 'ingressClassName'),
);

/** Its rule has an exception for acme-dns, so rules/dns01.ts checks it. */
export const dnsProvider = choice('DNS provider', 'exactly-one', {
  cloudflare: 'Cloudflare',
  route53: 'Route 53',
  azureDNS: 'Azure DNS',
  cloudDNS: 'Google Cloud DNS',
  digitalocean: 'DigitalOcean',
  akamai: 'Akamai',
  acmeDNS: 'acme-dns',
  rfc2136: 'RFC 2136',
  webhook: 'Webhook',
});

export const cloudflareCredential = choice(
  'Credential',
  'exactly-one',
  { apiTokenSecretRef: 'API token', apiKeySecretRef: 'Global API key' },
  error('cloudflare-one-credential'),
);

export const route53KeyId = choice(
  'Access key ID',
  'at-most-one',
  { accessKeyIDSecretRef: 'From a Secret', accessKeyID: 'Written here' },
  error('route53-keys'),
);

export const AZURE_PRINCIPAL = ['clientSecretSecretRef', 'clientID', 'tenantID'];

export const azureLogin: Choice = {
  label: 'Login',
  mode: 'at-most-one',
  options: [
    { label: 'Managed identity', fields: ['managedIdentity'] },
    { label: 'Service principal', fields: AZURE_PRINCIPAL },
  ],
  rule: error('azure-principal'),
};

export const azureIdentity: Choice = {
  label: 'Identity',
  mode: 'at-most-one',
  options: [
    { label: 'Client ID', fields: ['clientID', 'tenantID'] },
    { label: 'Resource ID', fields: ['resourceID'] },
  ],
  rule: error('azure-identity'),
};

export const vaultLogin = choice(
  'Login method',
  'exactly-one',
  {
    kubernetes: 'Kubernetes',
    appRole: 'AppRole',
    tokenSecretRef: 'Token',
    clientCertificate: 'Client certificate',
    aws: 'AWS',
  },
  error('vault-one-auth'),
);

export const vaultKubernetesToken = withBlankReferences(
  'kubernetes',
  choice(
    'Token source',
    'exactly-one',
    { serviceAccountRef: 'ServiceAccount', secretRef: 'Secret' },
    error('vault-kubernetes-token'),
  ),
);

export const caBundleSource = choice(
  'CA bundle',
  'at-most-one',
  { caBundleSecretRef: 'From a Secret', caBundle: 'Written here' },
  error('one-ca-bundle'),
);

/** The CRD enforces this one. */
export const venafiPlatform = choice('Platform', 'exactly-one', { tpp: 'Self-hosted', cloud: 'SaaS', ngts: 'NGTS' });

export const renewalPoint = choice(
  'Renew before expiry',
  'at-most-one',
  { renewBefore: 'By time', renewBeforePercentage: 'By percentage' },
  error('cert-renew-exclusive'),
);

/** JKS has the same fields. */
export const keystorePassword = withBlankReferences(
  'pkcs12',
  choice(
    'Password',
    'exactly-one',
    { passwordSecretRef: 'From a Secret', password: 'Written here' },
    error('cert-keystore-password', 'password'),
  ),
);
