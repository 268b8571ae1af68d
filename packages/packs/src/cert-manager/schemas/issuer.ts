import type { Schema } from '@formwork/schemas';
import {
  atomicList,
  atomicStrings,
  boolean,
  bytes,
  enumOf,
  object,
  required,
  resource,
  string,
  stringMap,
} from '../../kit/build-schema.ts';
import { conditions } from '../../kit/conditions.ts';
import { secretKeyRef } from '../../kit/secret-key.ts';
import { dns01 } from './dns01.ts';
import { http01 } from './http01.ts';
import { serviceAccountRef } from './shared.ts';

const caBundle = bytes("The authorities to trust for the server's own certificate, if it is not publicly trusted.");
const caBundleSecretRef = secretKeyRef('Those authorities, read from a Secret.');
const crlDistributionPoints = atomicStrings('URLs of revocation lists, written into each certificate. You host them.');

const solver = object('', {
  selector: object('Which names this solver is for. Every part given must match; with none, it takes any name.', {
    dnsNames: atomicStrings('Exact names. *.example.com matches only that wildcard. This outranks a zone.'),
    dnsZones: atomicStrings('Domains, each with everything below it. The longest match wins.'),
    matchLabels: stringMap('Labels that the Certificate must have.'),
  }),
  http01,
  dns01,
  waitInsteadOfSelfCheck: string('Wait this long rather than test the challenge, if the cluster cannot see it.'),
});

const acme = object(
  "Gets certificates from an ACME authority such as Let's Encrypt, by proving control of each name.",
  {
    server: required(string('Try a staging directory first: production has strict rate limits.')),
    email: string('A contact address for the account.'),
    privateKeySecretRef: required(secretKeyRef("Where the account's key is kept. cert-manager creates it if absent.")),
    solvers: atomicList('Each name is proved by the solver whose selector fits it best.', solver),
    profile: string('A certificate profile that the server offers, such as shortlived.'),
    preferredChain: string('When several chains are offered, take the one whose root has this common name.', {
      maxLength: 64,
    }),
    externalAccountBinding: object('Ties the account to one that you hold with a commercial authority.', {
      keyID: required(string('The key ID that the authority gave you.')),
      keySecretRef: required(secretKeyRef('The HMAC key that came with it, in base64url as given.')),
      keyAlgorithm: enumOf('Has no effect.', ['HS256', 'HS384', 'HS512']),
    }),
    caBundle,
    skipTLSVerify: boolean('Accept any certificate from the server. Unsafe: give a CA bundle if you can.'),
    disableAccountKeyGeneration: boolean('Wait for an existing account key rather than create one.'),
    enableDurationFeature: boolean("Ask for each Certificate's duration. Let's Encrypt refuses orders that do."),
  },
);

const mountPath = (method: string): Schema => string(`Where the method is mounted; /v1/auth/${method} if left out.`);

const vaultAuth = object('How cert-manager logs in.', {
  kubernetes: object('With a ServiceAccount token, which Vault checks with the cluster.', {
    role: required(string('The Vault role bound to that ServiceAccount.')),
    mountPath: mountPath('kubernetes'),
    serviceAccountRef,
    secretRef: secretKeyRef('A long-lived ServiceAccount token kept in a Secret.'),
  }),
  appRole: object('With a role ID and a secret ID.', {
    path: required(string('Where the method is mounted, usually approle.')),
    roleId: required(string("The AppRole's role ID.")),
    secretRef: required(secretKeyRef('Its secret ID.')),
  }),
  tokenSecretRef: secretKeyRef('A Vault token. You must renew it yourself.'),
  clientCertificate: object('With a TLS client certificate.', {
    secretName: string('A TLS Secret with the certificate and its key.'),
    name: string('The certificate role to log in as. Left out, any that fits is used.'),
    mountPath: mountPath('cert'),
  }),
  aws: object('With an AWS IAM identity.', {
    role: required(string('The Vault role to log in as.', { minLength: 1 })),
    mountPath: mountPath('aws'),
    region: string('The AWS region to sign the login for.'),
    serviceAccountRef,
    iamRoleArn: string('The IAM role that the ServiceAccount assumes.'),
    vaultHeaderValue: string('The server ID, if Vault is set to demand one.'),
  }),
});

const vault = object('Has the PKI engine of HashiCorp Vault or OpenBao sign certificates.', {
  server: required(string("Vault's address, with its port.")),
  path: required(string('The signing endpoint, as MOUNT/sign/ROLE.')),
  auth: required(vaultAuth),
  namespace: string('A namespace inside Vault, not a Kubernetes one.'),
  serverName: string("The name to expect in Vault's certificate, if it differs from the address."),
  caBundle,
  caBundleSecretRef,
  clientCertSecretRef: secretKeyRef('A client certificate, where Vault demands mutual TLS.'),
  clientKeySecretRef: secretKeyRef("That certificate's key."),
});

const credentialsRef = (description: string): Schema =>
  object(description, { name: required(string('Which Secret to read.')) });

const venafi = object(
  'Gets certificates from CyberArk Certificate Manager, formerly Venafi.',
  {
    zone: required(string('The policy zone that governs the requests.')),
    tpp: object('The edition that you host, once called Trust Protection Platform.', {
      url: required(string('Its API address, ending in /vedsdk.')),
      credentialsRef: required(credentialsRef('A Secret with access-token, or with username and password.')),
      caBundle,
      caBundleSecretRef,
    }),
    cloud: object('The hosted edition.', {
      apiTokenSecretRef: required(secretKeyRef('Your API key.')),
      url: string("Your region's API address, if not the default one."),
    }),
    ngts: object("Palo Alto Networks' Next-Generation Trust Security.", {
      tsgID: required(string('Your tenant service group.')),
      credentialsRef: required(credentialsRef('A Secret with client-id and client-secret.')),
      url: string('The API address, if not the default one.'),
      tokenEndpoint: string('Where to get OAuth tokens, if not at the default address.'),
    }),
  },
  {
    'x-kubernetes-validations': [
      {
        rule: '[has(self.tpp), has(self.cloud), has(self.ngts)].exists_one(given, given)',
        message: 'Choose one platform: tpp, cloud or ngts.',
      },
    ],
  },
);

const spec = object('Where certificates come from.', {
  acme,
  ca: object('Signs certificates in the cluster, with an authority whose key is in a Secret.', {
    secretName: required(string("The Secret with the authority's tls.crt and tls.key.")),
    crlDistributionPoints,
    ocspServers: atomicStrings('URLs of OCSP responders, written into each certificate. You run them.'),
    issuingCertificateURLs: atomicStrings("URLs from which clients can fetch the authority's certificate."),
  }),
  selfSigned: object('Signs each certificate with its own key. Use it to make the root of a private CA.', {
    crlDistributionPoints,
  }),
  vault,
  venafi,
});

const status = object('What cert-manager reports.', {
  conditions: conditions(['status', 'type']),
  acme: object('The registered account.', {
    uri: string("The account's URL."),
    lastRegisteredEmail: string('The contact address that the server has.'),
    lastPrivateKeyHash: string('Lets cert-manager notice a changed account key.'),
  }),
});

export function issuerSchema(description: string): Schema {
  return resource(description, { spec: required(spec), status });
}
