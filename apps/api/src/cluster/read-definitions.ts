import { fromJson } from '@formwork/document';
import { definitionsFromOpenApi, type KindDefinition } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from './connection.ts';
import { groupVersionPath, type ServedKind } from './resource-path.ts';

/** The schemas of some kinds of one group and version. Any signed-in user may read these, unlike CRDs. */
export async function readDefinitions(
  cluster: Connection,
  apiVersion: string,
  kinds: readonly ServedKind[],
): Promise<KindDefinition[]> {
  if (kinds.length === 0) return [];
  try {
    const openApi = await cluster.readJson({ path: ['openapi', 'v3', ...groupVersionPath(apiVersion)] }, fromJson);
    const resources = kinds.flatMap(({ plural, kind, namespaced, statusSubresource }) =>
      (statusSubresource ? [plural, `${plural}/status`] : [plural]).map((name) => ({ name, kind, namespaced })),
    );
    return definitionsFromOpenApi(openApi, resources, apiVersion, cluster.context);
  } catch (error) {
    // Some aggregated API servers publish no schema.
    if (error instanceof ApiError && error.code === 'not-found') return [];
    throw error;
  }
}
