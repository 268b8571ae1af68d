import { listAt, stringAt, type Value, valueAt } from '@formwork/document';
import { type Hints, mergeHints, type Schema } from '@formwork/schemas';
import { ATOMIC_MAP, atomicList, atomicStrings, int32, int64, object, required, string } from './build-schema.ts';
import { presetsOf, summaryOf, under } from './hints.ts';
import {
  describeRequirement,
  describeSelector,
  labelSelector,
  labelSelectorHints,
  requirements,
  requirementsHints,
} from './label-selector.ts';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
export const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

const weight = required(int32('How much this counts against the other preferences, from 1 to 100.'));

const nodeTerm = object(
  'Tests that a node must pass together.',
  {
    matchExpressions: requirements("Tests on the node's labels."),
    matchFields: requirements("Tests on the node's fields. Only metadata.name can be tested."),
  },
  ATOMIC_MAP,
);

const podTerm = object('A set of pods, and how near counts as together.', {
  labelSelector: labelSelector('Which pods are meant. Left out, it means none.'),
  topologyKey: required(string('The node label whose value marks out one place, such as a host or a zone.')),
  namespaces: atomicStrings("Where to look for those pods. By default, in this pod's namespace."),
  namespaceSelector: labelSelector('Further namespaces to look in, by label. An empty selector means all.'),
  matchLabelKeys: atomicStrings('Count only pods that agree with this pod on these labels.'),
  mismatchLabelKeys: atomicStrings('Count only pods that differ from this pod on these labels.'),
});

function podRules(description: string): Schema {
  return object(description, {
    [REQUIRED]: atomicList('The pod stays pending until all of these hold.', podTerm),
    [PREFERRED]: atomicList(
      'The scheduler tries for these, but places the pod regardless.',
      object('', { weight, podAffinityTerm: required(podTerm) }),
    ),
  });
}

export const affinity: Schema = object('Draws the pod to some nodes or pods, or keeps it away from them.', {
  nodeAffinity: object('Picks nodes by their labels.', {
    [REQUIRED]: object(
      'The pod stays pending until a node fits.',
      { nodeSelectorTerms: required(atomicList('Alternatives: a node needs to fit only one.', nodeTerm)) },
      ATOMIC_MAP,
    ),
    [PREFERRED]: atomicList(
      'The scheduler favours nodes that fit these, but may use others.',
      object('', { weight, preference: required(nodeTerm) }),
    ),
  }),
  podAffinity: podRules('Places the pod near certain other pods.'),
  podAntiAffinity: podRules('Keeps the pod apart from certain other pods.'),
});

export const tolerations: Schema = atomicList(
  'Taints that do not keep this pod off a node.',
  object('', {
    key: string("The taint's key. Leave it out, with Exists, to tolerate every taint."),
    operator: string('Equal, the default, compares the value too; Exists takes any value.'),
    value: string("The taint's value, for Equal."),
    effect: string('The one effect to tolerate. Left out, all are tolerated.'),
    tolerationSeconds: int64('With NoExecute: how long the pod may stay once the taint appears.'),
  }),
);

/** Such as `zone is a and disk is ssd`. */
export function describeNodeTerm(term: Value | undefined): string {
  return [...listAt(term, ['matchExpressions']), ...listAt(term, ['matchFields'])]
    .map(describeRequirement)
    .join(' and ');
}

function podTermSummary(term: Value | undefined): string {
  return summaryOf(describeSelector(valueAt(term, ['labelSelector'])), stringAt(term, ['topologyKey']));
}

function weightSummary(preference: Value): string | false {
  const value = valueAt(preference, ['weight']);
  return typeof value === 'number' && `weight ${value}`;
}

const nodeTermHints = mergeHints(
  {
    '': { common: ['matchExpressions'], summary: describeNodeTerm },
    matchExpressions: { label: 'Label tests' },
    matchFields: { label: 'Field tests' },
    'matchFields.*.key': { presets: presetsOf('metadata.name') },
  },
  under('matchExpressions', requirementsHints('Gt', 'Lt')),
  under('matchFields', requirementsHints()),
);

export const TOPOLOGY_KEYS = [
  { label: 'Node', value: 'kubernetes.io/hostname' },
  { label: 'Zone', value: 'topology.kubernetes.io/zone' },
  { label: 'Region', value: 'topology.kubernetes.io/region' },
];

const podTermHints = mergeHints(
  {
    '': { common: ['labelSelector', 'topologyKey'], summary: podTermSummary },
    labelSelector: { label: 'Pods' },
    topologyKey: { presets: TOPOLOGY_KEYS },
  },
  under('labelSelector', labelSelectorHints),
  under('namespaceSelector', labelSelectorHints),
);

const podRulesHints = mergeHints(
  {
    [REQUIRED]: { itemName: 'rule' },
    [`${PREFERRED}.*`]: {
      summary: (value) => summaryOf(podTermSummary(valueAt(value, ['podAffinityTerm'])), weightSummary(value)),
    },
    [`${PREFERRED}.*.podAffinityTerm`]: { label: 'Rule' },
  },
  under(`${REQUIRED}.*`, podTermHints),
  under(`${PREFERRED}.*.podAffinityTerm`, podTermHints),
);

export const affinityHints: Hints = mergeHints(
  {
    '*': { common: [REQUIRED, PREFERRED] },
    [`*.${REQUIRED}`]: { label: 'Required' },
    [`*.${PREFERRED}`]: { label: 'Preferred', itemName: 'preference' },
    podAntiAffinity: { label: 'Pod anti-affinity' },
    [`nodeAffinity.${REQUIRED}.nodeSelectorTerms`]: { label: 'Alternatives', itemName: 'alternative' },
    [`nodeAffinity.${PREFERRED}.*`]: {
      summary: (value) => summaryOf(describeNodeTerm(valueAt(value, ['preference'])), weightSummary(value)),
    },
  },
  under(`nodeAffinity.${REQUIRED}.nodeSelectorTerms.*`, nodeTermHints),
  under(`nodeAffinity.${PREFERRED}.*.preference`, nodeTermHints),
  under('podAffinity', podRulesHints),
  under('podAntiAffinity', podRulesHints),
);

export const tolerationsHints: Hints = {
  '': { itemName: 'toleration' },
  '*': {
    common: ['key', 'operator', 'value', 'effect'],
    summary: (value) =>
      summaryOf(
        [stringAt(value, ['key']), stringAt(value, ['value'])].filter(Boolean).join('=') || 'any taint',
        stringAt(value, ['effect']),
      ),
  },
  '*.operator': { presets: presetsOf('Equal', 'Exists') },
  '*.effect': { presets: presetsOf('NoSchedule', 'PreferNoSchedule', 'NoExecute') },
};
