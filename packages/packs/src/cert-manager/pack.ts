import type { ValueMap } from '@formwork/document';
import type { GroupKind, Pack, Schema } from '@formwork/schemas';
import { crd } from '../kit/build-crd.ts';
import { certificateHints, requestHints } from './hints/certificate.ts';
import { issuerHints } from './hints/issuer.ts';
import { CERTIFICATE, CLUSTER_ISSUER, ISSUER, REQUEST } from './kinds.ts';
import { certificateSchema } from './schemas/certificate.ts';
import { issuerSchema } from './schemas/issuer.ts';
import { requestSchema } from './schemas/request.ts';

function define(kind: GroupKind, shortNames: readonly string[], schema: Schema): ValueMap {
  return crd({
    ...kind,
    plural: `${kind.kind.toLowerCase()}s`,
    scope: kind === CLUSTER_ISSUER ? 'Cluster' : 'Namespaced',
    shortNames,
    categories: ['cert-manager'],
    versions: [{ name: 'v1', schema }],
  });
}

const certManager: Pack = {
  name: 'cert-manager',
  title: 'cert-manager',
  crds: [
    define(CERTIFICATE, ['cert', 'certs'], certificateSchema),
    define(ISSUER, ['iss'], issuerSchema('Signs certificates for one namespace. It reads its Secrets there too.')),
    define(
      CLUSTER_ISSUER,
      ['ciss'],
      issuerSchema("Signs certificates for every namespace. It reads its Secrets in cert-manager's own namespace."),
    ),
    define(REQUEST, ['cr', 'crs'], requestSchema),
  ],
  guides: [
    { ...CERTIFICATE, hints: certificateHints },
    { ...ISSUER, hints: issuerHints },
    { ...CLUSTER_ISSUER, hints: issuerHints },
    { ...REQUEST, hints: requestHints },
  ],
};

export default certManager;
