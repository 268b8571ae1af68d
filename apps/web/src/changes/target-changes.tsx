import { toYaml } from '@formwork/document';
import type { Builder } from '@formwork/repository/builds';
import { findReachedTargets, type OutputChange, type ReachedTarget } from '@formwork/repository/changes';
import { counted } from '@formwork/schemas';
import { type ReactElement, useEffect, useState } from 'react';
import { request } from '../api/request.ts';
import { useTargets } from '../findings/targets.ts';
import { ChangeEntry, ChangeList, MaskedDiff } from './change-list.tsx';
import classes from './changes.module.css';
import { readRevisions } from './list-changes.ts';

const MOST_OPEN_TARGETS = 3;
const MOST_OPEN_OBJECTS = 5;

type Compared = ReachedTarget & OutputChange;

interface Comparison {
  /** Absent until it is known. */
  readonly reached?: number;
  readonly compared: readonly Compared[];
  readonly failure?: string;
}

/** Builds the targets that the changes reach one after another, the picked one first. */
async function compareTargets(report: (comparison: Comparison) => void, signal: AbortSignal): Promise<void> {
  const { base, settings } = await request('GET repository', { signal });
  const builder: Builder = (recipe, unsaved) => request('POST builds', { body: { recipe, unsaved }, signal });
  const { picked } = useTargets.getState();
  const targets = await findReachedTargets(...readRevisions(), {
    builder,
    base,
    kubernetesVersion: settings.kubernetesVersion,
  });
  targets.sort((a, b) => Number(b.id === picked) - Number(a.id === picked));
  let compared: readonly Compared[] = [];
  report({ reached: targets.length, compared });
  for (const target of targets) {
    compared = [...compared, { ...target, ...(await target.compare()) }];
    signal.throwIfAborted();
    report({ reached: targets.length, compared });
  }
}

function TargetEntry({ target, startsOpen }: { target: Compared; startsOpen: boolean }): ReactElement {
  const { id, name, status, objects, obstacle } = target;
  // Problems words the cause for the files as they are, without quoting a Secret value.
  const reason = useTargets(({ targets }) => targets.find((each) => each.id === id)?.reason);
  const note = obstacle ? 'Not compared' : counted(objects.length, 'object');
  return (
    <ChangeEntry title={name} status={status === 'kept' ? undefined : status} note={note} startsOpen={startsOpen}>
      {obstacle?.side === 'before' && (
        <p>It could not be built without the changes, so there is nothing to compare with.</p>
      )}
      {obstacle?.side === 'after' && <p>{reason ?? 'It cannot be built as it is now. Problems says why.'}</p>}
      <ChangeList>
        {objects.map(({ title, before, after }, place) => (
          <ChangeEntry
            key={place}
            title={title}
            status={before ? (after ? 'changed' : 'removed') : 'added'}
            startsOpen={objects.length <= MOST_OPEN_OBJECTS}
          >
            <MaskedDiff
              name={`${title} of ${name}`}
              before={before ? toYaml(before) : ''}
              after={after ? toYaml(after) : ''}
            />
          </ChangeEntry>
        ))}
      </ChangeList>
    </ChangeEntry>
  );
}

function summarize({ reached, compared, failure }: Comparison): string {
  if (failure) return failure;
  if (reached === undefined) return 'Finding the targets…';
  if (compared.length < reached) return `Building ${compared.length + 1} of ${reached}…`;
  if (reached === 0) return 'The changes reach no target.';
  const changed = compared.filter(({ objects }) => objects.length > 0).length;
  const unknown = compared.filter(({ obstacle }) => obstacle).length;
  const counts = [
    [changed, 'changed'],
    [reached - changed - unknown, 'unchanged'],
    [unknown, 'not compared'],
  ];
  const outcome = counts.flatMap(([count, word]) => (count ? `${count} ${word}` : [])).join(', ');
  return `The changes reach ${counted(reached, 'target')}: ${outcome}.`;
}

/** Compares once. Give it a new key when the changes are others. */
export function TargetChanges(): ReactElement {
  const [comparison, setComparison] = useState<Comparison>({ compared: [] });
  useEffect(() => {
    const closed = new AbortController();
    compareTargets(setComparison, closed.signal).catch(({ message }: Error) =>
      setComparison((before) => (closed.signal.aborted ? before : { ...before, failure: message })),
    );
    return () => closed.abort();
  }, []);
  const changed = comparison.compared.filter(({ objects, obstacle }) => objects.length > 0 || obstacle);
  return (
    <>
      <p role="status" className={classes.summary}>
        {summarize(comparison)}
      </p>
      <ChangeList>
        {changed.map((target, place) => (
          <TargetEntry key={target.id} target={target} startsOpen={place < MOST_OPEN_TARGETS} />
        ))}
      </ChangeList>
    </>
  );
}
