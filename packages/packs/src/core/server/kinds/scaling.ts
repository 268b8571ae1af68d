import type { Field, Rule } from '../field.ts';
import { labelSelector } from '../labels.ts';
import { CONTAINER_RESOURCE, isContainerResource, positiveQuantity } from '../quantities.ts';
import {
  all,
  atLeastOne,
  atMostOne,
  between,
  each,
  exactlyOne,
  fields,
  given,
  oneOf,
  onlyWith,
  positive,
  required,
  requiredOneOf,
  text,
} from '../rules.ts';
import { countOrShare, dnsLabel, pathSegment } from '../syntax.ts';

const objectReference = fields({
  kind: required(pathSegment),
  name: required(pathSegment),
  apiVersion: text('"group/version", such as apps/v1', (apiVersion) => apiVersion.split('/').length <= 2),
});

function checkTargetGroup(target: Field): void {
  const apiVersion = target.at('apiVersion');
  if (/^[^/]+\//.test(apiVersion.text) || target.at('kind').text === 'ReplicationController') return;
  apiVersion.refuse(
    apiVersion.isFilled ? 'format' : 'required',
    "apiVersion must name the target's group, as in apps/v1.",
  );
}

function target(amounts: Rule): Rule {
  return required(
    fields(
      {
        type: requiredOneOf('Utilization', 'Value', 'AverageValue'),
        value: positiveQuantity,
        averageValue: positiveQuantity,
        averageUtilization: positive,
      },
      amounts,
    ),
  );
}

const metric = required(fields({ name: required(pathSegment) }));
const resourceTarget = target(exactlyOne('averageUtilization', 'averageValue'));

const METRIC_SOURCES: Readonly<Record<string, Rule>> = {
  Resource: fields({ name: given, target: resourceTarget }),
  ContainerResource: fields({
    name: required(text(CONTAINER_RESOURCE, isContainerResource)),
    container: required(dnsLabel),
    target: resourceTarget,
  }),
  Pods: fields({ metric, target: target(atLeastOne('averageValue')) }),
  Object: fields({
    describedObject: required(objectReference),
    metric,
    target: target(atLeastOne('value', 'averageValue')),
  }),
  External: fields({ metric, target: target(exactlyOne('value', 'averageValue')) }),
};

const metricSpec = fields({ type: requiredOneOf(...Object.keys(METRIC_SOURCES)) }, (spec) => {
  const type = spec.at('type');
  for (const [name, rule] of Object.entries(METRIC_SOURCES)) {
    const source = spec.at(name.replace(/^./, (initial) => initial.toLowerCase()));
    if (type.text === name) required(rule, `The type ${name} reads it.`)(source);
    else if (Object.hasOwn(METRIC_SOURCES, type.text)) onlyWith(type, name)(source);
  }
});

const policy = fields({
  type: requiredOneOf('Pods', 'Percent'),
  value: required(positive),
  periodSeconds: required(between(1, 1800)),
});

const scalingRules = fields({
  stabilizationWindowSeconds: between(0, 3600),
  selectPolicy: oneOf('Max', 'Min', 'Disabled'),
  policies: (policies) => policies.isSet && required(each(policy), 'Remove it to get the defaults.')(policies),
});

function checkReplicaRange(spec: Field): void {
  const [least, most] = [spec.at('minReplicas'), spec.at('maxReplicas')];
  const needsPods = (metric: Field): boolean => !/^(Object|External)$/.test(metric.at('type').text);
  if (least.value !== 0) positive(least);
  else if (spec.at('metrics').isFilled && spec.at('metrics').items().every(needsPods))
    least.refuse('required', 'Scaling to 0 needs an Object or External metric, since no pod is left to measure.');
  else least.needsGate('HPAScaleToZero', 'Scaling to 0');
  if (most.isSet && most.number < least.number)
    most.clash(least, `maxReplicas cannot be below minReplicas, ${least.number}.`);
}

/** For both `autoscaling/v1` and `autoscaling/v2`. */
export const horizontalPodAutoscaler: Rule = fields({
  spec: required(
    fields(
      {
        scaleTargetRef: required(all(objectReference, checkTargetGroup)),
        maxReplicas: required(positive),
        targetCPUUtilizationPercentage: positive,
        metrics: each(metricSpec),
        behavior: fields({ scaleUp: scalingRules, scaleDown: scalingRules }),
      },
      checkReplicaRange,
    ),
  ),
});

export const podDisruptionBudget: Rule = fields({
  spec: fields(
    {
      minAvailable: countOrShare,
      maxUnavailable: countOrShare,
      selector: labelSelector,
      unhealthyPodEvictionPolicy: oneOf('IfHealthyBudget', 'AlwaysAllow'),
    },
    atMostOne('minAvailable', 'maxUnavailable'),
  ),
});
