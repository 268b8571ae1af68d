import type { ValueMap } from '@formwork/document';
import type { CelRule, Schema } from '@formwork/schemas';
import { crd } from '../../kit/build-crd.ts';
import {
  boolean,
  enumOf,
  list,
  object,
  openObject,
  type Properties,
  required,
  resource,
  string,
  stringMap,
  strings,
} from '../../kit/build-schema.ts';
import { crdColumn, crdScale, crdSpecFields } from '../../kit/crd-spec.ts';
import { labelSelector } from '../../kit/label-selector.ts';
import { MRD, XRD } from '../kinds.ts';
import { crossplaneConditions, FIXED, withRules } from './shared.ts';

const group = required(withRules(crdSpecFields.group, FIXED));

const names = withRules(
  crdSpecFields.names,
  FIXED,
  { rule: 'self.plural == self.plural.lowerAscii()', message: 'Write the plural in lower case.' },
  {
    rule: '!has(self.singular) || self.singular == self.singular.lowerAscii()',
    message: 'Write the singular in lower case.',
  },
);

const mrdSpec = object('The kind to define.', {
  ...crdSpecFields,
  group,
  names: required(names),
  scope: required(withRules({ ...crdSpecFields.scope, default: 'Namespaced' }, FIXED)),
  versions: required(crdSpecFields.versions),
  state: withRules(
    enumOf('The kind exists in the cluster only while Active. There is no way back.', ['Active', 'Inactive'], {
      default: 'Inactive',
    }),
    { rule: "self == oldSelf || oldSelf != 'Active'", message: 'An active definition cannot be made inactive again.' },
  ),
  connectionDetails: list(
    'Documents the entries that these resources write to their connection Secret.',
    object('', {
      name: required(string("The entry's key, such as endpoint.")),
      description: required(string('What it holds.')),
    }),
  ),
});

export const mrdCrd: ValueMap = crd({
  ...MRD,
  plural: 'managedresourcedefinitions',
  scope: 'Cluster',
  shortNames: ['mrd', 'mrds'],
  categories: ['crossplane'],
  versions: [
    {
      name: 'v1alpha1',
      schema: resource("Defines a provider's kind, whose CRD is created only once it is activated.", {
        spec: mrdSpec,
        status: object('What Crossplane last reported.', { conditions: crossplaneConditions }),
      }),
    },
  ],
});

const xrdVersion = object('', {
  name: required(string('Such as v1alpha1 or v1.')),
  served: required(boolean('Whether clients may use this version.')),
  referenceable: required(boolean('Whether Compositions implement this version. Turn it on for exactly one.')),
  schema: object('The fields that composites of this version have.', {
    openAPIV3Schema: openObject('An OpenAPI schema of spec and status. Crossplane adds its own fields to both.'),
  }),
  additionalPrinterColumns: list("What kubectl get shows beside Crossplane's own columns.", crdColumn),
  subresources: object('Extra endpoints for composites of this version.', { scale: crdScale }),
  deprecated: boolean('Warn clients that use this version.'),
  deprecationWarning: string('Your own wording for that warning.', { maxLength: 256 }),
});

function compositionName(description: string): Schema {
  return object(description, { name: required(string('Which Composition.')) });
}

function servedType(description: string): Schema {
  return object(description, { apiVersion: required(string('')), kind: required(string('')) });
}

const claimNames = { description: 'For legacy composites: names for a namespaced kind that stands in for them.' };

function deletePolicy(more?: Schema): Schema {
  return enumOf('Foreground keeps a claim until all that it made is gone.', ['Background', 'Foreground'], more);
}

function scope(values: readonly [string, ...string[]]): Schema {
  return withRules(enumOf('Whether each composite lives in a namespace.', values, { default: values[0] }), FIXED);
}

function xrdSchema(own: Properties, legacyRule: (field: string) => CelRule): Schema {
  const spec = object('The kind to define.', {
    group,
    names: required(names),
    versions: required(list('Each version of the kind, with its schema.', xrdVersion)),
    defaultCompositionRef: compositionName('Used by composites that choose none.'),
    enforcedCompositionRef: withRules(compositionName('Used by all composites, whatever they choose.'), FIXED),
    defaultCompositionRevisionSelector: labelSelector('Picks the revision for composites that choose none.'),
    defaultCompositionUpdatePolicy: enumOf(
      'Whether composites follow changes to their Composition.',
      ['Automatic', 'Manual'],
      {
        default: 'Automatic',
      },
    ),
    connectionSecretKeys: strings('For legacy composites: the only entries to publish in their Secret.'),
    metadata: object('Copied to the CRDs that Crossplane creates.', {
      labels: stringMap('Labels for them.'),
      annotations: stringMap('Annotations for them.'),
    }),
    ...own,
  });
  return resource('Defines a kind of your own, for Compositions to implement.', {
    spec: withRules(spec, legacyRule('claimNames'), legacyRule('connectionSecretKeys')),
    status: object('What Crossplane last reported.', {
      conditions: crossplaneConditions,
      controllers: object('The versions that Crossplane is reconciling.', {
        compositeResourceType: servedType('Of the composite.'),
        compositeResourceClaimType: servedType('Of the claim.'),
      }),
    }),
  });
}

const xrdV1 = xrdSchema(
  {
    scope: scope(['LegacyCluster', 'Namespaced', 'Cluster']),
    claimNames: { ...names, ...claimNames },
    defaultCompositeDeletePolicy: deletePolicy({ default: 'Background' }),
    conversion: withRules(crdSpecFields.conversion, {
      rule: "self.strategy == 'Webhook' && has(self.webhook)",
      message: 'Set strategy to Webhook and add a webhook, or remove conversion.',
    }),
  },
  (field) => ({
    rule: `self.scope == 'LegacyCluster' || !has(self.${field})`,
    message: `Remove ${field}, or set scope to LegacyCluster.`,
  }),
);

const xrdV2 = xrdSchema(
  {
    scope: scope(['Namespaced', 'Cluster']),
    claimNames: { ...crdSpecFields.names, ...claimNames },
    defaultCompositeDeletePolicy: deletePolicy(),
    conversion: crdSpecFields.conversion,
  },
  (field) => ({ rule: `!has(self.${field})`, message: `Remove ${field}, which only version v1 of this kind allows.` }),
);

export const xrdCrd: ValueMap = crd({
  ...XRD,
  plural: 'compositeresourcedefinitions',
  scope: 'Cluster',
  shortNames: ['xrd', 'xrds'],
  categories: ['crossplane'],
  versions: [
    {
      name: 'v1',
      schema: xrdV1,
      deprecationWarning: 'Version v1 of this kind is on its way out. Use v2 for new ones.',
    },
    { name: 'v2', schema: xrdV2 },
  ],
});
