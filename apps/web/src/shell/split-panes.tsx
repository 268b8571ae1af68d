import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useView } from '../workspace/view.ts';
import classes from './shell.module.css';

const SHARE = { least: 35, usual: 58, most: 75, step: 2 };
/** The graph is read left to right, so it starts with more room. */
const GRAPH_SHARE = 73;

/** Problems takes its room from the panes, often in answer to a key. The field being typed in must stay in sight. */
function keepFocusInSight(pane: Element): () => void {
  let height = 0;
  const observer = new ResizeObserver(([entry]) => {
    const before = height;
    height = entry?.contentRect.height ?? 0;
    if (height < before && pane.contains(document.activeElement))
      document.activeElement?.scrollIntoView({ block: 'nearest' });
  });
  observer.observe(pane);
  return () => observer.disconnect();
}

interface Props {
  readonly left: ReactNode;
  readonly right: ReactNode;
  /** The right pane needs room, whatever the divider says. */
  readonly widensRight: boolean;
}

/** Two panes side by side, with a divider that the pointer or the arrow keys move. */
export function SplitPanes({ left, right, widensRight }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const showsGraph = useView(({ tab }) => tab === 'graph');
  const [forForm, forGraph] = [useState(SHARE.usual), useState(GRAPH_SHARE)];
  const [share, setShare] = showsGraph ? forGraph : forForm;
  const moveTo = (percent: number): void => setShare(Math.min(SHARE.most, Math.max(SHARE.least, percent)));
  useEffect(() => {
    const pane = frame.current?.firstElementChild;
    return pane ? keepFocusInSight(pane) : undefined;
  }, []);
  const [leastLeft, leastRight] = widensRight ? ['360px', 'min(39vw, 640px)'] : ['480px', '240px'];
  return (
    <div
      ref={frame}
      className={classes.split}
      data-widens-right={widensRight || undefined}
      style={{ gridTemplateColumns: `minmax(${leastLeft}, ${share}%) 1px minmax(${leastRight}, 1fr)` }}
    >
      {left}
      <hr
        className={classes.divider}
        tabIndex={0}
        aria-label="Width of the form"
        aria-orientation="vertical"
        aria-valuemin={SHARE.least}
        aria-valuemax={SHARE.most}
        aria-valuenow={Math.round(share)}
        onKeyDown={({ key }) =>
          moveTo(share + (key === 'ArrowLeft' ? -SHARE.step : key === 'ArrowRight' ? SHARE.step : 0))
        }
        onDoubleClick={() => setShare(showsGraph ? GRAPH_SHARE : SHARE.usual)}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          const box = currentTarget.hasPointerCapture(pointerId) && frame.current?.getBoundingClientRect();
          if (box) moveTo((100 * (clientX - box.left)) / box.width);
        }}
      />
      {right}
    </div>
  );
}
