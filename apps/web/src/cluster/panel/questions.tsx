import type { FieldQuestion, ObjectReport } from '@formwork/api/contract/apply';
import { formatPath } from '@formwork/document';
import { Checkbox, Radio } from '@mantine/core';
import { type ReactElement, useId } from 'react';
import { answerQuestions } from '../run/answer-row.ts';
import { needsChoice } from '../run/row-state.ts';
import type { Row } from '../run/store.ts';
import { FieldLink } from './field-link.tsx';
import classes from './panel.module.css';
import { CONCERNS } from './wording.ts';

const HEADINGS: Readonly<Record<FieldQuestion['reason'], string>> = {
  clash: 'Changed both by you and in the cluster',
  emptied: 'Has a value in the cluster, and would be emptied',
  conflict: 'Would be taken from another manager, who may set it back',
  unseen: 'Would be removed, though you may never have seen it',
  kept: 'Not in your document, but would stay because another manager owns it',
};

export function Questions({
  row,
  questions,
}: {
  row: Row;
  questions: NonNullable<ObjectReport['questions']>;
}): ReactElement {
  return (
    <>
      {questions.object.map((concern) => (
        <p key={concern} className={classes.note} data-severity="warning">
          {CONCERNS[concern]}
        </p>
      ))}
      {Object.entries(HEADINGS).map(([reason, heading]) => {
        const fields = questions.fields.filter((field) => field.reason === reason);
        const ids = fields.map(({ id }) => id);
        const allChosen = ids.every((id) => row.answers.get(id));
        if (fields.length === 0) return undefined;
        return (
          <section key={reason} className={classes.questions}>
            <h3>
              {heading}
              {reason === 'kept' && fields.length > 2 && (
                <button type="button" className={classes.link} onClick={() => answerQuestions(row, ids, !allChosen)}>
                  {allChosen ? 'Keep all' : 'Remove all'}
                </button>
              )}
            </h3>
            {fields.map((field) => (
              <Question key={field.id} row={row} field={field} />
            ))}
          </section>
        );
      })}
    </>
  );
}

/** The start of a value. The diff below has the rest. */
function Excerpt({ value }: { value: string | undefined }): ReactElement {
  if (value === undefined) return <em>not set</em>;
  if (value === '""') return <pre>(empty)</pre>;
  const start = value.slice(0, 500).split('\n', 8).join('\n');
  return <pre>{start.length < value.length ? `${start} …` : value}</pre>;
}

function Question({ row, field }: { row: Row; field: FieldQuestion }): ReactElement {
  const { reason, id, path, managers } = field;
  const answer = row.answers.get(id);
  const group = useId();
  const side = (title: string, value: string | undefined, theirs: boolean): ReactElement => (
    <div className={classes.side}>
      {needsChoice(field) ? (
        <Radio
          size="xs"
          name={group}
          label={title}
          checked={answer === theirs}
          onChange={() => answerQuestions(row, [id], theirs)}
        />
      ) : (
        <span>{title}</span>
      )}
      <Excerpt value={value} />
    </div>
  );
  return (
    <fieldset className={classes.question} aria-label={formatPath(path)}>
      <div className={classes.questionHead}>
        <FieldLink row={row} path={path} />
        {managers.length > 0 && (
          <span>
            managed by <strong>{managers.join(', ')}</strong>
          </span>
        )}
        {reason === 'kept' && (
          <Checkbox
            size="xs"
            ml="auto"
            label="Remove it"
            checked={answer === true}
            onChange={({ currentTarget }) => answerQuestions(row, [id], currentTarget.checked)}
          />
        )}
      </div>
      {side('In the cluster', field.live, true)}
      {(needsChoice(field) || reason === 'conflict') && side('Yours', field.mine, false)}
    </fieldset>
  );
}
