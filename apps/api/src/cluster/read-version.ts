import { stringAt } from '@formwork/document';
import { minorRelease } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from './connection.ts';

/** The release whose API a cluster serves, such as `1.34`. Undefined where it will not say, as a proxy may not. */
export async function readKubernetesVersion(cluster: Connection): Promise<string | undefined> {
  const info = await cluster.readJson({ path: ['version'] }).catch((error: unknown) => {
    if (error instanceof ApiError && (error.code === 'not-found' || error.code === 'forbidden')) return undefined;
    throw error;
  });
  const emulated = stringAt(info, ['emulationMinor']);
  const minor = minorRelease(emulated ? `1.${emulated}` : undefined) ?? minorRelease(stringAt(info, ['gitVersion']));
  return minor === undefined ? undefined : `1.${minor}`;
}
