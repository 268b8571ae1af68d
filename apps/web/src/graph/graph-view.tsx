import {
  Background,
  Controls,
  type FitViewOptions,
  MiniMap,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useSettledResources } from '../workspace/resources.ts';
import { revealField, useView } from '../workspace/view.ts';
import { type Drawing, drawGraph, isLargeGraph } from './draw-graph.ts';
import classes from './graph.module.css';
import { LinkEdge } from './link-edge.tsx';
import { ObjectNode } from './object-node.tsx';
import { type ReferenceGraph, referenceGraph } from './reference-graph.ts';

const NODE_TYPES = { object: ObjectNode };
const EDGE_TYPES = { link: LinkEdge };
/** A neighbour further off than this would shrink the view past reading. */
const NEAR = 480;
/** The pane's width counts in steps, so that dragging its edge lays the graph out seldom. */
const WIDTH_STEP = 100;
const FRAME: FitViewOptions = { padding: { x: '24px', y: '52px' }, maxZoom: 1 };

/** The ids of an object's box and of the boxes nearby that it shares an arrow with. */
function around({ nodes, edges }: Drawing, id: string | undefined): string[] {
  const centre = nodes.find((node) => node.id === id) ?? nodes[0];
  if (!centre) return [];
  const ends = edges.map(({ source, target }) => [source, target]).filter((pair) => pair.includes(centre.id));
  const linked = new Set([centre.id, ...ends.flat()]);
  return nodes
    .filter(({ position: { x, y } }) => Math.hypot(x - centre.position.x, y - centre.position.y) <= NEAR)
    .map((node) => node.id)
    .filter((each) => linked.has(each));
}

function Canvas(): ReactElement {
  const workspace = useSettledResources();
  const documentId = useView((view) => view.documentId);
  const { fitView } = useReactFlow();
  // Most keystrokes change no name and no reference; going through text spares them the layout.
  const shape = useMemo(() => JSON.stringify(referenceGraph(workspace)), [workspace]);
  const graph = useMemo((): ReferenceGraph => JSON.parse(shape), [shape]);
  // A large graph is panned, so it need not fit.
  const room = useViewportStore(({ width }) =>
    isLargeGraph(graph) ? Infinity : WIDTH_STEP * Math.ceil(width / WIDTH_STEP),
  );
  const drawing = useMemo(() => drawGraph(graph, room), [graph, room]);
  const { nodes, edges, isLarge } = drawing;
  const framed = JSON.stringify(isLarge ? around(drawing, documentId) : nodes.map(({ id }) => id));

  useEffect(() => {
    const ids: string[] = JSON.parse(framed);
    if (ids.length > 0 && room > 0) fitView({ ...FRAME, nodes: ids.map((id) => ({ id })) });
  }, [fitView, framed, room]);

  return (
    <ReactFlow
      aria-label="Reference graph"
      className={classes.canvas}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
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
      {isLarge && <MiniMap pannable zoomable style={{ width: 132, height: 100 }} />}
      {edges.length === 0 && (
        <p className={classes.note}>No arrows yet. They show the references of Formwork's built-in kinds.</p>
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
