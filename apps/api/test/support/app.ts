import { fileURLToPath } from 'node:url';
import { packs } from '@formwork/packs';
import type { KindDefinition } from '@formwork/schemas';
import { onTestFinished } from 'vitest';
import { findSharedCluster } from '../../src/access/find-shared-cluster.ts';
import { laptopAccess } from '../../src/access/laptop-access.ts';
import { sharedAccess } from '../../src/access/shared-access.ts';
import { buildApp } from '../../src/app.ts';
import { KubeconfigClusters } from '../../src/cluster/kubeconfig/kubeconfig-clusters.ts';

export const LAUNCH_TOKEN = 'launch-token';

interface TestAppOptions {
  /** Such as a sandbox's. With none there is no cluster: the user's own is never read. */
  kubeconfig?: string;
  /** In place of `kubeconfig`, the value of KUBECONFIG. */
  kubeconfigList?: string;
  shared?: boolean;
  paths?: string[];
  definitions?: KindDefinition[];
  distFolder?: string;
}

/** The real app, listening on a free port. */
export async function startApp({ kubeconfig, kubeconfigList = '/dev/null', shared, ...options }: TestAppOptions = {}) {
  const env = { KUBECONFIG: kubeconfigList };
  const logs: string[] = [];
  const app = await buildApp({
    packs,
    access: shared
      ? sharedAccess(findSharedCluster({ kubeconfig }, env))
      : laptopAccess(LAUNCH_TOKEN, new KubeconfigClusters({ kubeconfig }, env)),
    definitions: [],
    paths: [],
    distFolder: fileURLToPath(new URL('../../../../dist', import.meta.url)),
    log: { write: (line) => logs.push(line) },
    ...options,
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  /** `route` follows /api/v1/. A shared server needs the caller's `bearer`. */
  async function call(method: 'GET' | 'POST' | 'PUT', route: string, payload?: object, bearer?: string) {
    const headers = bearer ? { authorization: `Bearer ${bearer}` } : { 'x-formwork-token': LAUNCH_TOKEN };
    return app.inject({ method, url: `/api/v1/${route}`, headers, payload });
  }

  return {
    app,
    url,
    logs,
    get: (route: string, bearer?: string) => call('GET', route, undefined, bearer),
    post: (route: string, body: object, bearer?: string) => call('POST', route, body, bearer),
    put: (route: string, body: object, bearer?: string) => call('PUT', route, body, bearer),
    close: () => app.close(),
  };
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** As `startApp`, closed when the test ends. */
export async function appForTest(options?: TestAppOptions): Promise<TestApp> {
  const app = await startApp(options);
  onTestFinished(app.close);
  return app;
}
