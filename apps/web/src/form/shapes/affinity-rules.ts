import { listAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { selectorSentence } from './label-selector.tsx';
import { BLANK_REQUIREMENT } from './requirement.tsx';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
export const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

/** One of the six lists of rules that an affinity holds. */
export interface RuleKind {
  readonly group: 'nodeAffinity' | 'podAffinity' | 'podAntiAffinity';
  /** From the group to the list. */
  readonly list: Path;
  /** The field of a weighted rule that holds its term. */
  readonly term?: string;
  /** How its sentence starts. */
  readonly opening: string;
  /** Its entry under "Add rule". */
  readonly offer: string;
  readonly blank: Value;
}

const WEIGHT = 50;
const nodeTerm = { matchExpressions: [BLANK_REQUIREMENT] };
const podTerm = { topologyKey: 'kubernetes.io/hostname' };
const weightedPods = {
  list: [PREFERRED],
  term: 'podAffinityTerm',
  blank: { weight: WEIGHT, podAffinityTerm: podTerm },
};

export const RULE_KINDS: readonly RuleKind[] = [
  {
    group: 'nodeAffinity',
    list: [REQUIRED, 'nodeSelectorTerms'],
    opening: 'Must run on nodes',
    offer: 'Must run on certain nodes',
    blank: nodeTerm,
  },
  {
    group: 'nodeAffinity',
    list: [PREFERRED],
    term: 'preference',
    opening: 'Prefers nodes',
    offer: 'Prefers certain nodes',
    blank: { weight: WEIGHT, preference: nodeTerm },
  },
  {
    group: 'podAffinity',
    list: [REQUIRED],
    opening: 'Must share a',
    offer: 'Must run near certain pods',
    blank: podTerm,
  },
  { group: 'podAffinity', ...weightedPods, opening: 'Prefers to share a', offer: 'Prefers to run near certain pods' },
  {
    group: 'podAntiAffinity',
    list: [REQUIRED],
    opening: 'Must not share a',
    offer: 'Must run apart from certain pods',
    blank: podTerm,
  },
  {
    group: 'podAntiAffinity',
    ...weightedPods,
    opening: 'Prefers not to share a',
    offer: 'Prefers to run apart from certain pods',
  },
];

/** Required node terms are alternatives; all other rules add up. */
export function openingOf(kind: RuleKind, index: number): string {
  return kind.group === 'nodeAffinity' && !kind.term && index > 0 ? 'Or on nodes' : kind.opening;
}

/** Such as `Must run on nodes where zone is in a, b`. */
export function affinitySentences(affinity: Value): string {
  const sentences = RULE_KINDS.flatMap((kind) =>
    listAt(affinity, [kind.group, ...kind.list]).map((rule, index) => {
      const term = kind.term ? valueAt(rule, [kind.term]) : rule;
      if (kind.group === 'nodeAffinity') return `${openingOf(kind, index)} where ${selectorSentence(term) || '…'}`;
      const pods = selectorSentence(valueAt(term, ['labelSelector'])) || '…';
      return `${kind.opening} ${stringAt(term, ['topologyKey'])?.split('/').at(-1) ?? '…'} with pods where ${pods}`;
    }),
  );
  return sentences.join(' · ');
}
