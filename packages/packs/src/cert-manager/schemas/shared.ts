import type { Schema } from '@formwork/schemas';
import { atomicList, atomicStrings, enumOf, object, required, string, stringMap } from '../../kit/build-schema.ts';
import { USAGE_NAMES } from '../usages.ts';

export function labelsAndAnnotations(description: string): Schema {
  return object(description, { labels: stringMap('Labels to add.'), annotations: stringMap('Annotations to add.') });
}

export const serviceAccountRef: Schema = object(
  'Logs in with a short-lived token of this ServiceAccount. cert-manager needs the right to create its tokens.',
  {
    name: required(string('Which ServiceAccount.')),
    audiences: atomicStrings('Who else the token should be valid for.'),
  },
);

export const issuerRef: Schema = object('Who signs the certificate.', {
  name: required(string("The issuer's name.")),
  kind: string('Issuer, the default, must be in the same namespace. A ClusterIssuer serves all namespaces.'),
  group: string('Only for an external issuer, such as awspca.cert-manager.io.'),
});

export const usages: Schema = atomicList(
  'What the key may be used for. Left out, it is digital signature and key encipherment. Mutual TLS wants server auth and client auth too.',
  enumOf('', USAGE_NAMES),
);
