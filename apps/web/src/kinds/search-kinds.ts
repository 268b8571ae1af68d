import { apiVersionOf, type KindSummary, kindId } from '@formwork/schemas';
import fuzzysort from 'fuzzysort';

/** The user's own CRDs, then the kinds that a pack knows in its order, then the rest of the cluster's, then catalogs'. */
export function orderKinds(kinds: readonly KindSummary[], builtInIds: Iterable<string>): KindSummary[] {
  // The versions of a kind share a place, so that the newest comes first.
  const anyVersion = (id: string): string => id.replace(/\/.*\//, '/');
  const builtIn = new Map([...new Set([...builtInIds].map(anyVersion))].map((id, place) => [id, place]));
  const rank = (kind: KindSummary): number => {
    if (kind.source === 'workspace' || kind.source === 'flag' || kind.source === 'added') return -1;
    return builtIn.get(anyVersion(kindId(kind))) ?? builtIn.size + Number(kind.source !== 'cluster');
  };
  const isPreview = ({ version }: KindSummary): number => Number(/alpha|beta/.test(version));
  return kinds.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      a.group.localeCompare(b.group) ||
      a.kind.localeCompare(b.kind) ||
      isPreview(a) - isPreview(b) ||
      b.version.localeCompare(a.version),
  );
}

/** First the kinds that kubectl would take the query for, then the near matches. Ties keep their order. */
export function searchKinds(kinds: readonly KindSummary[], query: string): readonly KindSummary[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return kinds;
  const named = kinds.filter(({ kind, plural, shortNames = [], group }) =>
    [kind.toLowerCase(), plural, ...shortNames].some((name) => wanted === name || wanted === `${name}.${group}`),
  );
  const places = new Map(kinds.map((kind, place) => [kind, place]));
  const keys = ['kind', 'plural', apiVersionOf];
  const near = [...fuzzysort.go(query, kinds, { keys, threshold: 0.3, limit: kinds.length })]
    .sort((a, b) => b.score - a.score || (places.get(a.obj) ?? 0) - (places.get(b.obj) ?? 0))
    .map(({ obj }) => obj);
  return [...new Set([...named, ...near])];
}
