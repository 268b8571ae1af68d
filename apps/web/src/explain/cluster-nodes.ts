import type { NodeList, NodeSummary } from '@formwork/api/contract/cluster';
import { useEffect, useState } from 'react';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';

async function readNodes(context: string, signal: AbortSignal): Promise<NodeSummary[]> {
  const nodes: NodeSummary[] = [];
  let next: string | undefined;
  do {
    const page = await request<NodeList>('cluster/nodes', { query: { context, continue: next }, signal });
    nodes.push(...page.nodes);
    next = page.continue;
  } while (next);
  return nodes;
}

/** Undefined with no cluster, and for a user who may not list Nodes. */
export function useClusterNodes(): NodeSummary[] | undefined {
  const context = useSession((state) => state.target?.context);
  const [read, setRead] = useState<{ context: string; nodes: NodeSummary[] }>();
  useEffect(() => {
    if (context === undefined) return;
    const stop = new AbortController();
    readNodes(context, stop.signal).then(
      (nodes) => setRead({ context, nodes }),
      () => {},
    );
    return () => stop.abort();
  }, [context]);
  return read?.context === context ? read?.nodes : undefined;
}
