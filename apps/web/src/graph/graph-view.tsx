import { formatPath } from '@formwork/document';
import {
  Background,
  Controls,
  type Edge,
  MarkerType,
  MiniMap,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useSettledResources } from '../workspace/settled-resources.ts';
import { revealField, useView } from '../workspace/view.ts';
import classes from './graph.module.css';
import { layOutInGroups } from './lay-out.ts';
import { NODE_SIZE, ObjectNode, type ObjectNodeType } from './object-node.tsx';
import { type GraphLink, type ReferenceGraph, referenceGraph } from './reference-graph.ts';

type LinkEdge = Edge<{ link: GraphLink }>;

const NODE_TYPES = { object: ObjectNode };
const RANK_GAP = 64;
/** Up to this many objects all are in view at once. Beyond it the view stays legible, around the selected one. */
const MOST_IN_ONE_VIEW = 24;

function drawn({ objects, links }: ReferenceGraph): { nodes: ObjectNodeType[]; edges: LinkEdge[] } {
  const corners = layOutInGroups(
    objects.map(({ id }) => ({ id, ...NODE_SIZE })),
    links,
    RANK_GAP,
  );
  const nodes = objects.map(
    (object): ObjectNodeType => ({
      id: object.id,
      type: 'object',
      data: { object },
      position: corners.get(object.id) ?? { x: 0, y: 0 },
      ...NODE_SIZE,
      style: { pointerEvents: 'all' },
    }),
  );
  const edges = links.map(
    (link): LinkEdge => ({
      id: `${link.from} ${link.to}`,
      source: link.from,
      target: link.to,
      data: { link },
      label: link.writes ? 'writes' : undefined,
      ariaLabel: formatPath(link.path),
      markerEnd: { type: MarkerType.ArrowClosed, width: 16, height: 16 },
    }),
  );
  return { nodes, edges };
}

function Canvas(): ReactElement {
  const workspace = useSettledResources();
  const documentId = useView((view) => view.documentId);
  const { fitView } = useReactFlow();
  // Most keystrokes change no name and no reference; going through text spares them the layout.
  const shape = useMemo(() => JSON.stringify(referenceGraph(workspace)), [workspace]);
  const { nodes, edges } = useMemo(() => drawn(JSON.parse(shape)), [shape]);
  const isLarge = nodes.length > MOST_IN_ONE_VIEW;
  const centre = isLarge ? documentId : undefined;
  const count = nodes.length;

  useEffect(() => {
    if (count > 0)
      fitView(
        centre
          ? { nodes: [{ id: centre }], minZoom: 0.8, maxZoom: 0.8 }
          : { padding: { x: '24px', y: '52px' }, maxZoom: 1 },
      );
  }, [fitView, centre, count]);

  return (
    <ReactFlow
      aria-label="Reference graph"
      className={classes.canvas}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      onlyRenderVisibleElements={isLarge}
      minZoom={0.1}
      panOnScroll
      onEdgeClick={(_, { data }) => data && revealField(data.link.from, data.link.path)}
    >
      <Background gap={20} />
      <Controls showInteractive={false} orientation="horizontal" />
      {isLarge && <MiniMap pannable zoomable />}
      {edges.length === 0 && (
        <p className={classes.note}>No object here names another yet. Arrows appear as they do.</p>
      )}
    </ReactFlow>
  );
}

export function GraphView(): ReactElement {
  return (
    <ReactFlowProvider>
      <Canvas />
    </ReactFlowProvider>
  );
}
