import { change, removal } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { labelSelector, SET_OPERATORS, valuesFitOperator } from '../labels.ts';
import {
  all,
  atMostItems,
  between,
  each,
  fields,
  given,
  oneOf,
  onlyWith,
  optional,
  positive,
  refuseRepeats,
  required,
  requiredOneOf,
} from '../rules.ts';
import { dnsLabel, dnsName, labelValue, qualifiedName } from '../syntax.ts';

function checkToleratedTaint(toleration: Field): void {
  const [operator, value] = [toleration.at('operator').or('Equal'), toleration.at('value')];
  if (operator.text === 'Exists' && value.isFilled) {
    value.refuse('conflict', 'The operator Exists takes no value. Remove it, or use Equal.', removal(value.path));
  } else if (operator.text === 'Equal' && !toleration.at('key').isFilled) {
    const quickFix = value.isFilled ? undefined : change(operator.path, 'Exists');
    operator.refuse('required', 'A toleration needs a key, or the operator Exists to tolerate every key.', quickFix);
  }
  onlyWith(toleration.at('effect'), 'NoExecute')(toleration.at('tolerationSeconds'));
}

export const tolerations: Rule = each(
  fields(
    {
      key: optional(qualifiedName),
      operator: optional(oneOf('Equal', 'Exists')),
      value: labelValue,
      effect: optional(oneOf('NoSchedule', 'PreferNoSchedule', 'NoExecute')),
    },
    checkToleratedTaint,
  ),
);

const oneValue = all(required(undefined, 'This operator takes exactly one.'), atMostItems(1));

function nodeTerm(values: Rule): Rule {
  const expression = fields(
    { key: required(qualifiedName), operator: requiredOneOf(...SET_OPERATORS, 'Gt', 'Lt'), values },
    valuesFitOperator,
    (given) => /^(Gt|Lt)$/.test(given.at('operator').text) && oneValue(given.at('values')),
  );
  const field = fields({
    key: requiredOneOf('metadata.name'),
    operator: requiredOneOf('In', 'NotIn'),
    values: all(oneValue, each(dnsName)),
  });
  return fields({ matchExpressions: each(expression), matchFields: each(field) });
}

const weight = required(between(1, 100), 'Use a number from 1 to 100.');

export const nodeSelector: Rule = fields({ nodeSelectorTerms: required(each(nodeTerm(each(labelValue)))) });

const nodeAffinity = fields({
  requiredDuringSchedulingIgnoredDuringExecution: nodeSelector,
  // The server takes any text as the value of a mere preference.
  preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, preference: nodeTerm(all()) })),
});

const labelKeys = optional(
  all(each(qualifiedName), (keys) => {
    if (!keys.sibling('labelSelector').isSet) keys.refuse('required', `${keys.name} needs a labelSelector beside it.`);
  }),
);

const podTerm = fields(
  {
    labelSelector,
    namespaceSelector: labelSelector,
    namespaces: each(dnsLabel),
    matchLabelKeys: labelKeys,
    mismatchLabelKeys: labelKeys,
    topologyKey: required(qualifiedName, 'Use a node label such as kubernetes.io/hostname.'),
  },
  (term) => {
    const mismatched = new Set(
      term
        .at('mismatchLabelKeys')
        .items()
        .map(({ text }) => text),
    );
    for (const key of term.at('matchLabelKeys').items()) {
      if (mismatched.has(key.text))
        key.refuse('conflict', 'This key is in mismatchLabelKeys too. Keep one of the two.');
    }
  },
);

const podAffinity = fields({
  requiredDuringSchedulingIgnoredDuringExecution: each(podTerm),
  preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, podAffinityTerm: required(podTerm) })),
});

export const affinity: Rule = fields({ nodeAffinity, podAffinity, podAntiAffinity: podAffinity });

const spreadConstraint = fields({
  maxSkew: required(positive),
  topologyKey: given,
  whenUnsatisfiable: requiredOneOf('DoNotSchedule', 'ScheduleAnyway'),
  minDomains: all(positive, (domains) => onlyWith(domains.sibling('whenUnsatisfiable'), 'DoNotSchedule')(domains)),
  nodeAffinityPolicy: oneOf('Honor', 'Ignore'),
  nodeTaintsPolicy: oneOf('Honor', 'Ignore'),
  labelSelector,
  matchLabelKeys: labelKeys,
});

export const topologySpreadConstraints: Rule = all(each(spreadConstraint), (list) =>
  refuseRepeats(
    list.items(),
    'pair of topologyKey and whenUnsatisfiable',
    (constraint) => `${constraint.at('topologyKey').text} ${constraint.at('whenUnsatisfiable').text}`,
  ),
);
