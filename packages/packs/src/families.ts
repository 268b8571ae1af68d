import type { Family, FamilyMembers, GroupKind } from '@formwork/schemas';

const OTHER: Family = { title: 'Other', icon: 'shapes', colour: 'grey' };

/** The closest claim comes first: one that names kinds, then the longest group. */
const claims = Object.values(
  import.meta.glob<readonly FamilyMembers[]>('./*/families.ts', { eager: true, import: 'default' }),
)
  .flat()
  .flatMap(({ groups, ...members }) => groups.map((group) => ({ ...members, group })))
  .sort((a, b) => Number(!a.kinds) - Number(!b.kinds) || b.group.length - a.group.length);

export function familyOf(key: GroupKind | undefined): Family {
  const claim =
    key &&
    claims.find(({ group, kinds }) => `.${key.group}`.endsWith(`.${group}`) && (kinds?.includes(key.kind) ?? true));
  return claim?.family ?? OTHER;
}
