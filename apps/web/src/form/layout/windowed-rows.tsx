import { startsWith } from '@formwork/document';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './layout.module.css';

const WINDOW_HEIGHT = 440;

export interface RowsProps {
  /** The list, map or object that the rows belong to. */
  readonly place: Place;
  readonly count: number;
  /** Must give an element with a key. */
  row(index: number): ReactElement;
  /** The row of a child, or -1. */
  indexOf(segment: string | number): number;
}

export function WindowedRows({ place, count, row, indexOf }: RowsProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => 34,
    overscan: 4,
    initialRect: { width: 0, height: WINDOW_HEIGHT },
  });
  const jump = useWatch(place, () => place.session.jump);
  const segment = jump && startsWith(jump.path, place.path) ? jump.path[place.path.length] : undefined;
  const wanted = segment === undefined ? -1 : indexOf(segment);
  useLayoutEffect(() => {
    if (jump && wanted >= 0) virtualizer.scrollToIndex(wanted);
  }, [virtualizer, jump, wanted]);
  return (
    <div ref={scroller} className={classes.window} style={{ maxHeight: WINDOW_HEIGHT }}>
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const element = row(index);
          return (
            <div key={element.key} ref={virtualizer.measureElement} data-index={index} style={{ top: start }}>
              {element}
            </div>
          );
        })}
      </div>
    </div>
  );
}
