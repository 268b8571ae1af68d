import { stringAt } from '@formwork/document';
import type { ExplainContext, Explanation, FlowBlock, FlowNode, Phrase, Resource } from '@formwork/schemas';
import { STACK } from '../kinds.ts';
import { closesCycle, type Prerequisite, prerequisitesOf } from '../prerequisite-graph.ts';

/** More than this cannot be read as a picture. */
const MOST_STACKS = 40;

/** The Stacks that this one waits for, however indirectly, and those that wait for it directly. */
export function explainOrder({ resource, workspace }: ExplainContext): Explanation[] {
  const nodes = new Map<string, FlowNode>();
  const edges = new Map<string, FlowBlock['edges'][number]>();
  const sentences: Phrase[] = [];
  let leftOut = false;

  function addStack(stack: Resource): void {
    const link = { path: ['spec', 'prerequisites'], resourceId: stack.id };
    const details: Phrase[] = stack.id === resource.id ? [{ text: 'This Stack', link, tone: 'muted' }] : [];
    if (!nodes.has(stack.id)) nodes.set(stack.id, { id: stack.id, text: stack.name ?? 'Unnamed', link, details });
  }

  function addWait(waiting: Resource, prerequisite: Prerequisite): void {
    const { name, path, stack } = prerequisite;
    const from = stack?.id ?? `absent ${name}`;
    const link = { path, resourceId: waiting.id };
    if (nodes.size >= MOST_STACKS && !(nodes.has(from) && nodes.has(waiting.id))) {
      leftOut = true;
      return;
    }
    addStack(waiting);
    if (stack) addStack(stack);
    else
      nodes.set(from, { id: from, text: name, link, tone: 'muted', details: [{ text: 'Not in these files', link }] });
    const within = stringAt(waiting.object, [...path.slice(0, -1), 'requirement', 'succeededWithinDuration']);
    const key = JSON.stringify([from, waiting.id]);
    if (edges.has(key)) return;
    edges.set(key, { from, to: waiting.id, link, ...(within && { label: `within ${within}` }) });
    const node = nodes.get(waiting.id);
    if (!node || !closesCycle(waiting, prerequisite, workspace)) return;
    nodes.set(waiting.id, { ...node, tone: 'bad' });
    sentences.push({ text: `${node.text} waits for ${name} in a cycle, so it never runs.`, link, tone: 'bad' });
  }

  addStack(resource);
  const upstream = new Map([[resource.id, resource]]);
  for (const stack of upstream.values()) {
    for (const prerequisite of prerequisitesOf(stack, workspace)) {
      addWait(stack, prerequisite);
      if (prerequisite.stack && nodes.has(prerequisite.stack.id))
        upstream.set(prerequisite.stack.id, prerequisite.stack);
    }
  }
  for (const stack of workspace.ofKind(STACK)) {
    for (const prerequisite of prerequisitesOf(stack, workspace)) {
      if (prerequisite.stack?.id === resource.id) addWait(stack, prerequisite);
    }
  }
  if (edges.size === 0) return [];

  const link = { path: ['spec', 'prerequisites'] };
  sentences.push({
    text: 'A Stack starts once each Stack that points to it has succeeded with its latest spec.',
    link,
  });
  if (leftOut) sentences.push({ text: `Only the nearest ${MOST_STACKS} Stacks are drawn.`, link, tone: 'muted' });
  return [
    {
      id: 'stack-order',
      title: 'The order of Stacks',
      blocks: [
        { type: 'flow', nodes: [...nodes.values()], edges: [...edges.values()] },
        { type: 'sentences', sentences },
      ],
    },
  ];
}
