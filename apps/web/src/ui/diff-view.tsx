import { diffArrays } from 'diff';
import { type ReactElement, useMemo, useState } from 'react';
import classes from './diff.module.css';

interface Line {
  readonly sign: '+' | '-' | ' ';
  readonly text: string;
}

const CONTEXT_LINES = 3;
const MOST_LINES_AT_FIRST = 400;
const DIFF_TIMEOUT_MS = 300;

function compare(before: string, after: string): Line[] {
  const [old, next] = [before, after].map((text) => (text ? text.trimEnd().split('\n') : [])) as [string[], string[]];
  // Two long texts with little in common are shown as one replaced by the other.
  const parts = diffArrays(old, next, { timeout: DIFF_TIMEOUT_MS }) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): Line => ({ sign: added ? '+' : removed ? '-' : ' ', text })),
  );
}

/** The lines near a change, and the keys above it that say where in the object it is. */
function relevantLines(lines: readonly Line[]): Set<number> {
  const relevant = new Set<number>();
  const parents: { index: number; depth: number }[] = [];
  for (const [index, { sign, text }] of lines.entries()) {
    const depth = text.search(/[^ ]/) + (/^ *- /.test(text) ? 1 : 0);
    while ((parents.at(-1)?.depth ?? -1) >= depth && parents.length > 0) parents.pop();
    if (sign !== ' ') {
      for (const parent of parents) relevant.add(parent.index);
      for (let near = index - CONTEXT_LINES; near <= index + CONTEXT_LINES; near++) relevant.add(near);
    }
    parents.push({ index, depth });
  }
  return relevant;
}

export function DiffView({ before, after, label }: { before: string; after: string; label: string }): ReactElement {
  const [whole, setWhole] = useState(false);
  const lines = useMemo(() => compare(before, after), [before, after]);
  const shown = useMemo(() => {
    const relevant = relevantLines(lines);
    return [...lines.entries()]
      .filter(([index]) => whole || relevant.has(index))
      .slice(0, whole ? undefined : MOST_LINES_AT_FIRST);
  }, [lines, whole]);
  const cut = !whole && shown.length === MOST_LINES_AT_FIRST;
  return (
    <figure className={classes.diff} aria-label={label}>
      {shown.map(([index, { sign, text }], place) => {
        const Tag = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
        const afterGap = place > 0 && shown[place - 1]?.[0] !== index - 1;
        return (
          <Tag key={index} data-sign={sign} data-after-gap={afterGap || undefined}>
            {text}
          </Tag>
        );
      })}
      {shown.length < lines.length && (
        <button type="button" onClick={() => setWhole(true)}>
          {cut && 'More changes follow. '}Show all {lines.length} lines
        </button>
      )}
    </figure>
  );
}
