import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { makeCertificate } from './certificate.ts';
import { folderWith } from './folder.ts';

const selfSigned = makeCertificate('mock', 'IP:127.0.0.1,DNS:cluster.test');

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Listens on loopback until the test ends, and gives the port. */
export async function listenForTest(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** For what a real API server cannot be made to do. It answers an empty list unless told otherwise. */
export async function mockCluster(handler: Handler = (_, response) => response.end('{"items":[]}'), tls = selfSigned) {
  const requests: IncomingMessage[] = [];
  const server = createServer({ ...tls, requestCert: true, rejectUnauthorized: false }, (request, response) => {
    requests.push(request);
    handler(request, response);
  });
  const url = `https://127.0.0.1:${await listenForTest(server)}`;
  return { url, requests, cluster: { server: url, 'certificate-authority': tls.certFile } };
}

export function kubeconfigText(cluster: object, user: object = { token: 'cluster-token' }, context = 'dev'): string {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': context,
    clusters: [{ name: 'shared', cluster }],
    users: [{ name: context, user }],
    contexts: [{ name: context, context: { cluster: 'shared', user: context } }],
  });
}

export function kubeconfigFile(cluster: object, user?: object, beside: Record<string, string> = {}): string {
  return join(folderWith({ config: kubeconfigText(cluster, user), ...beside }), 'config');
}
