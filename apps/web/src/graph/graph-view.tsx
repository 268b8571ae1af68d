import { relations } from '@formwork/packs/relations';
import {
  Background,
  ConnectionLineType,
  Controls,
  MiniMap,
  type OnConnectEnd,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { type ReactElement, useMemo } from 'react';
import { openField } from '../findings/built-resources.ts';
import { useView } from '../workspace/view.ts';
import { connectDragged } from './connect-objects.ts';
import { drawGraph } from './draw-graph.ts';
import classes from './graph.module.css';
import { useGraphScope } from './graph-scope.ts';
import { rememberViewport, useKeptView } from './keep-view.ts';
import { LinkEdge, type LinkEdgeType } from './link-edge.tsx';
import { MissingList } from './missing-list.tsx';
import { ObjectNode, type ObjectNodeType } from './object-node.tsx';
import { type ReferenceGraph, referenceGraph } from './reference-graph.ts';

const NODE_TYPES = { object: ObjectNode };
const EDGE_TYPES = { link: LinkEdge };

function Canvas(): ReactElement {
  const documentId = useView((view) => view.documentId) ?? '';
  const { scope, selectedId } = useGraphScope(documentId);
  const { getNode } = useReactFlow<ObjectNodeType, LinkEdgeType>();
  // Most keystrokes change no name and no reference; going through text spares them the layout.
  const shape = useMemo(() => JSON.stringify(referenceGraph(scope, relations)), [scope]);
  const graph = useMemo((): ReferenceGraph => JSON.parse(shape), [shape]);
  const drawing = useMemo(() => drawGraph(graph), [graph]);
  const { nodes, edges, isLarge } = drawing;
  useKeptView(drawing, selectedId);

  const endDrag: OnConnectEnd = (event, { fromNode }) => {
    const { clientX = 0, clientY = 0 } = ('changedTouches' in event ? event.changedTouches[0] : event) ?? {};
    const box = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('.react-flow__node');
    const [from, to] = [fromNode?.id, box?.dataset.id].map((id) => getNode(id ?? ''));
    if (from && to && from !== to) connectDragged(from.id, from.data.object.id, to.data.object.id);
  };
  const isAlone = !graph.links.some(({ ownerId, otherId }) => ownerId === selectedId || otherId === selectedId);
  const selected = graph.objects.find(({ id }) => id === selectedId);

  return (
    <div className={classes.view} data-wants-room>
      <div className={classes.bar}>
        <MissingList objects={graph.objects} />
        <p>
          {isAlone && selected && `${selected.kind} ${selected.name} has no arrows. `}
          Drag a box onto another to connect them.
        </p>
        {scope.target && <p className={classes.target}>Target: {scope.target.name}</p>}
      </div>
      <ReactFlow
        aria-label="Reference graph"
        className={classes.canvas}
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        onlyRenderVisibleElements={isLarge}
        minZoom={0.1}
        panOnScroll
        connectOnClick={false}
        connectionDragThreshold={6}
        connectionRadius={0}
        connectionLineType={ConnectionLineType.Straight}
        onConnectEnd={endDrag}
        onMove={(_, viewport) => rememberViewport(viewport)}
        onEdgeClick={(_, { data }) => data && openField(data.field.ownerId, data.field.path)}
      >
        <Background gap={20} />
        <Controls showInteractive={false} orientation="horizontal" />
        {isLarge && <MiniMap pannable zoomable style={{ width: 132, height: 100 }} />}
      </ReactFlow>
    </div>
  );
}

export function GraphView(): ReactElement {
  return (
    <ReactFlowProvider>
      <Canvas />
    </ReactFlowProvider>
  );
}
