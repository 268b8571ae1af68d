import type { ValueMap } from '@formwork/document';
import { crd } from '../../kit/build-crd.ts';
import { object, required, resource, string } from '../../kit/build-schema.ts';
import { COMPOSITION } from '../kinds.ts';
import { mode, pipeline } from './pipeline.ts';
import { FIXED, withRules } from './shared.ts';

const compositeType = object('The kind that this Composition implements, which an XRD defines.', {
  apiVersion: required(string("The XRD's group and its referenceable version.")),
  kind: required(string("The composite's kind, not that of its claim.")),
});

const spec = object('Which kind to implement, and how.', {
  compositeTypeRef: required(withRules(compositeType, FIXED)),
  mode,
  pipeline: pipeline('Functions to call in order. Each gets the resources that those before it asked for.', {
    rule: "self.source == 'Secret' && has(self.secretRef)",
    message: 'A credential of a Composition needs source: Secret and a secretRef.',
  }),
  writeConnectionSecretsToNamespace: string('For legacy composites made from a claim: where their Secret goes.'),
});

export const compositionCrd: ValueMap = crd({
  ...COMPOSITION,
  plural: 'compositions',
  scope: 'Cluster',
  shortNames: ['comp'],
  categories: ['crossplane'],
  versions: [
    {
      name: 'v1',
      schema: resource('Turns a composite resource into the resources that it stands for.', {
        spec: withRules(spec, {
          rule: "self.mode == 'Pipeline' && has(self.pipeline)",
          message: 'Add a pipeline with at least one step.',
        }),
      }),
    },
  ],
});
