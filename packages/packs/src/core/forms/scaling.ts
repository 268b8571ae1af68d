import { mapAt, type Value, valueAt } from '@formwork/document';
import { type Choice, type FormGuide, type Hints, mergeHints } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { appLabels, oneOf, textAt } from './parts.ts';

/** A choice whose `type` names the branch, from each value's label and field. */
function byType(label: string, branches: Record<string, readonly [label: string, field: string]>): Choice {
  const options = Object.entries(branches).map(([value, [name, field]]) => ({ label: name, value, fields: [field] }));
  return { label, mode: 'exactly-one', discriminator: 'type', options };
}

const metricSource = byType('Metric', {
  Resource: ["The pods' CPU or memory", 'resource'],
  ContainerResource: ["One container's CPU or memory", 'containerResource'],
  Pods: ['A metric of each pod', 'pods'],
  Object: ['A metric of another object', 'object'],
  External: ['A metric from outside the cluster', 'external'],
});

const targetType = byType('Target', {
  Utilization: ['Percent', 'averageUtilization'],
  AverageValue: ['Per pod', 'averageValue'],
  Value: ['Total', 'value'],
});

function describeMetric(metric: Value): string {
  const source = Object.values(mapAt(metric, [])).find((value) => valueAt(value, ['target']));
  const [percent, each] = [textAt(source, 'target', 'averageUtilization'), textAt(source, 'target', 'averageValue')];
  const target = (percent && `${percent}% of requests`) || (each && `${each} per pod`);
  return summaryOf(
    textAt(source, 'name') ?? textAt(source, 'metric', 'name'),
    target || textAt(source, 'target', 'value'),
  );
}

function usageMetric(name: string): Value {
  return { type: 'Resource', resource: { name, target: { type: 'Utilization', averageUtilization: 80 } } };
}

const resourceName = { label: 'Resource', help: '', presets: presetsOf('cpu', 'memory') };

const metricHints: Hints = {
  '': { choices: [metricSource], initial: usageMetric('memory'), summary: describeMetric },
  'resource.name': resourceName,
  'containerResource.name': resourceName,
  '*.metric': { flat: true, common: ['name'] },
  '*.metric.name': { label: 'Metric name' },
  '*.target': { flat: true, choices: [targetType] },
  '*.target.averageUtilization': {
    label: 'Percent of requests',
    help: 'Pods are added while their average is above this.',
  },
};

export const autoscaler: FormGuide = {
  hints: under(
    'spec',
    mergeHints(
      {
        '': { common: ['scaleTargetRef', 'minReplicas', 'maxReplicas', 'metrics'] },
        scaleTargetRef: { label: 'Workload', common: ['kind', 'name', 'apiVersion'], help: 'What it scales.' },
        'scaleTargetRef.*': { help: '' },
        'scaleTargetRef.kind': { presets: presetsOf('Deployment', 'StatefulSet') },
        'scaleTargetRef.apiVersion': { presets: presetsOf('apps/v1') },
        minReplicas: { label: 'Fewest pods', default: 1, help: '' },
        maxReplicas: { label: 'Most pods', help: '' },
        metrics: { help: 'The one that asks for the most pods wins. With none, 80% of CPU requests.' },
        targetCPUUtilizationPercentage: {
          label: 'Percent of CPU requests',
          help: 'Pods are added while their average is above this.',
        },
        'behavior.*': { common: ['stabilizationWindowSeconds', 'policies'] },
        'behavior.*.stabilizationWindowSeconds': { label: 'Wait (seconds)' },
        'behavior.*.selectPolicy': { default: 'Max', presets: presetsOf('Max', 'Min', 'Disabled') },
        'behavior.*.policies': { columns: ['value', 'type', 'periodSeconds'] },
        'behavior.*.policies.*': { initial: { type: 'Pods', value: 1, periodSeconds: 60 } },
        'behavior.*.policies.*.value': { label: 'At most' },
        'behavior.*.policies.*.type': { label: 'Unit', presets: presetsOf('Pods', 'Percent') },
        'behavior.*.policies.*.periodSeconds': { label: 'Per (seconds)' },
      },
      under('metrics.*', metricHints),
    ),
  ),
  start: (name, version) => ({
    spec: {
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name },
      minReplicas: 2,
      maxReplicas: 5,
      ...(version === 'v1' ? { targetCPUUtilizationPercentage: 80 } : { metrics: [usageMetric('cpu')] }),
    },
  }),
};

const podCount = { initial: 1, help: 'A number of pods, or a share such as 25%.' };

export const disruptionBudget: FormGuide = {
  hints: under('spec', {
    '': {
      common: ['selector', 'maxUnavailable'],
      choices: [oneOf('Budget', { maxUnavailable: 'At most down', minAvailable: 'At least up' }, 'at-most-one')],
    },
    selector: { label: 'Pods', help: 'Those that a drain may not take all at once.' },
    maxUnavailable: podCount,
    minAvailable: podCount,
    unhealthyPodEvictionPolicy: { default: 'IfHealthyBudget' },
  }),
  start: (name) => ({ spec: { selector: { matchLabels: appLabels(name) }, maxUnavailable: 1 } }),
};
