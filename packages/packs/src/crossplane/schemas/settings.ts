import type { ValueMap } from '@formwork/document';
import { crd } from '../../kit/build-crd.ts';
import { anyValue, mapOf, object, required, resource, strings } from '../../kit/build-schema.ts';
import { ACTIVATION_POLICY, ENVIRONMENT_CONFIG } from '../kinds.ts';
import { crossplaneConditions } from './shared.ts';

const activationPolicy = resource("Switches on the providers' kinds that you need, and leaves the rest inactive.", {
  spec: object('What to switch on.', {
    activate: required(
      strings('Names of ManagedResourceDefinitions. A leading * matches many, as in *.s3.aws.m.upbound.io.', {
        minItems: 1,
      }),
    ),
  }),
  status: object('What Crossplane last reported.', {
    activated: strings('The definitions that this policy has switched on.'),
    conditions: crossplaneConditions,
  }),
});

const environmentConfig = resource('Holds values that Compositions share, such as the ID of an account.', {
  data: mapOf('Any values. A patch reads them by their path below data.', anyValue('')),
});

export const settingsCrds: readonly ValueMap[] = [
  crd({
    ...ACTIVATION_POLICY,
    plural: 'managedresourceactivationpolicies',
    scope: 'Cluster',
    shortNames: ['mrap'],
    categories: ['crossplane'],
    versions: [{ name: 'v1alpha1', schema: activationPolicy }],
  }),
  crd({
    group: ENVIRONMENT_CONFIG.group,
    kind: ENVIRONMENT_CONFIG.kind,
    plural: 'environmentconfigs',
    scope: 'Cluster',
    shortNames: ['envcfg'],
    categories: ['crossplane'],
    versions: [{ name: ENVIRONMENT_CONFIG.version, schema: environmentConfig }],
  }),
];
