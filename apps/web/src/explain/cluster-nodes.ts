import type { NodeList, NodeSummary } from '@formwork/api/contract/cluster';
import type { ValueMap } from '@formwork/document';
import type { ExplainContext } from '@formwork/schemas';
import { useEffect, useState } from 'react';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';

function asNode({ name, labels, taints, unschedulable }: NodeSummary): ValueMap {
  return { metadata: { name, labels }, spec: { taints, unschedulable } };
}

async function readNodes(context: string, signal: AbortSignal): Promise<ValueMap[]> {
  const nodes: ValueMap[] = [];
  let next: string | undefined;
  do {
    const page = await request<NodeList>('cluster/nodes', { query: { context, continue: next }, signal });
    nodes.push(...page.nodes.map(asNode));
    next = page.continue;
  } while (next);
  return nodes;
}

type ClusterNodes = Pick<ExplainContext, 'nodes' | 'nodesFailure'>;

const NO_CLUSTER: ClusterNodes = {};

export function useClusterNodes(): ClusterNodes {
  const context = useSession((state) => state.destination?.context);
  const [read, setRead] = useState<ClusterNodes & { context: string }>();
  useEffect(() => {
    if (context === undefined) return;
    const stop = new AbortController();
    readNodes(context, stop.signal).then(
      (nodes) => setRead({ context, nodes }),
      (error: Error) => stop.signal.aborted || setRead({ context, nodesFailure: error.message }),
    );
    return () => stop.abort();
  }, [context]);
  return read && read.context === context ? read : NO_CLUSTER;
}
