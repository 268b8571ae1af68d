import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type { ValueMap } from '@formwork/document';
import { Connection } from '../cluster/connection.ts';
import { bearerToken } from '../cluster/endpoint.ts';
import { createDefaultAccounts } from './create-default-accounts.ts';
import { findBinaries } from './find-binaries.ts';
import { installCrds } from './install-crds.ts';
import { createScratchSpace, type Daemon } from './scratch-space.ts';
import { waitUntil } from './wait-until.ts';

export interface SandboxOptions<User extends string> {
  readonly crds?: readonly ValueMap[];
  /** Users besides `admin`. They have no rights until RBAC gives them some. */
  readonly users?: readonly User[];
  /** A CA whose client certificates the API server accepts. */
  readonly clientCaFile?: string;
}

export interface Sandbox<User extends string = string> {
  /** Its current context, `sandbox`, is the admin's. Each other user has a context of their own name. */
  readonly kubeconfig: string;
  readonly server: string;
  readonly caFile: string;
  readonly tokens: Readonly<Record<User | 'admin', string>>;
  readonly admin: Connection;
  /** As a crash would. The data stays. */
  killApiServer(): Promise<void>;
  restartApiServer(): Promise<void>;
  stop(): Promise<void>;
}

// A socket file in the private folder, because etcd asks nobody for credentials. Its name must look like an address.
const ETCD = 'unix://etcd:2379';
const ETCD_ARGS = [
  '--data-dir=data',
  `--listen-client-urls=${ETCD}`,
  `--advertise-client-urls=${ETCD}`,
  '--listen-peer-urls=unix://etcd:2380',
  '--unsafe-no-fsync',
  '--log-level=error',
];
const API_SERVER_ARGS = [
  `--etcd-servers=${ETCD}`,
  '--bind-address=127.0.0.1',
  '--advertise-address=127.0.0.1',
  '--endpoint-reconciler-type=none',
  '--service-cluster-ip-range=127.1.0.0/24',
  '--cert-dir=certs',
  '--token-auth-file=tokens.csv',
  '--authorization-mode=RBAC',
  '--allow-privileged=true',
  '--service-account-key-file=sa.key',
  '--service-account-signing-key-file=sa.key',
  '--service-account-issuer=https://localhost',
];

/** A throwaway etcd and kube-apiserver on loopback. No controller runs. */
export async function startSandbox<User extends string = never>(
  options: SandboxOptions<User> = {},
): Promise<Sandbox<User>> {
  const binaries = findBinaries();
  const port = await freePort();
  const server = `https://127.0.0.1:${port}`;
  const users = ['admin', ...(options.users ?? [])];
  const tokens = Object.fromEntries(
    users.map((user) => [user, randomBytes(24).toString('hex')]),
  ) as Sandbox<User>['tokens'];
  const space = createScratchSpace();
  const caFile = join(space.folder, 'certs', 'apiserver.crt');
  const kubeconfig = join(space.folder, 'kubeconfig');
  const args = [...API_SERVER_ARGS, `--secure-port=${port}`];
  if (options.clientCaFile) args.push(`--client-ca-file=${options.clientCaFile}`);

  const connect = (): Connection => {
    const endpoint = { server: new URL(server), ca: readFileSync(caFile) };
    return new Connection({ name: 'sandbox', namespace: 'default' }, endpoint, bearerToken(tokens.admin));
  };

  const stopping = new AbortController();
  const stop = (): Promise<void> => {
    stopping.abort();
    return space.remove();
  };

  try {
    writeSecrets(space.folder, tokens);
    const etcd = space.run(binaries.etcd, ETCD_ARGS);
    let apiServer = space.run(binaries.apiServer, args);
    await untilReady([etcd, apiServer], connect);
    const admin = connect();
    await createDefaultAccounts(admin, stopping.signal);
    const [refusal] = await installCrds(admin, options.crds ?? []);
    if (refusal) throw new Error(refusal);
    writeFileSync(kubeconfig, kubeconfigText(server, caFile, tokens));
    return {
      kubeconfig,
      server,
      caFile,
      tokens,
      admin,
      killApiServer: () => apiServer.kill(),
      async restartApiServer() {
        await apiServer.kill();
        apiServer = space.run(binaries.apiServer, args);
        await untilReady([etcd, apiServer], connect);
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function untilReady(daemons: readonly Daemon[], connect: () => Connection): Promise<void> {
  return waitUntil('kube-apiserver to start', async () => {
    const failure = daemons.map((daemon) => daemon.failure()).find(Boolean);
    if (failure) throw new Error(failure);
    try {
      await connect().read({ path: ['readyz'] });
      await connect().read({ path: ['api', 'v1', 'namespaces', 'default'] });
      return true;
    } catch {
      return false;
    }
  });
}

function writeSecrets(folder: string, tokens: Readonly<Record<string, string>>): void {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(join(folder, 'sa.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
  const rows = Object.entries(tokens).map(
    ([user, token]) => `${token},${user},${user},${user === 'admin' ? 'system:masters' : 'users'}\n`,
  );
  writeFileSync(join(folder, 'tokens.csv'), rows.join(''));
}

function kubeconfigText(server: string, caFile: string, tokens: Readonly<Record<string, string>>): string {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'sandbox',
    clusters: [{ name: 'sandbox', cluster: { server, 'certificate-authority': caFile } }],
    users: Object.entries(tokens).map(([name, token]) => ({ name, user: { token } })),
    contexts: Object.keys(tokens).map((user) => ({
      name: user === 'admin' ? 'sandbox' : user,
      context: { cluster: 'sandbox', user, namespace: 'default' },
    })),
  };
  return JSON.stringify(config, null, 2);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
