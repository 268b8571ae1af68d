import { useReactFlow, useViewportStore, type Viewport, type XYPosition } from '@xyflow/react';
import { useLayoutEffect, useRef } from 'react';
import { getDocument, getFile } from '../workspace/store.ts';
import type { Drawing } from './draw-graph.ts';
import { boundsOf, frameGroup, isInView, openingBox } from './frame-view.ts';

interface KeptView {
  viewport: Viewport;
  /** False while the view is one that Formwork chose, which may then follow the picture as it changes. */
  isUsers: boolean;
  selected: string;
  /** Where each box stood, so that a new layout can leave the selected one in its place on the screen. */
  positions: ReadonlyMap<string, XYPosition>;
}

/** It outlives the view, so that a visit to the form loses nothing. */
let kept: KeptView | undefined;

/** Any move but to the place that was just chosen here is the user's, be it by the pointer, a button or the map. */
export function rememberViewport(viewport: Viewport): void {
  const hasMoved = (['x', 'y', 'zoom'] as const).some(
    (key) => Math.abs(viewport[key] - (kept?.viewport[key] ?? 0)) > 0.01,
  );
  if (kept && hasMoved) kept = { ...kept, viewport, isUsers: true };
}

/** Opens on the selected object's group. From then on the view moves only to show an object that is newly selected. */
export function useKeptView(drawing: Drawing, selected: string): void {
  const { setViewport } = useReactFlow();
  const width = useViewportStore((view) => view.width);
  const height = useViewportStore((view) => view.height);
  const isOpen = useRef(false);

  useLayoutEffect(() => {
    const room = { width, height };
    const neighbours = getFile(getDocument(selected)?.fileId)?.documents.map(({ id }) => id) ?? [];
    const opening = openingBox(drawing, selected, neighbours);
    if (width === 0 || opening === undefined) return;
    const positions = new Map(drawing.nodes.map(({ id, position }) => [id, position]));
    const anchor = [kept?.selected ?? '', opening].find((id) => positions.has(id) && kept?.positions.has(id));
    const [before, now] = [kept?.positions.get(anchor ?? ''), positions.get(anchor ?? '')];
    const wanted = isOpen.current && positions.has(selected) ? selected : opening;
    let view = { viewport: frameGroup(drawing, wanted, room), isUsers: false };
    if (kept && before && now) {
      const { x, y, zoom } = kept.viewport;
      const viewport = { x: x + (before.x - now.x) * zoom, y: y + (before.y - now.y) * zoom, zoom };
      const shown = drawing.groups.find((ids) => !kept?.isUsers && ids.includes(wanted)) ?? [wanted];
      const stays = (kept.isUsers && kept.selected === selected) || isInView(boundsOf(drawing, shown), viewport, room);
      if (stays) view = { viewport, isUsers: kept.isUsers };
    }
    kept = { ...view, selected, positions };
    isOpen.current = true;
    setViewport(view.viewport);
  }, [drawing, selected, width, height, setViewport]);
}
