import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';

export interface GoField {
  readonly key: string;
  readonly code: string;
  readonly hasComments: boolean;
}

/** Up to this many bytes, gofmt lines up keys of any length. */
const SMALL_KEY = 40;
const SIZE_RATIO = 2.5;

/**
 * The fields of a composite literal as gofmt spaces them. It lines up neighbours, until a comment, a value of several
 * lines, or a key that is far longer or shorter than the geometric mean of those before it.
 */
export function alignFields(fields: readonly GoField[]): string[] {
  const groups: GoField[][] = [];
  let sizes: number[] = [];
  let logSum = 0;
  for (const field of fields) {
    const size = field.code.includes('\n') ? 0 : utf8fromStringLoose(field.key).length;
    const previous = sizes.at(-1) ?? 0;
    const ratio = size / Math.exp(logSum / sizes.length);
    const isAlike = (previous <= SMALL_KEY && size <= SMALL_KEY) || (ratio * SIZE_RATIO > 1 && ratio < SIZE_RATIO);
    const continues = previous > 0 && size > 0 && isAlike;
    if (!continues) [sizes, logSum] = [[], 0];
    if (!continues || field.hasComments) groups.push([]);
    groups.at(-1)?.push(field);
    if (size === 0) continue;
    sizes.push(size);
    logSum += Math.log(size);
  }
  return groups.flatMap((group) => {
    const width = group.reduce((widest, { key }) => Math.max(widest, [...key].length), 0);
    return group.map(({ key, code }) => `${key}:${' '.repeat(width - [...key].length)} ${code},`);
  });
}
