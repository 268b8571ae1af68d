import { listAt, mapAt, stringAt, type Value } from '@formwork/document';
import { type Hint, type Hints, kindKeyOf, someOf } from '@formwork/schemas';
import { presetsOf, SECRET, siblingOf, summaryOf } from '../../kit/hints.ts';
import { FUNCTION } from '../kinds.ts';

/** Functions of crossplane-contrib, each with the type of input that it reads. */
const FUNCTIONS = [
  ['function-status-transformer', 'function-status-transformer.fn.crossplane.io/v1beta1', 'StatusTransformation'],
  ['function-patch-and-transform', 'pt.fn.crossplane.io/v1beta1', 'Resources'],
  ['function-go-templating', 'gotemplating.fn.crossplane.io/v1beta1', 'GoTemplate'],
  ['function-python', 'python.fn.crossplane.io/v1beta1', 'Script'],
  ['function-kcl', 'krm.kcl.dev/v1alpha1', 'KCLInput'],
  ['function-extra-resources', 'extra-resources.fn.crossplane.io/v1beta1', 'Input'],
  ['function-environment-configs', 'environmentconfigs.fn.crossplane.io/v1beta1', 'Input'],
] as const;

/** The objects that a watch or a requirement selects, such as `ConfigMap · settings · in ops`. */
export function describeSelection(selection: Value | undefined): string {
  const namespace = stringAt(selection, ['namespace']);
  const labels = Object.entries(mapAt(selection, ['matchLabels'])).map(([key, value]) =>
    typeof value === 'object' ? key : `${key}=${value}`,
  );
  const kind = stringAt(selection, ['kind']);
  return summaryOf(kind, stringAt(selection, ['name']), someOf(labels), namespace && `in ${namespace}`);
}

export function describeSteps(holder: Value | undefined): string {
  return listAt(holder, ['pipeline'])
    .map((step) => stringAt(step, ['step']) ?? '…')
    .join(' → ');
}

const requirement: Hint = {
  summary: (value) => summaryOf(stringAt(value, ['requirementName']), describeSelection(value)),
};

export const pipelineHints: Hints = {
  mode: { initial: 'Pipeline' },
  pipeline: { itemName: 'step' },
  'pipeline.*': {
    common: ['step', 'functionRef', 'input'],
    summary: (step) => summaryOf(stringAt(step, ['step']), stringAt(step, ['functionRef', 'name'])),
  },
  'pipeline.*.step': { label: 'Step name' },
  'pipeline.*.functionRef': { label: 'Function', summary: (value) => summaryOf(stringAt(value, ['name'])) },
  'pipeline.*.functionRef.name': {
    presets: presetsOf(...FUNCTIONS.map(([name]) => name), 'function-auto-ready'),
    reference: () => FUNCTION,
  },
  'pipeline.*.input': {
    control: 'embedded-resource',
    summary: (value) => summaryOf(stringAt(value, ['kind'])),
    presets: FUNCTIONS.map(([name, apiVersion, kind]) => ({ label: `${kind} (${name})`, value: { apiVersion, kind } })),
  },
  'pipeline.*.input.apiVersion': { presets: presetsOf(...FUNCTIONS.map(([, apiVersion]) => apiVersion)) },
  'pipeline.*.input.kind': { presets: presetsOf(...new Set(FUNCTIONS.map(([, , kind]) => kind))) },
  'pipeline.*.requirements': { common: ['requiredResources'] },
  'pipeline.*.requirements.requiredResources': { itemName: 'resource' },
  'pipeline.*.requirements.requiredResources.*': {
    ...requirement,
    common: ['requirementName', 'apiVersion', 'kind', 'namespace', 'name'],
    choices: [
      {
        label: 'Select by',
        mode: 'at-most-one',
        options: [
          { label: 'Name', fields: ['name'] },
          { label: 'Labels', fields: ['matchLabels'] },
        ],
      },
    ],
  },
  'pipeline.*.requirements.requiredResources.*.matchLabels': { label: 'Labels', itemName: 'label' },
  'pipeline.*.requirements.requiredResources.*.name': {
    reference: (site) => {
      const [apiVersion, kind] = [siblingOf(site, 'apiVersion'), siblingOf(site, 'kind')];
      return apiVersion && kind
        ? { ...kindKeyOf(apiVersion, kind), namespace: siblingOf(site, 'namespace') }
        : undefined;
    },
  },
  'pipeline.*.requirements.requiredSchemas': { itemName: 'schema' },
  'pipeline.*.requirements.requiredSchemas.*': requirement,
  'pipeline.*.credentials': { itemName: 'credential' },
  'pipeline.*.credentials.*': {
    initial: { source: 'Secret', secretRef: {} },
    summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['secretRef', 'name'])),
    choices: [
      {
        label: 'Source',
        mode: 'exactly-one',
        discriminator: 'source',
        options: [
          { label: 'Secret', value: 'Secret', fields: ['secretRef'] },
          { label: 'None', value: 'None', fields: [], help: 'An Operation skips it, and a Composition refuses it.' },
        ],
      },
    ],
  },
  'pipeline.*.credentials.*.secretRef.name': {
    reference: (site) => ({ ...SECRET, namespace: siblingOf(site, 'namespace') }),
  },
};
