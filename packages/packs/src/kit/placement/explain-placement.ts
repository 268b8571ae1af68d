import { formatPath, stringAt, toPointer, type ValueMap, valueAt } from '@formwork/document';
import type { Block, ExplainContext, Explanation, Phrase } from '@formwork/schemas';
import { at } from '../phrases.ts';
import { PREFERRED } from '../scheduling.ts';
import { describePlacement } from './describe-placement.ts';
import { type Obstacle, obstaclesTo, type Pod, preferenceScore, untoleratedTaints } from './judge-node.ts';

/** The weights of kube-scheduler's default profile. */
const AFFINITY_WEIGHT = 2;
const TAINT_WEIGHT = 3;

interface Verdict {
  readonly name: string;
  readonly obstacles: readonly Obstacle[];
  readonly preference: number;
  readonly softTaints: readonly string[];
}

function judge(pod: Pod, node: ValueMap): Verdict {
  return {
    name: stringAt(node, ['metadata', 'name']) ?? '',
    obstacles: obstaclesTo(pod, node),
    preference: preferenceScore(pod, node),
    softTaints: untoleratedTaints(pod, node, 'discourage'),
  };
}

/** As the scheduler, which scales each measure by the highest among the nodes that pass. */
function bestFirst(passing: readonly Verdict[]): Verdict[] {
  const mostPreferred = Math.max(1, ...passing.map(({ preference }) => preference));
  const mostTainted = Math.max(1, ...passing.map(({ softTaints }) => softTaints.length));
  const score = ({ preference, softTaints }: Verdict): number =>
    (AFFINITY_WEIGHT * preference) / mostPreferred - (TAINT_WEIGHT * softTaints.length) / mostTainted;
  return passing.toSorted((a, b) => score(b) - score(a));
}

function resultOf({ path }: Pod, { obstacles, preference, softTaints }: Verdict): Phrase[] {
  const [first] = obstacles;
  if (first) {
    const why = `The pod ${obstacles.map(({ text }) => text).join('; it ')}.`;
    return [at(first.path, 'Fails', { tone: 'bad' }), at(first.path, why)];
  }
  const preferred = preference > 0 ? `Preferred, with weight ${preference}.` : '';
  if (softTaints.length > 0) {
    const why = `The scheduler avoids it, as the pod does not tolerate ${softTaints.join(' or ')}. ${preferred}`;
    return [at(path, 'Passes', { tone: 'warning' }), at([...path, 'tolerations'], why.trim())];
  }
  const why = preferred
    ? at([...path, 'affinity', 'nodeAffinity', PREFERRED], preferred)
    : at(path, 'Nothing keeps the pod off it.', { tone: 'muted' });
  return [at(path, 'Passes', { tone: 'good' }), why];
}

function nodeBlocks(pod: Pod, nodes: readonly ValueMap[]): Block[] {
  if (nodes.length === 0)
    return [{ type: 'sentences', sentences: [at(pod.path, 'The cluster has no nodes.', { tone: 'muted' })] }];
  const verdicts = nodes.map((node) => judge(pod, node));
  const passing = bestFirst(verdicts.filter(({ obstacles }) => obstacles.length === 0));
  const rows = [...passing, ...verdicts.filter(({ obstacles }) => obstacles.length > 0)].map((verdict) => [
    at(pod.path, verdict.name, { code: true }),
    ...resultOf(pod, verdict),
  ]);
  const text = `Nodes that pass the node rules: ${passing.length} of ${nodes.length}. Free room and other pods are not considered.`;
  return [
    { type: 'sentences', sentences: [at(pod.path, text, { tone: passing.length > 0 ? 'good' : 'bad' })] },
    { type: 'table', columns: ['Node', 'Result', 'Why'], rows },
  ];
}

/** `name` completes "Where ... may run". `notes` say what an operator adds to the pod. */
export function explainPlacement(
  pod: Pod,
  name: string,
  { resource, nodes, nodesFailure }: ExplainContext,
  notes: readonly Phrase[] = [],
): Explanation {
  const written = valueAt(resource.object, pod.path) !== undefined;
  const sentences = [
    ...describePlacement(pod),
    ...notes,
    ...(written ? [at(pod.path, `Set in ${formatPath(pod.path) || 'the root'}.`, { tone: 'muted' })] : []),
    ...(nodesFailure ? [at(pod.path, `No node was checked. ${nodesFailure}`, { tone: 'warning' })] : []),
  ];
  return {
    id: `placement${toPointer(pod.path)}`,
    title: `Where ${name} may run`,
    blocks: [{ type: 'sentences', sentences }, ...(nodes ? nodeBlocks(pod, nodes) : [])],
  };
}
