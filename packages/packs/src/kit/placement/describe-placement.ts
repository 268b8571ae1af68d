import { isMap, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import type { Phrase } from '@formwork/schemas';
import { describeSelector } from '../label-selector.ts';
import { at } from '../phrases.ts';
import { describeNodeTerm, PREFERRED, REQUIRED } from '../scheduling.ts';
import { numberAt, walk } from '../walk.ts';
import type { Pod } from './judge-node.ts';

const PLACES = new Map([
  ['kubernetes.io/hostname', 'on the same node as'],
  ['topology.kubernetes.io/zone', 'in the same zone as'],
  ['topology.kubernetes.io/region', 'in the same region as'],
]);

function weightOf(preference: Value): string {
  return `(weight ${numberAt(preference, ['weight']) ?? 'not set'})`;
}

function nodeSentences({ spec, path }: Pod): Phrase[] {
  const selector = describeSelector({ matchLabels: spec.nodeSelector ?? null });
  const terms = walk(spec, `affinity.nodeAffinity.${REQUIRED}.nodeSelectorTerms.*`, path);
  const sentences = terms.map((term, index) => {
    const tests = describeNodeTerm(term.value);
    if (!tests) return at(term.path, 'An alternative with no tests matches no node.', { tone: 'warning' });
    const lead = index > 0 ? 'Or else it needs' : `It ${selector ? 'also ' : ''}needs`;
    return at(term.path, `${lead} a node where ${tests}.`);
  });
  if (selector) sentences.unshift(at([...path, 'nodeSelector'], `It runs only on nodes where ${selector}.`));
  if (sentences.length === 0) sentences.push(at(path, 'It asks for no particular node labels.', { tone: 'muted' }));
  for (const preference of walk(spec, `affinity.nodeAffinity.${PREFERRED}.*`, path)) {
    const tests = describeNodeTerm(valueAt(preference.value, ['preference']));
    if (tests) sentences.push(at(preference.path, `It prefers nodes where ${tests} ${weightOf(preference.value)}.`));
  }
  return sentences;
}

function describeNamespaces(term: Value | undefined): string {
  const selector = valueAt(term, ['namespaceSelector']);
  const tests = describeSelector(selector);
  if (isMap(selector) && !tests) return ', in any namespace';
  const places = [
    ...stringsAt(term, ['namespaces']).map((name) => `namespace ${name}`),
    ...(tests ? [`namespaces where ${tests}`] : []),
  ];
  return places.length > 0 ? `, in ${places.join(' or ')}` : '';
}

/** Such as `on the same node as a pod where app is web`. */
function describePodTerm(term: Value | undefined): string {
  const key = stringAt(term, ['topologyKey']) ?? '';
  const place = PLACES.get(key) ?? `on a node with the same ${key || 'topology key'} as`;
  const selector = valueAt(term, ['labelSelector']);
  if (!isMap(selector)) return `${place} a pod that it selects, but with no label selector it selects none`;
  const tests = [
    describeSelector(selector),
    ...stringsAt(term, ['matchLabelKeys']).map((label) => `${label} equals its own`),
    ...stringsAt(term, ['mismatchLabelKeys']).map((label) => `${label} differs from its own`),
  ].filter(Boolean);
  return `${place} ${tests.length > 0 ? `a pod where ${tests.join(' and ')}` : 'any pod'}${describeNamespaces(term)}`;
}

function neighbourSentences({ spec, path }: Pod, field: string, must: string, prefers: string): Phrase[] {
  return [
    ...walk(spec, `affinity.${field}.${REQUIRED}.*`, path).map((term) =>
      at(term.path, `It ${must} ${describePodTerm(term.value)}.`),
    ),
    ...walk(spec, `affinity.${field}.${PREFERRED}.*`, path).map(({ path: own, value }) =>
      at(own, `It ${prefers} ${describePodTerm(valueAt(value, ['podAffinityTerm']))} ${weightOf(value)}.`),
    ),
  ];
}

function describeToleration(toleration: Value): string {
  const [key, operator, value, effect] = ['key', 'operator', 'value', 'effect'].map((field) =>
    stringAt(toleration, [field]),
  );
  const comparison = { Exists: ' with any value', Gt: ` above ${value}`, Lt: ` below ${value}` };
  const valued =
    operator === 'Exists' || operator === 'Gt' || operator === 'Lt'
      ? comparison[operator]
      : value
        ? `=${value}`
        : ' with no value';
  if (!key && operator !== 'Exists') return 'A toleration with no key needs the operator Exists.';
  const taint = key ? `the taint ${key}${valued}` : 'every taint';
  const seconds = effect === 'NoExecute' ? numberAt(toleration, ['tolerationSeconds']) : undefined;
  return `It tolerates ${taint}${effect ? ` (${effect})` : ''}${seconds === undefined ? '' : ` for ${Math.max(0, seconds)} seconds`}.`;
}

/** A pod's node selector, affinity and tolerations, one sentence to each entry. */
export function describePlacement(pod: Pod): Phrase[] {
  const tolerated = walk(pod.spec, 'tolerations.*', pod.path).map(({ path, value }) =>
    at(path, describeToleration(value)),
  );
  return [
    ...nodeSentences(pod),
    ...neighbourSentences(pod, 'podAffinity', 'must run', 'prefers to run'),
    ...neighbourSentences(pod, 'podAntiAffinity', 'never runs', 'prefers not to run'),
    ...(tolerated.length > 0
      ? tolerated
      : [at([...pod.path, 'tolerations'], 'It keeps off tainted nodes.', { tone: 'muted' })]),
  ];
}
