import { stringAt, valueAt } from '@formwork/document';
import { type Relations, sameKind } from '@formwork/schemas';
import { COMPOSITION, hasKind, XRD } from '../kinds.ts';

/** Compositions, composites and claims meet their XRD by its kind, so no hint describes the link. */
function usersOf(names: 'names' | 'claimNames'): Relations {
  const path = ['spec', names, 'kind'];
  return {
    kinds: [XRD],
    selects({ object }, workspace) {
      const defined = { group: stringAt(object, ['spec', 'group']) ?? '', kind: stringAt(object, path) ?? '' };
      const selected = workspace.all.filter((other) =>
        sameKind(other, COMPOSITION)
          ? hasKind(valueAt(other.object, ['spec', 'compositeTypeRef']), defined)
          : sameKind(other, defined),
      );
      // An API that nothing here uses lacks nothing.
      return selected.length > 0 ? { path, selected } : undefined;
    },
  };
}

const relations: readonly Relations[] = [usersOf('names'), usersOf('claimNames')];

export default relations;
