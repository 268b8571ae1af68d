import { formatPath } from '@formwork/document';
import { BaseEdge, type Edge, type EdgeProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import { useView } from '../workspace/view.ts';
import type { GraphField, GraphLink } from './reference-graph.ts';

/** `field` is the one to open: a generated object has none of its own. */
export type LinkEdgeType = Edge<{ link: GraphLink; field: GraphField; path: string }, 'link'>;

export function LinkEdge({ data, markerEnd }: EdgeProps<LinkEdgeType>): ReactElement | undefined {
  const isCurrent = useView(({ documentId }) => documentId === data?.link.ownerId || documentId === data?.link.otherId);
  return (
    data && (
      <g data-current={isCurrent || undefined} data-type={data.link.type}>
        <title>{`${formatPath(data.link.path)} ${data.link.type} it`}</title>
        <BaseEdge path={data.path} markerEnd={markerEnd} />
      </g>
    )
  );
}
