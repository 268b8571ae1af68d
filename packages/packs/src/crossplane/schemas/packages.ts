import type { ValueMap } from '@formwork/document';
import type { GroupKind } from '@formwork/schemas';
import { crd } from '../../kit/build-crd.ts';
import {
  ATOMIC_MAP,
  boolean,
  int64,
  list,
  object,
  required,
  resource,
  string,
  stringMap,
} from '../../kit/build-schema.ts';
import { CONFIGURATION, FUNCTION, PROVIDER } from '../kinds.ts';
import { crossplaneConditions, withRules } from './shared.ts';

const packageFields = {
  package: required(
    withRules(string('The OCI image, with its registry and a tag or digest.'), {
      rule: String.raw`self.matches('^[^\\.\\/]+(\\.[^\\.\\/]+)+(\\/[^\\/:@]+)+(:[^:@]+(@sha256.+)?|@sha256.+)$')`,
      message: 'Write the package in full, as in xpkg.example.com/acme/name:v1.0.0.',
    }),
  ),
  packagePullPolicy: string('When to fetch the package again.', { default: 'IfNotPresent' }),
  packagePullSecrets: list(
    "Logins for a private registry, in Crossplane's own namespace.",
    object('', { name: string('Which Secret to use.', { default: '' }) }, ATOMIC_MAP),
  ),
  revisionActivationPolicy: string('Manual holds a new version back until you activate it.', { default: 'Automatic' }),
  revisionHistoryLimit: int64('How many earlier versions to keep.', { default: 1 }),
  commonLabels: stringMap('Labels for everything that the package installs.'),
  commonAnnotations: stringMap('Annotations for everything that the package installs.'),
  ignoreCrossplaneConstraints: boolean('Install it even if it asks for another Crossplane version.', {
    default: false,
  }),
  skipDependencyResolution: boolean('Do not install the packages that it depends on.', { default: false }),
};

/** A configuration runs nothing, so it has none of these. */
const runtimeFields = {
  runtimeConfigRef: object(
    "Settings for the package's Deployment.",
    {
      name: required(string('Which configuration to use.')),
      apiVersion: string('Its group and version.', { default: 'pkg.crossplane.io/v1beta1' }),
      kind: string('Its kind.', { default: 'DeploymentRuntimeConfig' }),
    },
    { default: { name: 'default' } },
  ),
};

const status = object('What Crossplane last reported.', {
  conditions: crossplaneConditions,
  currentRevision: string('The revision in use.'),
  currentIdentifier: string('The package that it was made from.'),
  resolvedPackage: string('That package, after any rewriting of its address.'),
  appliedImageConfigRefs: list(
    'The ImageConfigs that took effect.',
    object('', { name: required(string('Which one.')), reason: required(string('What it did.')) }),
  ),
});

function packageCrd({ group, kind }: GroupKind, about: string, versions: readonly string[], more = {}): ValueMap {
  const spec = object('Which package to install, and how.', { ...packageFields, ...more });
  const schema = resource(about, { spec, status });
  return crd({
    group,
    kind,
    plural: `${kind.toLowerCase()}s`,
    scope: 'Cluster',
    categories: ['crossplane', 'pkg'],
    versions: versions.map((name) => ({ name, schema })),
  });
}

export const packageCrds: readonly ValueMap[] = [
  packageCrd(FUNCTION, 'Installs a function that pipeline steps can call.', ['v1', 'v1beta1'], runtimeFields),
  packageCrd(
    PROVIDER,
    'Installs a provider, which adds the managed resources of an outside system.',
    ['v1'],
    runtimeFields,
  ),
  packageCrd(CONFIGURATION, 'Installs a configuration: XRDs, their Compositions and the packages that they need.', [
    'v1',
  ]),
];
