import { listAt, type Path, stringAt, type Value, type ValueList, type ValueMap, valueAt } from '@formwork/document';
import { describeNeed } from '../label-selector.ts';
import { compares, meetsRequirement } from '../meets-requirement.ts';
import { PREFERRED, REQUIRED } from '../scheduling.ts';
import { type Found, numberAt, walk, walkStrings } from '../walk.ts';

/** Any object that holds a pod's scheduling fields. */
export interface Pod {
  readonly path: Path;
  readonly spec: ValueMap;
}

export interface Obstacle {
  readonly path: Path;
  readonly text: string;
}

function test({ path, value }: Found, actual: string | undefined): Obstacle[] {
  if (meetsRequirement(value, actual)) return [];
  return [
    {
      path,
      text: `${describeNeed(value)}, but the node has ${actual === undefined ? 'none' : actual || 'an empty one'}`,
    },
  ];
}

function labelOf(node: ValueMap, key: string | undefined): string | undefined {
  return stringAt(node, ['metadata', 'labels', key ?? '']);
}

function termObstacles({ path, value }: Found, node: ValueMap): Obstacle[] {
  const onLabels = walk(value, 'matchExpressions.*', path);
  const onFields = walk(value, 'matchFields.*', path);
  if (onLabels.length + onFields.length === 0) return [{ path, text: 'has an alternative with no tests' }];
  return [
    ...onLabels.flatMap((found) => test(found, labelOf(node, stringAt(found.value, ['key'])))),
    ...onFields.flatMap((found) =>
      test(
        found,
        stringAt(found.value, ['key']) === 'metadata.name' ? stringAt(node, ['metadata', 'name']) : undefined,
      ),
    ),
  ];
}

function affinityObstacles({ spec, path }: Pod, node: ValueMap): Obstacle[] {
  return walk(spec, `affinity.nodeAffinity.${REQUIRED}`, path).flatMap((required) => {
    const terms = walk(required.value, 'nodeSelectorTerms.*', required.path).map((term) => termObstacles(term, node));
    // One alternative is enough, so the one that comes nearest is the one to report.
    return (
      terms.sort((a, b) => a.length - b.length)[0] ?? [{ path: required.path, text: 'has no alternative to match' }]
    );
  });
}

function tolerates(toleration: Value, taint: Value): boolean {
  const [key, operator, value = '', effect] = ['key', 'operator', 'value', 'effect'].map((field) =>
    stringAt(toleration, [field]),
  );
  if (effect && effect !== stringAt(taint, ['effect'])) return false;
  if (operator === 'Exists') return !key || key === stringAt(taint, ['key']);
  const actual = stringAt(taint, ['value']) ?? '';
  return (
    key === stringAt(taint, ['key']) &&
    (!operator || operator === 'Equal' ? value === actual : compares(operator, actual, value))
  );
}

/** The scheduler treats a cordoned node as having this taint, whether or not a controller has added it yet. */
const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };

function taintsOf(node: ValueMap): ValueList {
  const taints = listAt(node, ['spec', 'taints']);
  const marked = taints.some((taint) => stringAt(taint, ['key']) === CORDON.key);
  return valueAt(node, ['spec', 'unschedulable']) === true && !marked ? [...taints, CORDON] : taints;
}

/** The node's taints that the pod does not tolerate: those that only discourage it, or else those that bar it. */
export function untoleratedTaints({ spec }: Pod, node: ValueMap, effect: 'discourage' | 'bar'): string[] {
  return taintsOf(node)
    .filter((taint) => (stringAt(taint, ['effect']) === 'PreferNoSchedule') === (effect === 'discourage'))
    .filter((taint) => !listAt(spec, ['tolerations']).some((toleration) => tolerates(toleration, taint)))
    .map((taint) => {
      const name = [stringAt(taint, ['key']), stringAt(taint, ['value'])].filter(Boolean).join('=');
      return `${name}:${stringAt(taint, ['effect'])}`;
    });
}

/** What keeps the pod off the node. Each text follows the words "The pod". */
export function obstaclesTo(pod: Pod, node: ValueMap): Obstacle[] {
  const selected = walkStrings(pod.spec, 'nodeSelector.*', pod.path).flatMap(({ path, value }) => {
    const key = String(path.at(-1));
    return test({ path, value: { key, operator: 'In', values: [value] } }, labelOf(node, key));
  });
  const tainted = untoleratedTaints(pod, node, 'bar').map((taint) => ({
    path: [...pod.path, 'tolerations'],
    text: `does not tolerate ${taint}`,
  }));
  return [...selected, ...affinityObstacles(pod, node), ...tainted];
}

/** The summed weights of the node preferences that the node meets. */
export function preferenceScore({ spec }: Pod, node: ValueMap): number {
  return walk(spec, `affinity.nodeAffinity.${PREFERRED}.*`)
    .filter(
      ({ path, value }) => termObstacles({ path, value: valueAt(value, ['preference']) ?? null }, node).length === 0,
    )
    .reduce((sum, { value }) => sum + (numberAt(value, ['weight']) ?? 0), 0);
}
