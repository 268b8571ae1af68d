import type { Edit } from '@formwork/document';
import type { GroupKind, OtherKind, ReferenceSite, ReferenceTarget } from '@formwork/schemas';
import { ownNamespace, siblingOf } from './hints.ts';

/** Where a reference looks that has a `namespace` beside its name. */
export function anyNamespace(site: ReferenceSite): Pick<ReferenceTarget, 'namespace' | 'namespaceField'> {
  return { namespace: siblingOf(site, 'namespace') ?? ownNamespace(site), namespaceField: 'namespace' };
}

/** Another kind that a reference can be turned to, by setting the `kind` and any other fields beside its name. */
export function otherKind(
  { path }: ReferenceSite,
  { group, kind }: GroupKind,
  more?: Record<string, string>,
): OtherKind {
  const edits = Object.entries({ kind, ...more }).map(
    ([field, value]): Edit => ({ op: 'set', path: [...path.slice(0, -1), field], value }),
  );
  return { group, kind, edits };
}
