import { isMap, type Value, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { change, removal } from '../../kit/quick-fixes.ts';
import { type Found, setFields } from '../../kit/walk.ts';
import { isHostAndPort } from '../addresses.ts';
import { isBlankReference } from '../blank-references.ts';
import { AZURE_PRINCIPAL, chosen, dnsProvider } from '../hints/choices.ts';
import { TSIG_ALGORITHMS } from '../hints/solver.ts';
import { chosenLabel } from '../hints/summaries.ts';
import { ISSUER, ISSUERS } from '../kinds.ts';
import { needs } from './issuer.ts';
import { SOLVER } from './solver.ts';

const { error, warning } = rulesFor('cert-manager', ISSUERS);

const DNS01 = `${SOLVER}.dns01`;
const ROUTE53_KEY_IDS = ['accessKeyID', 'accessKeyIDSecretRef'];

const CREDENTIALS: Readonly<Record<string, readonly string[]>> = {
  route53: [...ROUTE53_KEY_IDS, 'secretAccessKeySecretRef', 'auth'],
  cloudDNS: ['serviceAccountSecretRef'],
  azureDNS: AZURE_PRINCIPAL,
};

/** The webhook lets acme-dns stand beside one of these, and the controller then uses the other. */
const OUTRANK_ACME_DNS = ['akamai', 'azureDNS', 'cloudDNS', 'cloudflare', 'route53'];

function ignoresAcmeDns(dns01: Value): boolean {
  return (
    chosen(dnsProvider, dns01).length === 2 &&
    [['acmeDNS'], OUTRANK_ACME_DNS].every((fields) => setFields(dns01, fields).length > 0)
  );
}

function gives({ path, value }: Found, fields: readonly string[]): boolean {
  return setFields(value, fields).some((field) => !isBlankReference([...path, field], valueAt(value, [field])));
}

export const dns01Rules: readonly ObjectRule[] = [
  error('dns01-one-provider', 'A DNS-01 solver has exactly one provider.', DNS01, ({ path, value }, report) => {
    const count = chosen(dnsProvider, value).length;
    if (isMap(value) && count === 0) report(path, 'Choose a DNS provider.');
    if (count > 1 && !ignoresAcmeDns(value)) {
      report(path, `Choose one DNS provider, not ${chosenLabel(dnsProvider, value)}. Give each a solver of its own.`);
    }
  }),

  warning(
    'dns01-acmedns-ignored',
    '`acmeDNS` is unused beside Akamai, Azure DNS, Cloud DNS, Cloudflare or Route 53.',
    DNS01,
    ({ path, value }, report) => {
      const at = [...path, 'acmeDNS'];
      if (ignoresAcmeDns(value))
        report(at, 'acme-dns is unused beside the other provider. Keep one of them.', removal(at));
    },
  ),

  rulesFor('cert-manager', [ISSUER]).warning(
    'dns01-ambient',
    'An Issuer gives Route 53, Cloud DNS or Azure DNS credentials of its own.',
    Object.keys(CREDENTIALS).map((provider) => `${DNS01}.${provider}`),
    ({ path, value }, report) => {
      if (isMap(value) && !gives({ path, value }, CREDENTIALS[String(path.at(-1))] ?? [])) {
        report(
          path,
          "An Issuer may use cert-manager's own cloud identity only with --issuer-ambient-credentials, which is off by default. Give credentials, or use a ClusterIssuer.",
        );
      }
    },
  ),

  error(
    'azure-principal',
    'An Azure service principal has `clientID`, `tenantID` and `clientSecretSecretRef`.',
    `${DNS01}.azureDNS`,
    ({ path, value }, report) => {
      const given = setFields(value, AZURE_PRINCIPAL);
      const missing = AZURE_PRINCIPAL.filter((field) => !given.includes(field));
      if (given.length > 0 && missing.length > 0)
        report(path, `A service principal also needs ${missing.join(' and ')}.`);
    },
  ),

  error(
    'azure-identity',
    "A managed identity's `tenantID` has a `clientID`.",
    `${DNS01}.azureDNS.managedIdentity`,
    (found, report) => needs(found, report, 'tenantID', 'clientID'),
  ),

  error('cloudflare-email', "Cloudflare's `apiKeySecretRef` has an `email`.", `${DNS01}.cloudflare`, (found, report) =>
    needs(found, report, 'apiKeySecretRef', 'email'),
  ),

  error(
    'route53-keys',
    'A Route 53 access key has both its ID and its secret.',
    `${DNS01}.route53`,
    ({ path, value }, report) => {
      const hasId = gives({ path, value }, ROUTE53_KEY_IDS);
      if (hasId === gives({ path, value }, ['secretAccessKeySecretRef'])) return;
      const missing = hasId ? 'secretAccessKeySecretRef' : ROUTE53_KEY_IDS.join(' or ');
      report(path, `This is half of an access key. Add ${missing}, or remove the other half.`);
    },
  ),

  error('route53-role', "Route 53's `auth` has a `role`.", `${DNS01}.route53`, (found, report) =>
    needs(found, report, 'auth', 'role'),
  ),

  error(
    'rfc2136-nameserver',
    '`nameserver` is a host with an optional port.',
    `${DNS01}.rfc2136.nameserver`,
    ({ path, value }, report) => {
      if (typeof value === 'string' && value && !isHostAndPort(value)) {
        report(path, 'Write a host with an optional port, such as ns1.example.com:53 or [2001:db8::1]:53.');
      }
    },
  ),

  error(
    'rfc2136-algorithm',
    '`tsigAlgorithm` is HMACMD5, HMACSHA1, HMACSHA256 or HMACSHA512, in any case.',
    `${DNS01}.rfc2136.tsigAlgorithm`,
    ({ path, value }, report) => {
      if (typeof value !== 'string' || !value || TSIG_ALGORITHMS.includes(value.toUpperCase())) return;
      const meant = TSIG_ALGORITHMS.find((name) => name === value.toUpperCase().replaceAll(/[-_. ]/g, ''));
      report(path, `Use one of ${TSIG_ALGORITHMS.join(', ')}.`, meant ? change(path, meant) : undefined);
    },
  ),

  error(
    'rfc2136-tsig-pair',
    'A TSIG key has both its name and its Secret.',
    `${DNS01}.rfc2136`,
    ({ path, value }, report) => {
      const named = gives({ path, value }, ['tsigKeyName']);
      if (named === gives({ path, value }, ['tsigSecretSecretRef'])) return;
      const missing = named ? 'tsigSecretSecretRef' : 'tsigKeyName';
      report([...path, missing], `A TSIG key needs both its name and its Secret. Add ${missing}.`);
    },
  ),
];
