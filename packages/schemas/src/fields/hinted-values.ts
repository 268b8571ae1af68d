import { childEntries, type Path, type Value } from '@formwork/document';
import type { Hint, Hints } from '../model/hint.ts';
import { type HintMatch, startMatch } from './match-hints.ts';

export interface HintedValue {
  readonly path: Path;
  readonly value: Value;
  readonly hint: Hint;
}

/** Every value of the object that a hint matches, parents before children. */
export function hintedValues(object: Value, hints: Hints): HintedValue[] {
  const found: HintedValue[] = [];
  const visit = (value: Value, path: Path, match: HintMatch): void => {
    if (match.hasHint) found.push({ path, value, hint: match.hint });
    if (typeof value !== 'object') return;
    for (const [segment, child] of childEntries(value)) {
      const next = match.step(segment);
      if (!next.isEmpty) visit(child, [...path, segment], next);
    }
  };
  visit(object, [], startMatch(hints));
  return found;
}
