import { counted } from '@formwork/schemas';
import { Button, Group } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ageOf } from '../age.ts';
import controls from '../controls.module.css';
import { openedAs, refreshDocument } from '../open/open-object.ts';
import { restoreReplaced } from '../run/record-reports.ts';
import { useRun } from '../run/store.ts';
import classes from './status.module.css';
import type { LiveStatus } from './store.ts';
import { toneOf } from './summarize-status.ts';

export function StatusStrip({ status }: { status: LiveStatus }): ReactElement {
  const [open, setOpen] = useState(false);
  const { summary, events, context } = status;
  return (
    <section className={classes.strip} aria-label="Live status">
      <button type="button" className={classes.summary} aria-expanded={open} onClick={() => setOpen(!open)}>
        <i className={controls.dot} data-tone={summary.tone} />
        <strong aria-live="polite">{summary.label}</strong>
        <span title={summary.detail}>{summary.detail}</span>
        <small>
          {events.length > 0 && `${counted(events.length, 'Event')} · `}
          {context}
        </small>
        <ChevronRight size={14} />
      </button>
      {open && <StatusDetails status={status} />}
    </section>
  );
}

function StatusDetails({
  status: { documentId, context, conditions, events, problems },
}: {
  status: LiveStatus;
}): ReactElement {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 30_000, { autoInvoke: true });
  const canRestore = useRun(({ replaced }) => replaced.get(documentId)?.context === context);
  const canRefresh = openedAs(documentId)?.origin.context === context;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={classes.details} tabIndex={0}>
      <h3>Conditions</h3>
      {conditions.length === 0 && <p>None so far.</p>}
      {conditions.map((condition) => (
        <div key={condition.type} className={classes.line}>
          <i className={controls.dot} data-tone={toneOf(condition)} />
          <strong>
            {condition.type}: {condition.status}
          </strong>
          <span>
            {[condition.reason, condition.message].filter(Boolean).join(': ')}
            {condition.outdated && ' (from before the latest change)'}
          </span>
          <time dateTime={condition.time} title={condition.time}>
            {ageOf(condition.time, now)}
          </time>
        </div>
      ))}
      <h3>Events</h3>
      {(problems.events || events.length === 0) && <p>{problems.events ?? 'None so far.'}</p>}
      {events.map(({ uid, warning, reason, message, count, time }) => (
        <div key={uid} className={classes.line}>
          <i
            className={controls.dot}
            data-tone={warning ? 'warning' : 'neutral'}
            role="img"
            aria-label={warning ? 'Warning' : 'Normal'}
          />
          <strong>{reason}</strong>
          <span>
            {message}
            {count > 1 && ` (${count} times)`}
          </span>
          <time dateTime={time} title={time}>
            {ageOf(time, now)}
          </time>
        </div>
      ))}
      {(canRefresh || canRestore) && (
        <Group gap={8} mt={10}>
          {canRefresh && (
            <Button variant="default" size="compact-sm" fz="xs" onClick={() => refreshDocument(documentId, context)}>
              Refresh from the cluster
            </Button>
          )}
          {canRestore && (
            <Button variant="default" size="compact-sm" fz="xs" onClick={() => restoreReplaced(documentId)}>
              Edit the version that the last apply replaced
            </Button>
          )}
        </Group>
      )}
    </div>
  );
}
