import type { SentencesBlock, TableBlock } from '@formwork/schemas';
import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import classes from './explain.module.css';
import { numbered } from './numbered.ts';
import { PhraseText } from './phrase.tsx';

const FIRST_ROWS = 100;
const SENTENCE_LENGTH = 40;

export function Table({ block: { columns, rows } }: { block: TableBlock }): ReactElement {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const endsInProse = columns.length > 3 && rows.some((row) => (row.at(-1)?.text.length ?? 0) > SENTENCE_LENGTH);
  const grid = { gridTemplateColumns: `repeat(${columns.length - 1}, auto)` };
  return (
    <div className={classes.rows}>
      <table className={classes.table} data-ends-in-prose={endsInProse || undefined} style={grid}>
        <thead>
          <tr>
            {numbered(columns).map(([key, column]) => (
              <th key={key}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows.slice(0, limit)).map(([key, row]) => (
            <tr key={key}>
              {numbered(row).map(([place, phrase]) => (
                <td key={place}>
                  <PhraseText phrase={phrase} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <Button variant="default" mt={8} onClick={() => setLimit(rows.length)}>
          Show all {rows.length} rows
        </Button>
      )}
    </div>
  );
}

export function Sentences({ block }: { block: SentencesBlock }): ReactElement {
  return (
    <ul className={classes.sentences}>
      {numbered(block.sentences).map(([key, phrase]) => (
        <li key={key}>
          <PhraseText phrase={phrase} />
        </li>
      ))}
    </ul>
  );
}
