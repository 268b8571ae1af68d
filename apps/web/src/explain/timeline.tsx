import type { TimelineBlock } from '@formwork/schemas';
import type { ReactElement } from 'react';
import classes from './explain.module.css';
import { numbered } from './numbered.ts';
import { PhraseText } from './phrase.tsx';

const NARROWEST_LABELLED = 0.12;

/** The axis is to scale. Its marks are numbered and named below it, so that close ones never cover each other. */
export function Timeline({ block: { marks, spans } }: { block: TimelineBlock }): ReactElement {
  const times = [...marks.map(({ at }) => at), ...spans.flatMap(({ from, to }) => [from, to])];
  const first = Math.min(...times);
  const length = Math.max(...times) - first || 1;
  const share = (duration: number): string => `${(100 * duration) / length}%`;
  const inOrder = numbered(marks.toSorted((a, b) => a.at - b.at));
  return (
    <div className={classes.timeline}>
      <div className={classes.spans}>
        {numbered(spans).map(([key, span]) => (
          <div
            key={key}
            data-tone={span.tone}
            title={span.text}
            style={{ left: share(span.from - first), width: share(span.to - span.from) }}
          >
            {(span.to - span.from) / length >= NARROWEST_LABELLED && <PhraseText phrase={span} />}
          </div>
        ))}
      </div>
      <div className={classes.axis} aria-hidden>
        {inOrder.map(([place, { at, tone }]) => (
          <span key={place} className={classes.mark} data-tone={tone} style={{ left: share(at - first) }}>
            {place + 1}
          </span>
        ))}
      </div>
      <ol className={classes.marks}>
        {inOrder.map(([place, mark]) => (
          <li key={place}>
            <span className={classes.mark} data-tone={mark.tone} aria-hidden>
              {place + 1}
            </span>
            <div>
              <PhraseText phrase={{ ...mark, tone: undefined }} />
              <small>{mark.detail}</small>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
