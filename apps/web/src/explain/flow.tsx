import type { FlowBlock } from '@formwork/schemas';
import { useElementSize } from '@mantine/hooks';
import { type ReactElement, useId } from 'react';
import { traceRoute } from '../graph/trace-route.ts';
import classes from './explain.module.css';
import { fitFlow } from './fit-flow.ts';
import { numbered } from './numbered.ts';
import { followLink, PhraseText } from './phrase.tsx';

export function Flow({ block }: { block: FlowBlock }): ReactElement {
  const { ref, width: room } = useElementSize<HTMLDivElement>();
  const arrow = useId();
  const { boxes, corners, routes, direction, width, height } = fitFlow(block, room);
  return (
    <div ref={ref} className={classes.flow}>
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <polygon points="0,0 8,4 0,8" />
          </marker>
          {numbered(block.edges).map(([key, edge]) => {
            const route = routes.get(edge);
            if (!route) return null;
            const { path, label } = traceRoute(route, direction);
            const link = edge.link ?? block.nodes.find(({ id }) => id === edge.to)?.link;
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the link in the box at its head.
              <g key={key} data-linked={link && true} onClick={link && (() => followLink(link))}>
                <path d={path} className={classes.reach} />
                <path d={path} markerEnd={`url(#${arrow})`} />
                <text {...label}>{edge.label}</text>
              </g>
            );
          })}
        </svg>
        {boxes.map(({ id, node, heights, ...size }) => (
          <div
            key={id}
            className={classes.step}
            data-tone={node.tone}
            style={{ left: corners.get(id)?.x, top: corners.get(id)?.y, ...size }}
          >
            {numbered([node, ...(node.details ?? [])]).map(([place, phrase]) => (
              <div key={place} title={phrase.text} style={{ maxHeight: heights[place] }}>
                <PhraseText phrase={phrase} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
