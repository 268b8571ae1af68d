import { memoize } from '../memoize.ts';
import type { Hint, Hints } from '../model/hint.ts';
import { type GroupKind, groupKindId } from '../model/kind.ts';
import type { KindGuide, Pack } from '../model/pack.ts';

/** All that the packs know about a kind. The same packs give the same guide, so it can key a cache. */
export function guideFor(packs: readonly Pack[], kind: GroupKind): KindGuide | undefined {
  return registryOf(packs).get(groupKindId(kind));
}

/** One merged guide for each kind that a pack speaks of. */
export function guidesOf(packs: readonly Pack[]): KindGuide[] {
  return [...registryOf(packs).values()];
}

/** Joins sets of hints. Unlike a spread, it keeps what each of them says about one pattern. */
export function mergeHints(...sets: readonly Hints[]): Hints {
  const merged: Record<string, Hint> = {};
  for (const [pattern, hint] of sets.flatMap((set) => Object.entries(set))) {
    merged[pattern] = { ...merged[pattern], ...hint };
  }
  return merged;
}

/** Where two guides set the same member of a kind or of a hint, the later one wins. */
const registryOf = memoize((packs: readonly Pack[]): ReadonlyMap<string, KindGuide> => {
  const guides = new Map<string, KindGuide>();
  for (const guide of packs.flatMap((pack) => pack.guides)) {
    const earlier = guides.get(groupKindId(guide));
    guides.set(
      groupKindId(guide),
      earlier ? { ...earlier, ...guide, hints: mergeHints(earlier.hints, guide.hints) } : guide,
    );
  }
  return guides;
});
