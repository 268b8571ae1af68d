import { type Hints, mergeHints } from '@formwork/schemas';
import { presetsOf, SECRET, SERVICE_ACCOUNT, siblingOf, under } from '../../kit/hints.ts';
import { podSecurityContextHints, resourceRequirementsHints } from '../../kit/pod-settings.ts';
import { affinityHints, tolerationsHints } from '../../kit/scheduling.ts';
import { issuerNamespace } from '../kinds.ts';
import {
  azureIdentity,
  azureLogin,
  challengeType,
  cloudflareCredential,
  dnsProvider,
  http01Route,
  ingressSelector,
  route53KeyId,
} from './choices.ts';
import { issuerReads, issuerSecret, serviceAccountHints } from './issuer-references.ts';
import { chosenLabel, fieldsSummary, http01Summary, selectorSummary, solverSummary } from './summaries.ts';

export const SERVICE_TYPES = ['ClusterIP', 'NodePort'];
export const TSIG_ALGORITHMS = ['HMACSHA512', 'HMACSHA256', 'HMACSHA1', 'HMACMD5'];
const GATEWAY_GROUP = 'gateway.networking.k8s.io';

const podHints = mergeHints(
  {
    '': { label: 'Solver pod', common: ['spec'] },
    spec: { common: ['nodeSelector', 'tolerations'] },
    'spec.nodeSelector': { itemName: 'label' },
    'spec.serviceAccountName': { label: 'ServiceAccount', ...issuerReads(SERVICE_ACCOUNT) },
    'spec.imagePullSecrets': { label: 'Image pull Secrets', itemName: 'Secret' },
    'spec.imagePullSecrets.*': { common: ['name'], summary: fieldsSummary('name') },
    'spec.imagePullSecrets.*.name': issuerReads(SECRET),
  },
  under('spec.affinity', affinityHints),
  under('spec.tolerations', tolerationsHints),
  under('spec.resources', resourceRequirementsHints),
  under('spec.securityContext', podSecurityContextHints),
);

const http01Hints = mergeHints(
  {
    '': { label: 'HTTP-01', choices: [http01Route], summary: http01Summary },
    '*.serviceType': { presets: presetsOf(...SERVICE_TYPES), default: 'NodePort' },
    ingress: { choices: [ingressSelector], summary: fieldsSummary('ingressClassName', 'class', 'name') },
    'ingress.ingressClassName': {
      label: 'Ingress class',
      placeholder: 'nginx',
      reference: () => ({ group: 'networking.k8s.io', version: 'v1', kind: 'IngressClass' }),
    },
    'ingress.class': { label: 'Class annotation' },
    'ingress.name': { label: 'Existing Ingress' },
    gatewayHTTPRoute: { label: 'Gateway', common: ['parentRefs'] },
    'gatewayHTTPRoute.labels': { itemName: 'label' },
    'gatewayHTTPRoute.parentRefs': { label: 'Gateways', itemName: 'Gateway' },
    'gatewayHTTPRoute.parentRefs.*': {
      common: ['name', 'namespace', 'sectionName'],
      summary: fieldsSummary('name', 'namespace', 'sectionName'),
    },
    'gatewayHTTPRoute.parentRefs.*.sectionName': { label: 'Listener' },
    'gatewayHTTPRoute.parentRefs.*.name': {
      reference: (site) => ({
        group: siblingOf(site, 'group') ?? GATEWAY_GROUP,
        version: 'v1',
        kind: siblingOf(site, 'kind') ?? 'Gateway',
        namespace: siblingOf(site, 'namespace') ?? issuerNamespace(site),
      }),
    },
  },
  under('*.podTemplate', podHints),
);

const dns01Hints = mergeHints(
  Object.fromEntries(dnsProvider.options.map(({ fields, label }) => [fields[0], { label }])),
  {
    '': { label: 'DNS-01', choices: [dnsProvider], summary: (value) => chosenLabel(dnsProvider, value) },
    cloudflare: { choices: [cloudflareCredential], summary: (value) => chosenLabel(cloudflareCredential, value) },
    route53: {
      common: ['region', 'hostedZoneID', 'role'],
      choices: [route53KeyId],
      summary: fieldsSummary('region', 'hostedZoneID'),
    },
    'route53.region': { placeholder: 'us-east-1' },
    'route53.role': { label: 'IAM role', placeholder: 'arn:aws:iam::123456789012:role/dns' },
    'route53.auth': { label: 'ServiceAccount login' },
    azureDNS: {
      common: ['subscriptionID', 'resourceGroupName', 'hostedZoneName'],
      choices: [azureLogin],
      summary: fieldsSummary('resourceGroupName', 'hostedZoneName'),
    },
    'azureDNS.managedIdentity': { choices: [azureIdentity] },
    cloudDNS: { common: ['project', 'serviceAccountSecretRef'], summary: fieldsSummary('project', 'hostedZoneName') },
    'akamai.serviceConsumerDomain': { label: 'API host' },
    acmeDNS: { common: ['host', 'accountSecretRef'], summary: fieldsSummary('host') },
    rfc2136: {
      common: ['nameserver', 'tsigKeyName', 'tsigAlgorithm', 'tsigSecretSecretRef'],
      summary: fieldsSummary('nameserver'),
    },
    'rfc2136.nameserver': { label: 'Name server', placeholder: 'ns1.example.com:53' },
    'rfc2136.tsigAlgorithm': { presets: presetsOf(...TSIG_ALGORITHMS), default: 'HMACMD5' },
    webhook: { common: ['groupName', 'solverName', 'config'], summary: fieldsSummary('solverName', 'groupName') },
  },
  under('route53.auth.kubernetes.serviceAccountRef', serviceAccountHints),
  issuerSecret('cloudflare.apiTokenSecretRef', 'API token'),
  issuerSecret('cloudflare.apiKeySecretRef', 'Global API key'),
  issuerSecret('route53.accessKeyIDSecretRef', 'Access key ID Secret'),
  issuerSecret('route53.secretAccessKeySecretRef', 'Secret access key'),
  issuerSecret('azureDNS.clientSecretSecretRef', 'Client secret'),
  issuerSecret('cloudDNS.serviceAccountSecretRef', 'Service account key'),
  issuerSecret('digitalocean.tokenSecretRef', 'API token'),
  issuerSecret('akamai.accessTokenSecretRef', 'Access token'),
  issuerSecret('akamai.clientTokenSecretRef', 'Client token'),
  issuerSecret('akamai.clientSecretSecretRef', 'Client secret'),
  issuerSecret('acmeDNS.accountSecretRef', 'Accounts'),
  issuerSecret('rfc2136.tsigSecretSecretRef', 'TSIG key'),
);

export const solverHints: Hints = mergeHints(
  {
    '': { choices: [challengeType], common: ['http01', 'dns01', 'selector'], summary: solverSummary },
    selector: { label: 'Names served', common: ['dnsZones', 'dnsNames'], summary: selectorSummary },
    'selector.dnsNames': { itemName: 'name' },
    'selector.dnsZones': { itemName: 'zone' },
    'selector.dnsZones.*': { placeholder: 'example.com' },
    'selector.matchLabels': { label: 'Certificate labels', itemName: 'label' },
    waitInsteadOfSelfCheck: { label: 'Wait instead of self-check', control: 'duration' },
  },
  under('http01', http01Hints),
  under('dns01', dns01Hints),
);
