import { randomBytes } from 'node:crypto';
import { devNull } from 'node:os';
import { packs } from '@formwork/packs';
import type { FastifyInstance } from 'fastify';
import { findSharedCluster } from '../access/find-shared-cluster.ts';
import { laptopAccess } from '../access/laptop-access.ts';
import { sharedAccess } from '../access/shared-access.ts';
import { buildApp } from '../app.ts';
import { KubeconfigClusters, type KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { openPaths } from '../files/opened-paths.ts';
import { isLoopback } from '../hosts.ts';
import type { Sandbox } from '../sandbox/start-sandbox.ts';
import { loadSettings } from '../settings/load-settings.ts';
import { withSettings } from '../settings/with-settings.ts';
import { printable } from '../terminal.ts';
import type { ServeFlags } from './command.ts';
import { listen } from './listen.ts';
import { onShutdown } from './on-shutdown.ts';

/** Resolves once the server listens. It then runs until a signal. */
export async function serve(paths: readonly string[], given: ServeFlags, distFolder: string): Promise<void> {
  const config = await loadSettings(given.config, (await openPaths(paths)).base, async () => ({
    packs,
    ...(await import('@formwork/packs/rules')),
  }));
  const flags = withSettings(given, config);
  if (flags.shared && paths.length > 0) throw new Error('--shared serves no files. Leave out the paths.');
  if (!flags.shared && !isLoopback(flags.host)) {
    throw new Error(`--host ${flags.host} would offer your kubeconfig to the network. It needs --shared.`);
  }

  const definitions = flags.crds?.length
    ? await (await import('../validate/load-crds.ts')).loadCrdDefinitions(flags.crds, packs)
    : [];

  let app: FastifyInstance | undefined;
  let sandbox: Sandbox<never> | undefined;
  const cleanUp = async (): Promise<void> => {
    await app?.close();
    await sandbox?.stop();
  };
  onShutdown(cleanUp);
  try {
    if (flags.sandbox) {
      const { launchSandbox } = await import('./launch-sandbox.ts');
      sandbox = await launchSandbox(flags.crds ?? [], packs);
    }
    const token = randomBytes(24).toString('base64url');
    const access = flags.shared
      ? sharedAccess(findSharedCluster(sandbox ?? flags))
      : laptopAccess(token, openKubeconfig(sandbox ?? flags));
    app = await buildApp({
      access,
      packs,
      definitions,
      locationSettings: flags,
      paths,
      config: { ...config, settings: { ...config.settings, kubernetesVersion: flags.kubernetesVersion } },
      distFolder,
      log: process.stderr,
    });
    const origin = await listen(app, flags.host, flags.port);
    const url = flags.shared ? `${origin}/` : `${origin}/#token=${token}`;
    console.log(`Formwork is at ${url}`);
    if (flags.open && !flags.shared) await openBrowser(url);
  } catch (error) {
    await cleanUp();
    throw error;
  }
}

/** A kubeconfig or context that was asked for must work. Without one, designing needs no cluster. */
function openKubeconfig(flags: KubeconfigFlags): KubeconfigClusters {
  const clusters = new KubeconfigClusters(flags);
  const { problem, contexts } = clusters.list();
  const askedFor = flags.context !== undefined || (flags.kubeconfig !== undefined && contexts.length === 0);
  if (problem && askedFor) throw new Error(problem);
  if (problem) console.error(printable(`formwork: ${problem}`));
  else if (askedFor && contexts.length === 0 && flags.kubeconfig !== devNull) {
    console.error(`formwork: ${flags.kubeconfig} has no context, so no cluster is connected.`);
  }
  return clusters;
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  // Where there is no browser, the printed link is enough.
  await open(url).then(
    (opener) => opener.on('error', () => {}),
    () => {},
  );
}
