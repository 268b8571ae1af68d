import { CloseButton, Progress } from '@mantine/core';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useWorkspace } from '../../workspace/store.ts';
import { isApplied, isRefused, needsDecision } from '../run/row-state.ts';
import { defaultNamespaceOf, isRunning, type Row, type Run, showPanel, useRun } from '../run/store.ts';
import classes from './panel.module.css';
import { RunFooter } from './run-footer.tsx';
import { RunRow } from './run-row.tsx';
import { TargetChoice } from './target-choice.tsx';
import { headlineOf, verdictOf } from './wording.ts';

const ROWS_A_PAGE = 100;
/** A short preview opens the diff of each object that changes. */
const MOST_OPENED = 12;

/** It is no modal, so that a refusal can be fixed in the form while it stays in sight. */
export function RunPanel(): ReactElement | undefined {
  const run = useRun((state) => state.run);
  return run && <RunSheet run={run} />;
}

function RunSheet({ run }: { run: Run }): ReactElement {
  const sheet = useRef<HTMLElement>(null);
  const [limit, setLimit] = useState(ROWS_A_PAGE);
  const running = isRunning(run);
  useEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus();
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // Once all is applied, the next edit closes the panel, and the YAML gets its room back.
  const settled = !running && run.rows.every(isApplied);
  useEffect(() => (settled ? useWorkspace.subscribe(() => showPanel(false)) : undefined), [settled]);

  const urgent = (row: Row): boolean =>
    isRefused(row) || needsDecision(row, run) || (row.report?.state === 'uncertain' && row.report.findings.length > 0);
  const first = running ? [] : run.rows.filter(urgent);
  const rows = running ? run.rows : [...first, ...run.rows.filter((row) => !urgent(row))];
  // What a confirmation covers is never hidden behind "Show more".
  const shown = rows.slice(0, Math.max(limit, first.length));
  const finished = run.rows.filter((row) => (run.phase === 'checking' ? row.report : isApplied(row))).length;
  const changing = run.rows.filter((row) => row.report?.action !== 'none').length;
  // A new object's diff is its whole text, which would push the other rows out of sight.
  const opensDiff = ({ report }: Row): boolean =>
    run.mode === 'preview' && changing <= (report?.action === 'create' ? 1 : MOST_OPENED);
  return (
    <section
      ref={sheet}
      className={classes.sheet}
      role="dialog"
      aria-label={run.mode === 'preview' ? 'Preview' : 'Apply'}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && showPanel(false)}
    >
      <div className={classes.header}>
        <div>
          <h2 aria-live="polite">{headlineOf(run)}</h2>
          <p>
            {run.origin ? (
              <>
                Target <strong>{run.origin.target.name}</strong>, context
              </>
            ) : (
              'Context'
            )}{' '}
            <strong>{run.destination.context}</strong>, default namespace <strong>{defaultNamespaceOf(run)}</strong>
          </p>
        </div>
        <CloseButton aria-label="Close" onClick={() => showPanel(false)} />
        {running && (
          <Progress
            className={classes.progress}
            size={2}
            radius={0}
            aria-label="Progress"
            value={(100 * finished) / (run.rows.length || 1)}
          />
        )}
      </div>
      {run.failure && (
        <p className={classes.failure} role="alert">
          {run.failure}
        </p>
      )}
      {run.choices && <TargetChoice run={run} choices={run.choices} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul className={classes.rows} aria-label="Results" tabIndex={0}>
        {shown.map((row) => (
          <RunRow
            key={row.id}
            row={row}
            context={run.destination.context}
            {...verdictOf(row, run)}
            asking={!running && !isApplied(row)}
            waived={run.waived}
            opensDiff={opensDiff(row)}
          />
        ))}
        {shown.length < rows.length && (
          <li className={classes.skipped}>
            <button type="button" className={classes.link} onClick={() => setLimit(shown.length + ROWS_A_PAGE)}>
              Show more ({rows.length - shown.length} left)
            </button>
          </li>
        )}
        {run.skipped.map(({ id, title, reason }) => (
          <li key={id} className={classes.skipped}>
            <strong>{title}</strong> is left out. {reason}
          </li>
        ))}
      </ul>
      <RunFooter run={run} onAct={() => sheet.current?.focus()} />
    </section>
  );
}
