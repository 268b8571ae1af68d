import type { Schema } from '@formwork/schemas';
import { anyValue, enumOf, object, required, string } from '../../kit/build-schema.ts';
import { secretKeyRef } from '../../kit/secret-key.ts';
import { serviceAccountRef } from './shared.ts';

const hostedZoneName = string('The zone to write to. Left out, it is found from the name being proved.');

const cloudflare = object('For zones hosted at Cloudflare.', {
  apiTokenSecretRef: secretKeyRef('A token that may read the zone and edit its DNS. Safer than the global key.'),
  apiKeySecretRef: secretKeyRef("The account's global key, which can do anything. It needs the email too."),
  email: string("The account's address, needed only with the global key."),
});

const route53 = object("For zones in Amazon Route 53. With no credentials, cert-manager's own AWS identity is used.", {
  region: string("Where to ask for temporary credentials, if the controller's environment names no region."),
  hostedZoneID: string('The zone to write to. Giving it saves the right to list zones.'),
  role: string('The ARN of an IAM role to assume first.'),
  auth: object('Assumes the role with a ServiceAccount token, so that no AWS key is stored.', {
    kubernetes: required(
      object('The identity that the role trusts.', { serviceAccountRef: required(serviceAccountRef) }),
    ),
  }),
  accessKeyID: string("A long-lived access key's ID, written here."),
  accessKeyIDSecretRef: secretKeyRef("A long-lived access key's ID, read from a Secret."),
  secretAccessKeySecretRef: secretKeyRef('The confidential half of that access key.'),
});

const azureDNS = object('For zones in Azure DNS. Log in with a managed identity or a service principal.', {
  subscriptionID: required(string('The subscription that holds the zone.')),
  resourceGroupName: required(string('The resource group that holds the zone.')),
  hostedZoneName,
  zoneType: enumOf('Public unless the ACME server can see your private zone.', ['AzurePublicZone', 'AzurePrivateZone']),
  environment: enumOf('Which Azure cloud; the public one if left out.', [
    'AzurePublicCloud',
    'AzureChinaCloud',
    'AzureGermanCloud',
    'AzureUSGovernmentCloud',
  ]),
  managedIdentity: object('Picks a workload or managed identity, so that no password is stored.', {
    clientID: string('The identity, by client ID.'),
    resourceID: string('The identity, by resource ID. Workload identity cannot use this.'),
    tenantID: string('Its tenant, beside a client ID.'),
  }),
  clientID: string("The service principal's application ID."),
  tenantID: string("The service principal's tenant."),
  clientSecretSecretRef: secretKeyRef("The service principal's password."),
});

const cloudDNS = object('For zones in Google Cloud DNS.', {
  project: required(string('The ID of the project that holds the zone.')),
  hostedZoneName,
  serviceAccountSecretRef: secretKeyRef("A Google service account's JSON key. Leave it out for workload identity."),
});

const rfc2136 = object('Sends dynamic updates to a name server of your own, such as BIND.', {
  nameserver: required(string('A host with an optional :port. Put an IPv6 address in square brackets.')),
  tsigKeyName: string('What the server calls the key that signs updates.'),
  tsigSecretSecretRef: secretKeyRef("That key's value."),
  tsigAlgorithm: string("That key's algorithm; HMACMD5 if left out."),
  protocol: enumOf('How updates travel; UDP if left out.', ['TCP', 'UDP']),
});

export const dns01: Schema = object(
  'Proves control by publishing a TXT record. It works for wildcards, and for hosts that the internet cannot reach.',
  {
    cloudflare,
    route53,
    azureDNS,
    cloudDNS,
    digitalocean: object('For zones hosted at DigitalOcean.', {
      tokenSecretRef: required(secretKeyRef('An API token that may write to the domain.')),
    }),
    akamai: object('For zones in Akamai Edge DNS. All four values come from one API client.', {
      serviceConsumerDomain: required(string("The API client's host.")),
      accessTokenSecretRef: required(secretKeyRef('Its access token.')),
      clientTokenSecretRef: required(secretKeyRef('Its client token.')),
      clientSecretSecretRef: required(secretKeyRef('Its client secret.')),
    }),
    acmeDNS: object('Writes to an acme-dns server, to which you point _acme-challenge with a CNAME.', {
      host: required(string("The server's URL.")),
      accountSecretRef: required(secretKeyRef('JSON that maps each domain to its acme-dns account.')),
    }),
    rfc2136,
    webhook: object('Hands the record to a plug-in installed in the cluster, for any other DNS host.', {
      groupName: required(string('The API group that the plug-in was installed with.')),
      solverName: required(string("The plug-in's solver, as its documentation names it.")),
      config: anyValue('Passed to the plug-in as it is. Name Secrets here; do not paste credentials.'),
    }),
    cnameStrategy: enumOf('Follow writes the record where a CNAME at _acme-challenge leads.', ['None', 'Follow']),
  },
);
