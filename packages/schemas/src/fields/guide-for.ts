import { type GroupKind, sameKind } from '../model/kind.ts';
import type { KindGuide, Pack } from '../model/pack.ts';

export function guideFor(packs: readonly Pack[], kind: GroupKind): KindGuide | undefined {
  for (const pack of packs) {
    const guide = pack.guides.find((candidate) => sameKind(candidate, kind));
    if (guide) return guide;
  }
  return undefined;
}
