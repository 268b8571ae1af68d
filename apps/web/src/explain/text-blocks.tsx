import type { SentencesBlock, TableBlock } from '@formwork/schemas';
import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import classes from './explain.module.css';
import { numbered } from './numbered.ts';
import { PhraseText } from './phrase.tsx';

const FIRST_ROWS = 100;
const SENTENCE_LENGTH = 40;

/** Of many columns, the one with the longest sentence. The first names its row, so it stays in place. */
function proseColumn({ columns, rows }: TableBlock): number | undefined {
  const lengths = columns.map((_, place) =>
    place === 0 ? 0 : rows.reduce((most, row) => Math.max(most, row[place]?.text.length ?? 0), 0),
  );
  const longest = Math.max(...lengths);
  return columns.length > 3 && longest > SENTENCE_LENGTH ? lengths.indexOf(longest) : undefined;
}

export function Table({ block }: { block: TableBlock }): ReactElement {
  const { columns, rows } = block;
  const [limit, setLimit] = useState(FIRST_ROWS);
  const prose = proseColumn(block);
  const grid = { gridTemplateColumns: `repeat(${columns.length - 1}, auto)` };
  return (
    <div className={classes.rows}>
      <table className={classes.table} style={grid}>
        <thead>
          <tr>
            {numbered(columns).map(([key, column]) => (
              <th key={key} data-prose={key === prose || undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows.slice(0, limit)).map(([key, row]) => (
            <tr key={key}>
              {numbered(row).map(([place, phrase]) => (
                <td key={place} data-prose={place === prose || undefined}>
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
