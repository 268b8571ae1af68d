import { stringAt, valueAt } from '@formwork/document';
import { type Hints, mergeHints } from '@formwork/schemas';
import { conditionsHints } from '../../kit/conditions.ts';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { scheduleHint } from '../../kit/schedule-hint.ts';
import { describeSelection, describeSteps, pipelineHints } from './pipeline.ts';

export function specHints(...sets: readonly Hints[]): Hints {
  return mergeHints(under('spec', mergeHints(...sets)), under('status.conditions', conditionsHints));
}

const operationSpec: Hints = mergeHints(pipelineHints, {
  '': { common: ['pipeline'], initial: { mode: 'Pipeline' }, summary: describeSteps },
  retryLimit: { placeholder: '5' },
});

const spawning: Hints = mergeHints(under('operationTemplate.spec', operationSpec), {
  operationTemplate: { label: 'Operation', summary: (value) => describeSteps(valueAt(value, ['spec'])) },
  successfulHistoryLimit: { label: 'Successes to keep' },
  failedHistoryLimit: { label: 'Failures to keep' },
});

export const operationHints: Hints = specHints(operationSpec);

export const cronOperationHints: Hints = specHints(spawning, {
  '': { common: ['schedule', 'concurrencyPolicy', 'operationTemplate'] },
  schedule: scheduleHint,
  startingDeadlineSeconds: { label: 'Starting deadline (seconds)' },
});

export const watchOperationHints: Hints = specHints(spawning, {
  '': { common: ['watch', 'concurrencyPolicy', 'operationTemplate'] },
  watch: { common: ['apiVersion', 'kind', 'namespace', 'matchLabels'], summary: describeSelection },
  'watch.matchLabels': { label: 'Labels', itemName: 'label' },
});

export const compositionHints: Hints = specHints(pipelineHints, {
  '': { common: ['compositeTypeRef', 'pipeline'] },
  compositeTypeRef: {
    label: 'Composite kind',
    summary: (value) => summaryOf(stringAt(value, ['kind']), stringAt(value, ['apiVersion'])),
  },
  'compositeTypeRef.apiVersion': { placeholder: 'example.com/v1' },
  writeConnectionSecretsToNamespace: { label: 'Namespace for connection Secrets' },
});

export const packageHints: Hints = specHints({
  packagePullPolicy: { presets: presetsOf('IfNotPresent', 'Always', 'Never') },
  packagePullSecrets: { label: 'Package pull Secrets', itemName: 'Secret' },
  revisionActivationPolicy: { presets: presetsOf('Automatic', 'Manual') },
});
