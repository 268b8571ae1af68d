/** A kind of a jsonnet-libs library. */
export interface LibraryKind {
  readonly library: keyof typeof IMPORTS;
  /** From the library's root, such as `nogroup.v1.certificate`. */
  readonly path: string;
  /** Its `new` adds the annotation by which Tanka knows a cluster-scoped object. */
  readonly clusterScoped: boolean;
  /** The dotted paths of the fields that have a `withX` function. */
  readonly setters: ReadonlySet<string>;
}

export const IMPORTS = {
  certManager: 'github.com/jsonnet-libs/cert-manager-libsonnet/1.15/main.libsonnet',
  crossplane: 'github.com/jsonnet-libs/crossplane-core-libsonnet/crossplane/1.17/main.libsonnet',
} as const;

// These follow the imported releases, which lack some fields of the built-in schemas.
type Fields = readonly string[];
const words = (text: string): Fields => text.split(' ');
const under = (parent: string, ...fields: readonly Fields[]): Fields =>
  fields.flat().map((each) => `${parent}.${each}`);
const secretKey = (parent: string): Fields => under(parent, words('key name'));

const ISSUER_REF = under('issuerRef', words('group kind name'));
const CONSTRAINTS = words('dnsDomains emailAddresses ipRanges uriDomains');
const CERTIFICATE = [
  ISSUER_REF,
  words('additionalOutputFormats commonName dnsNames duration emailAddresses encodeUsagesInRequest ipAddresses isCA'),
  words('literalSubject otherNames renewBefore revisionHistoryLimit secretName uris usages'),
  under('keystores.jks', words('alias create'), secretKey('passwordSecretRef')),
  under('keystores.pkcs12', words('create profile'), secretKey('passwordSecretRef')),
  under('nameConstraints', ['critical'], under('excluded', CONSTRAINTS), under('permitted', CONSTRAINTS)),
  under('privateKey', words('algorithm encoding rotationPolicy size')),
  under('secretTemplate', words('annotations labels')),
  under('subject', words('countries localities organizationalUnits organizations postalCodes provinces')),
  under('subject', words('serialNumber streetAddresses')),
];
const CERTIFICATE_REQUEST = [ISSUER_REF, words('duration extra groups isCA request uid usages username')];
const ISSUER = [
  under('acme', words('caBundle disableAccountKeyGeneration email enableDurationFeature preferredChain server')),
  under('acme', words('skipTLSVerify solvers'), secretKey('privateKeySecretRef')),
  under('acme.externalAccountBinding', words('keyAlgorithm keyID'), secretKey('keySecretRef')),
  under('ca', words('crlDistributionPoints issuingCertificateURLs ocspServers secretName')),
  under('selfSigned', ['crlDistributionPoints']),
  under('vault', words('caBundle namespace path server'), secretKey('caBundleSecretRef')),
  under('vault', secretKey('clientCertSecretRef'), secretKey('clientKeySecretRef'), secretKey('auth.tokenSecretRef')),
  under('vault.auth.appRole', words('path roleId'), secretKey('secretRef')),
  under('vault.auth.kubernetes', words('mountPath role serviceAccountRef.audiences serviceAccountRef.name')),
  secretKey('vault.auth.kubernetes.secretRef'),
  under('venafi', words('zone cloud.url tpp.url tpp.caBundle tpp.credentialsRef.name')),
  secretKey('venafi.cloud.apiTokenSecretRef'),
];
const COMPOSITION = [
  words('mode patchSets pipeline resources writeConnectionSecretsToNamespace'),
  under('compositeTypeRef', words('apiVersion kind')),
];
const PACKAGE = [
  words('commonLabels ignoreCrossplaneConstraints package packagePullPolicy packagePullSecrets'),
  words('revisionActivationPolicy revisionHistoryLimit skipDependencyResolution'),
];
const RUNNING_PACKAGE = [...PACKAGE, under('runtimeConfigRef', words('apiVersion kind name'))];
const METADATA = under('metadata', words('annotations finalizers labels namespace ownerReferences'));

function kind(library: LibraryKind['library'], path: string, clusterScoped: boolean, spec: Fields[]): LibraryKind {
  return { library, path, clusterScoped, setters: new Set([...METADATA, ...under('spec', ...spec)]) };
}

/** By `apiVersion/kind`. An XRD is not here, since its `new` writes a whole spec of its own. */
export const LIBRARY_KINDS: ReadonlyMap<string, LibraryKind> = new Map([
  ['cert-manager.io/v1/Certificate', kind('certManager', 'nogroup.v1.certificate', false, CERTIFICATE)],
  [
    'cert-manager.io/v1/CertificateRequest',
    kind('certManager', 'nogroup.v1.certificateRequest', false, CERTIFICATE_REQUEST),
  ],
  ['cert-manager.io/v1/Issuer', kind('certManager', 'nogroup.v1.issuer', false, ISSUER)],
  ['cert-manager.io/v1/ClusterIssuer', kind('certManager', 'nogroup.v1.clusterIssuer', true, ISSUER)],
  ['apiextensions.crossplane.io/v1/Composition', kind('crossplane', 'apiextensions.v1.composition', true, COMPOSITION)],
  ['pkg.crossplane.io/v1/Configuration', kind('crossplane', 'pkg.v1.configuration', true, PACKAGE)],
  ['pkg.crossplane.io/v1/Function', kind('crossplane', 'pkg.v1.function', true, RUNNING_PACKAGE)],
  ['pkg.crossplane.io/v1/Provider', kind('crossplane', 'pkg.v1.provider', true, RUNNING_PACKAGE)],
]);
