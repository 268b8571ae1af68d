import type { NodeSummary } from '@formwork/api/contract/cluster';
import type { ValueMap } from '@formwork/document';
import type { ExplainContext } from '@formwork/schemas';
import { useMemo } from 'react';
import { nodeList, useClusterList } from '../api/cluster-lists.ts';
import { useSession } from '../api/session.ts';

const REFRESH_MS = 10_000;

function asNode({ name, labels, taints, unschedulable }: NodeSummary): ValueMap {
  return { metadata: { name, labels }, spec: { taints, unschedulable } };
}

export function useClusterNodes(): Pick<ExplainContext, 'nodes' | 'nodesFailure'> {
  const context = useSession((state) => state.destination?.context);
  const { items, error } = useClusterList(context === undefined ? undefined : nodeList(context), REFRESH_MS);
  // After a failed refresh the items are the old ones.
  return useMemo(
    () => ({ nodes: error ? undefined : items?.map(asNode), nodesFailure: error?.message }),
    [items, error],
  );
}
