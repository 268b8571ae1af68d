import type { FlowBlock, FlowNode, Phrase } from '@formwork/schemas';
import { useElementSize } from '@mantine/hooks';
import { type ReactElement, useId } from 'react';
import { type Box, layOut, type Point } from '../graph/lay-out.ts';
import { theme } from '../theme/theme.ts';
import classes from './explain.module.css';
import { numbered } from './numbered.ts';
import { PhraseText } from './phrase.tsx';

const LINE_HEIGHT = 18;
const PADDING = { x: 26, y: 20 };
const WIDTH = { least: 110, most: 340 };
const ruler = new OffscreenCanvas(0, 0).getContext('2d');

function widthOf({ text, code }: Phrase, isTitle: boolean): number {
  if (!ruler) return WIDTH.most;
  const face = code ? theme.fontFamilyMonospace : theme.fontFamily;
  ruler.font = `${isTitle ? 600 : 400} ${isTitle && !code ? 13 : 12}px ${face}`;
  return Math.ceil(1.03 * ruler.measureText(text).width);
}

/** Sizes come from measuring the text, so that one pass lays the flow out. A longer line is cut, with its text on hover. */
function boxOf(node: FlowNode): Box {
  const lines = [widthOf(node, true), ...(node.details ?? []).map((detail) => widthOf(detail, false))];
  const width = Math.min(WIDTH.most, Math.max(WIDTH.least, Math.max(...lines) + PADDING.x));
  return { id: node.id, width, height: PADDING.y + LINE_HEIGHT * lines.length };
}

function curve(from: Box & Point, to: Box & Point, across: boolean): { path: string; middle: Point } {
  const forward = across ? to.x > from.x : to.y > from.y;
  const port = (box: Box & Point, far: boolean): Point =>
    across
      ? { x: box.x + (far ? box.width : 0), y: box.y + box.height / 2 }
      : { x: box.x + box.width / 2, y: box.y + (far ? box.height : 0) };
  const [a, b] = [port(from, forward), port(to, !forward)];
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const handles = across ? `${middle.x},${a.y} ${middle.x},${b.y}` : `${a.x},${middle.y} ${b.x},${middle.y}`;
  return { path: `M${a.x},${a.y} C${handles} ${b.x},${b.y}`, middle };
}

/** Runs left to right where that fits, else top to bottom. */
export function Flow({ block: { nodes, edges } }: { block: FlowBlock }): ReactElement {
  const { ref, width: room } = useElementSize<HTMLDivElement>();
  const arrow = useId();
  const boxes = nodes.map(boxOf);
  // Stacked boxes of one width read as a column.
  const widest = Math.max(...boxes.map((box) => box.width));
  const evenBoxes = boxes.map((box) => ({ ...box, width: widest }));
  const longestLabel = Math.max(0, ...edges.map(({ label = '' }) => label.length));
  const wide = layOut(boxes, edges, 'LR', 40 + longestLabel * 6);
  const tall = wide.width > room ? layOut(evenBoxes, edges, 'TB', longestLabel ? 48 : 30) : undefined;
  const across = !tall || tall.width >= wide.width;
  const { corners, width, height } = across ? wide : tall;
  const placed = new Map(
    (across ? boxes : evenBoxes).map((box) => [box.id, { ...box, x: 0, y: 0, ...corners.get(box.id) }]),
  );
  return (
    <div ref={ref} className={classes.flow}>
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <polygon points="0,0 8,4 0,8" />
          </marker>
          {numbered(edges).map(([key, { from, to, label }]) => {
            const [start, end] = [placed.get(from), placed.get(to)];
            if (!start || !end || start === end) return null;
            const { path, middle } = curve(start, end, across);
            return (
              <g key={key}>
                <path d={path} markerEnd={`url(#${arrow})`} />
                <text {...middle}>{label}</text>
              </g>
            );
          })}
        </svg>
        {nodes.map((node) => {
          const box = placed.get(node.id);
          return (
            <div
              key={node.id}
              className={classes.step}
              data-tone={node.tone}
              style={{ left: box?.x, top: box?.y, width: box?.width, height: box?.height }}
            >
              {numbered([node, ...(node.details ?? [])]).map(([key, phrase]) => (
                <div key={key} title={phrase.text}>
                  <PhraseText phrase={phrase} />
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
