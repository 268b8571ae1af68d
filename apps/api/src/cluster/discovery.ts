import { listAt, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import { ApiError, messageOf } from '../api-error.ts';
import type { ClusterRequest } from './open-request.ts';
import { groupVersionPath, isPathSegment, type ServedKind } from './resource-path.ts';

interface JsonReader {
  readJson(request: ClusterRequest): Promise<Value>;
}

export interface Discovery {
  readonly kinds: ServedKind[];
  readonly failures: { apiVersion: string; message: string }[];
}

/** Every group in one answer. A server that lacks this form answers with the plain list of groups. */
const AGGREGATED = 'application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json';

/** The kinds of one group and version; none when the cluster does not serve it. */
export async function discoverGroupVersion(cluster: JsonReader, apiVersion: string): Promise<ServedKind[]> {
  const path = groupVersionPath(apiVersion);
  if (!path.every(isPathSegment)) return [];
  const list = await cluster.readJson({ path }).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'not-found') return null;
    throw error;
  });
  const resources = listAt(list, ['resources']);
  const names = new Set(resources.map((resource) => stringAt(resource, ['name'])));
  return resources.flatMap((resource) => {
    const plural = stringAt(resource, ['name']);
    const kind = stringAt(resource, ['kind']);
    // Subresources are listed too, as `deployments/scale`.
    if (!plural || !kind || plural.includes('/')) return [];
    const namespaced = valueAt(resource, ['namespaced']) === true;
    return [
      {
        apiVersion,
        kind,
        plural,
        namespaced,
        shortNames: stringsAt(resource, ['shortNames']),
        verbs: stringsAt(resource, ['verbs']),
        statusSubresource: names.has(`${plural}/status`),
      },
    ];
  });
}

/** Every kind, with each group's preferred version first. A broken group is reported and hides no other. */
export async function discoverAll(cluster: JsonReader): Promise<Discovery> {
  const roots = await Promise.all(
    ['api', 'apis'].map((root) => cluster.readJson({ path: [root], accept: AGGREGATED })),
  );
  const parts = await Promise.all(
    roots.flatMap((root) => [
      ...listAt(root, ['items']).flatMap(fromAggregatedGroup),
      ...plainVersions(root).map((apiVersion) =>
        discoverGroupVersion(cluster, apiVersion).then(
          (kinds): Discovery => ({ kinds, failures: [] }),
          (error: unknown) => failed(apiVersion, messageOf(error)),
        ),
      ),
    ]),
  );
  return { kinds: parts.flatMap((part) => part.kinds), failures: parts.flatMap((part) => part.failures) };
}

function fromAggregatedGroup(group: Value): Discovery[] {
  const name = stringAt(group, ['metadata', 'name']);
  return listAt(group, ['versions']).map((version) => {
    const apiVersion = [name, stringAt(version, ['version'])].filter(Boolean).join('/');
    if (stringAt(version, ['freshness']) === 'Stale') return failed(apiVersion, 'Its API server does not answer.');
    const kinds = listAt(version, ['resources']).flatMap((resource) => {
      const plural = stringAt(resource, ['resource']);
      const kind = stringAt(resource, ['responseKind', 'kind']);
      const namespaced = stringAt(resource, ['scope']) === 'Namespaced';
      const verbs = stringsAt(resource, ['verbs']);
      const statusSubresource = listAt(resource, ['subresources']).some(
        (each) => stringAt(each, ['subresource']) === 'status',
      );
      const shortNames = stringsAt(resource, ['shortNames']);
      return plural && kind ? [{ apiVersion, kind, plural, namespaced, shortNames, verbs, statusSubresource }] : [];
    });
    return { kinds, failures: [] };
  });
}

function plainVersions(root: Value): string[] {
  const grouped = listAt(root, ['groups']).flatMap((group) =>
    [valueAt(group, ['preferredVersion']), ...listAt(group, ['versions'])].flatMap(
      (version) => stringAt(version, ['groupVersion']) ?? [],
    ),
  );
  return [...new Set([...stringsAt(root, ['versions']), ...grouped])];
}

function failed(apiVersion: string, message: string): Discovery {
  return { kinds: [], failures: [{ apiVersion, message }] };
}
