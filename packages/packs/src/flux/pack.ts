import { stringAt, valueAt } from '@formwork/document';
import { type Hint, type Hints, kindKeyOf, type Pack } from '@formwork/schemas';
import { CONFIG_MAP, ownNamespace, SECRET, siblingOf } from '../kit/hints.ts';
import { anyNamespace, otherKind } from '../kit/reference-hints.ts';

const SOURCES = 'source.toolkit.fluxcd.io';
const NO_REFERENCE: Hint = { reference: () => undefined };

function source(...kinds: readonly string[]): Hint {
  return {
    reference(site) {
      const kind = siblingOf(site, 'kind') ?? '';
      if (![...kinds, 'Bucket', 'ExternalArtifact'].includes(kind)) return undefined;
      const others = kinds.filter((each) => each !== kind);
      const otherKinds = others.map((each) => ({ ...otherKind(site, { group: SOURCES, kind: each }), ifUnused: true }));
      return { group: SOURCES, version: 'v1', kind, ...anyNamespace(site), otherKinds };
    },
  };
}

function values(keyField?: string): Hint {
  return {
    reference: (site) => ({
      ...(siblingOf(site, 'kind') === SECRET.kind ? SECRET : CONFIG_MAP),
      namespace: ownNamespace(site),
      optional: valueAt(site.object, [...site.path.slice(0, -1), 'optional']) === true,
      ...(keyField && { keyField, keys: ['values.yaml'] }),
    }),
  };
}

const dependencies: Hints = {
  'spec.dependsOn.*.name': {
    reference: (site) => ({
      ...kindKeyOf(stringAt(site.object, ['apiVersion']) ?? '', stringAt(site.object, ['kind']) ?? ''),
      ...anyNamespace(site),
    }),
  },
};

/** What Flux's objects name. It has no schemas: those come from the cluster or a catalog. */
const flux: Pack = {
  name: 'flux',
  title: 'Flux',
  crds: [],
  guides: [
    {
      group: 'source.extensions.fluxcd.io',
      kind: 'ArtifactGenerator',
      hints: {
        'spec.sources.*.name': source('GitRepository', 'OCIRepository', 'HelmChart'),
        'spec.artifacts.*.name': {
          reference: (site) => ({
            group: SOURCES,
            version: 'v1',
            kind: 'ExternalArtifact',
            namespace: ownNamespace(site),
            written: true,
          }),
        },
      },
    },
    {
      group: 'kustomize.toolkit.fluxcd.io',
      kind: 'Kustomization',
      hints: {
        ...dependencies,
        'spec.sourceRef.name': source('GitRepository', 'OCIRepository'),
        'spec.postBuild.substituteFrom.*.name': values(),
        // These name objects of what it builds, which is another target.
        'spec.patches.*.target.name': NO_REFERENCE,
        'spec.healthChecks.*.name': NO_REFERENCE,
      },
    },
    {
      group: 'helm.toolkit.fluxcd.io',
      kind: 'HelmRelease',
      hints: {
        ...dependencies,
        'spec.chart.spec.sourceRef.name': source('HelmRepository', 'GitRepository'),
        'spec.chartRef.name': source('OCIRepository', 'HelmChart'),
        'spec.valuesFrom.*.name': values('valuesKey'),
        // These are the chart's affair.
        'spec.values': NO_REFERENCE,
        'spec.postRenderers.*.kustomize.patches.*.target.name': NO_REFERENCE,
      },
    },
  ],
};

export default flux;
