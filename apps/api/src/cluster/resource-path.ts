import { ApiError } from '../api-error.ts';

/** A kind as the cluster's discovery describes it. */
export interface ServedKind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly shortNames?: readonly string[];
  readonly verbs: readonly string[];
  readonly statusSubresource: boolean;
}

/** Anything after the first slash stays in one segment, where `encodePath` refuses a second. */
export function groupVersionPath(apiVersion: string): string[] {
  const slash = apiVersion.indexOf('/');
  return slash < 0 ? ['api', apiVersion] : ['apis', apiVersion.slice(0, slash), apiVersion.slice(slash + 1)];
}

/** The collection's path, or with a name the object's. The namespace of a cluster-scoped kind is ignored. */
export function resourcePath(
  kind: Pick<ServedKind, 'apiVersion' | 'plural' | 'namespaced'>,
  namespace?: string,
  name?: string,
): string[] {
  const scope = kind.namespaced && namespace !== undefined ? ['namespaces', namespace] : [];
  return [...groupVersionPath(kind.apiVersion), ...scope, kind.plural, ...(name === undefined ? [] : [name])];
}

/** The API server's own rule for a name in a path. Escaping is not enough, since it and proxies decode `%2F`. */
export function isPathSegment(segment: string): boolean {
  return !/^\.{0,2}$|[/%]|\p{Surrogate}/u.test(segment);
}

export function encodePath(segments: readonly string[]): string {
  const refused = segments.find((segment) => !isPathSegment(segment));
  if (refused !== undefined) {
    const shown = JSON.stringify(refused.slice(0, 80));
    throw new ApiError(
      'bad-request',
      `${shown} cannot be a name: it may not be empty, "." or "..", or hold "/" or "%".`,
    );
  }
  return segments.map((segment) => `/${encodeURIComponent(segment)}`).join('');
}
