import { formatPath, stringAt, toPointer, type ValueMap } from '@formwork/document';
import type { Block, Explainer, Phrase } from '@formwork/schemas';
import { at } from '../../kit/phrases.ts';
import { PREFERRED } from '../../kit/scheduling.ts';
import { describePlacement } from './describe-placement.ts';
import { findPods, type Pod } from './find-pods.ts';
import { obstaclesTo, preferenceScore } from './judge-node.ts';

function nodeRow(pod: Pod, node: ValueMap): { rank: number; row: Phrase[] } {
  const name = at(pod.path, stringAt(node, ['metadata', 'name']) ?? '', { code: true });
  const obstacles = obstaclesTo(pod, node);
  const [first] = obstacles;
  if (first) {
    const why = `The pod ${obstacles.map(({ text }) => text).join('; it ')}.`;
    return { rank: -1, row: [name, at(first.path, 'Fails', { tone: 'bad' }), at(first.path, why)] };
  }
  const score = preferenceScore(pod, node);
  const why =
    score > 0
      ? at([...pod.path, 'affinity', 'nodeAffinity', PREFERRED], `Preferred, with weight ${score}.`)
      : at(pod.path, 'Nothing keeps the pod off it.', { tone: 'muted' });
  return { rank: score, row: [name, at(pod.path, 'Passes', { tone: 'good' }), why] };
}

function nodeBlocks(pod: Pod, nodes: readonly ValueMap[]): Block[] {
  if (nodes.length === 0)
    return [{ type: 'sentences', sentences: [at(pod.path, 'The cluster has no nodes.', { tone: 'muted' })] }];
  const judged = nodes.map((node) => nodeRow(pod, node)).sort((a, b) => b.rank - a.rank);
  const passing = judged.filter(({ rank }) => rank >= 0).length;
  const text = `Nodes that pass the node rules: ${passing} of ${nodes.length}. Free room and other pods are not considered.`;
  return [
    { type: 'sentences', sentences: [at(pod.path, text, { tone: passing > 0 ? 'good' : 'bad' })] },
    { type: 'table', columns: ['Node', 'Result', 'Why'], rows: judged.map(({ row }) => row) },
  ];
}

export const placement: Explainer = {
  explain({ resource, nodes, nodesFailure }) {
    const pods = findPods(resource.object);
    return pods.map((pod, index) => ({
      id: `placement${toPointer(pod.path)}`,
      title: pods.length > 1 ? `Where pod ${index + 1} of ${pods.length} may run` : 'Where the pod may run',
      blocks: [
        {
          type: 'sentences',
          sentences: [
            ...describePlacement(pod),
            at(pod.path, `Set in ${formatPath(pod.path) || 'the root'}.`, { tone: 'muted' }),
            ...(nodesFailure ? [at(pod.path, `No node was checked. ${nodesFailure}`, { tone: 'warning' })] : []),
          ],
        },
        ...(nodes ? nodeBlocks(pod, nodes) : []),
      ],
    }));
  },
};
