import { type Path, toPointer } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { shallow } from 'zustand/shallow';

export interface ProblemCounts {
  errors: number;
  warnings: number;
}

export interface PlacedFindings {
  /** By the pointer of the field that shows them. An unchanged list is the same array as before. */
  readonly shownAt: ReadonlyMap<string, readonly Finding[]>;
  /** What lies at or below each pointer. */
  readonly countsWithin: ReadonlyMap<string, ProblemCounts>;
}

/** The pointers of the root, of each ancestor and of the path itself. */
export function pointersAlong(path: Path): string[] {
  const pointers = [''];
  for (const segment of path) pointers.push(pointers.at(-1) + toPointer([segment]));
  return pointers;
}

/** Gives each finding to its own field or, where that is not shown, to the nearest one above it that is. */
export function placeFindings(
  findings: readonly Finding[],
  isShown: (pointer: string) => boolean,
  previous?: PlacedFindings,
): PlacedFindings {
  const lists = new Map<string, Finding[]>();
  const countsWithin = new Map<string, ProblemCounts>();
  for (const finding of findings) {
    const pointers = pointersAlong(finding.path);
    const home = pointers.findLast(isShown) ?? '';
    const list = lists.get(home) ?? [];
    list.push(finding);
    lists.set(home, list);
    if (finding.severity === 'info') continue;
    for (const pointer of pointers) {
      const counts = countsWithin.get(pointer) ?? { errors: 0, warnings: 0 };
      counts[finding.severity === 'error' ? 'errors' : 'warnings']++;
      countsWithin.set(pointer, counts);
    }
  }
  const shownAt = new Map<string, readonly Finding[]>(lists);
  for (const [pointer, before] of previous?.shownAt ?? []) {
    if (shallow(before, shownAt.get(pointer))) shownAt.set(pointer, before);
  }
  return { shownAt, countsWithin };
}
