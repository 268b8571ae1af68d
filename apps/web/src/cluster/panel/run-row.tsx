import { valueAt } from '@formwork/document';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { revealBuiltField } from '../../findings/built-objects.ts';
import { DiffView } from '../../ui/diff-view.tsx';
import { selectDocument } from '../../workspace/view.ts';
import { isWithheld } from '../../workspace/withheld.ts';
import { refreshDocument } from '../open/open-object.ts';
import { revealValues } from '../run/answer-row.ts';
import { restoreReplaced } from '../run/record-reports.ts';
import { objectionsOf } from '../run/row-state.ts';
import type { Row } from '../run/store.ts';
import { FieldLink } from './field-link.tsx';
import classes from './panel.module.css';
import { Questions } from './questions.tsx';
import type { Verdict } from './wording.ts';

interface Props extends Verdict {
  readonly row: Row;
  readonly context: string;
  /** False while the run goes on, and once the row is applied. */
  readonly asking: boolean;
  readonly waived: boolean;
  readonly opensDiff: boolean;
}

export const RunRow = memo(function RunRow({
  row,
  context,
  tone,
  label,
  asking,
  waived,
  opensDiff,
}: Props): ReactElement {
  const { id, kind, report, built } = row;
  const [toggled, setToggled] = useState<boolean>();
  const diff = asking && report?.action !== 'none' ? report?.diff : undefined;
  const questions = asking ? report?.questions : undefined;
  const open = toggled ?? (opensDiff || questions !== undefined);
  const name = report?.object?.name ?? row.name;
  const notes = [
    ...objectionsOf(row)
      .filter((objection) => objection.kind === 'block' || !waived)
      .map(({ kind, ...note }) => ({ ...note, severity: kind === 'block' ? 'error' : 'warning' })),
    ...(report?.findings ?? []),
  ];
  const isBehind =
    questions?.object.includes('recreated') ||
    report?.findings.some(({ code }) => code === 'cluster/changed-meanwhile') ||
    (row.sent.base &&
      row.objections.some(({ kind, path }) => kind === 'block' && isWithheld(valueAt(row.content.value, path))));
  return (
    <li className={classes.row} aria-label={`${kind} ${name}`}>
      <div className={classes.rowHead}>
        <button
          type="button"
          className={classes.name}
          title="Show this resource"
          onClick={() => (built ? revealBuiltField(built, []) : selectDocument(id))}
        >
          <span>{kind}</span> <strong>{name}</strong>{' '}
          {report?.object?.namespace && <span>in {report.object.namespace}</span>}
        </button>
        {isBehind && (
          <button
            type="button"
            className={classes.link}
            title="Bring what the cluster has now into the editor, and keep your edits"
            onClick={() => refreshDocument(id, context)}
          >
            Refresh
          </button>
        )}
        {report?.replaced && !built && (
          <button
            type="button"
            className={classes.link}
            title="Put the version that this apply replaced into the editor"
            onClick={() => restoreReplaced(id)}
          >
            Restore previous
          </button>
        )}
        {asking && (report?.diff?.masked || row.revealed) && (questions || (diff && open)) && (
          <button type="button" className={classes.link} onClick={() => revealValues(row, !row.revealed)}>
            {row.revealed ? 'Hide values' : 'Reveal values'}
          </button>
        )}
        {diff && (
          <button type="button" className={classes.link} aria-expanded={open} onClick={() => setToggled(!open)}>
            Diff <ChevronRight size={13} />
          </button>
        )}
        <span className={classes.verdict} data-tone={tone}>
          {label}
        </span>
      </div>
      {notes.map(({ severity, path, message }) => (
        <p key={JSON.stringify([path, message])} className={classes.note} data-severity={severity}>
          <FieldLink row={row} path={path} /> {message}
        </p>
      ))}
      {questions && <Questions row={row} questions={questions} />}
      {diff && open && (
        <DiffView before={diff.before} after={diff.after} label="The live object against the dry run’s result" />
      )}
    </li>
  );
});
