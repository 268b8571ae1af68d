import { formatPath } from '@formwork/document';
import { BaseEdge, type Edge, type EdgeProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import { useView } from '../workspace/view.ts';
import type { Point } from './lay-out.ts';
import type { GraphLink } from './reference-graph.ts';

export type LinkEdgeType = Edge<{ link: GraphLink; path: string; label: Point }, 'link'>;

export function LinkEdge({ data, markerEnd }: EdgeProps<LinkEdgeType>): ReactElement | undefined {
  const isCurrent = useView(({ documentId }) => documentId === data?.link.from || documentId === data?.link.to);
  return (
    data && (
      <g data-current={isCurrent || undefined} data-writes={data.link.writes || undefined}>
        <title>{formatPath(data.link.path)}</title>
        <BaseEdge
          path={data.path}
          markerEnd={markerEnd}
          label={data.link.writes && isCurrent ? 'writes' : undefined}
          labelX={data.label.x}
          labelY={data.label.y}
        />
      </g>
    )
  );
}
