import { type ParsedFile, parseFile } from '@formwork/document';
import { rangesToWithhold } from '../drafts/withhold-secrets.ts';

const MASK = '••••••';

/** A Secret value with what precedes it on its line, so that one which moves to another key counts as changed. */
function valuesIn(file: ParsedFile): { start: number; end: number; entry: string }[] {
  return rangesToWithhold(file).map(({ start, end }) => {
    const trimmedEnd = start + file.text.slice(start, end).trimEnd().length;
    const entry = file.text.slice(file.text.lastIndexOf('\n', start) + 1, trimmedEnd).trim();
    return { start, end: trimmedEnd, entry };
  });
}

/** Masks the Secret values of a diff's two texts. A value that the earlier text lacks is marked, so that the diff shows it. */
export function maskChange(before: string, after: string): [string, string] {
  const [old, now] = [valuesIn(parseFile(before)), valuesIn(parseFile(after))];
  const earlier = new Set(old.map(({ entry }) => entry));
  const mask = (text: string, values: typeof old): string =>
    values
      .map(
        ({ start, entry }, i) =>
          text.slice(values[i - 1]?.end ?? 0, start) + MASK + (earlier.has(entry) ? '' : ' (new value)'),
      )
      .join('') + text.slice(values.at(-1)?.end ?? 0);
  return [mask(before, old), mask(after, now)];
}
