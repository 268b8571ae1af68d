import type { OutgoingHttpHeaders } from 'node:http';
import { isMap, listAt, mapAt, stringAt, type ValueMap, valueAt } from '@formwork/document';
import { ApiError } from '../../api-error.ts';
import type { CredentialSource, Credentials } from '../endpoint.ts';
import { execPlugin } from './exec-plugin.ts';
import { type Entry, inlineOrFile, nameAt } from './load-kubeconfig.ts';

const STATIC_CREDENTIALS = ['token', 'tokenFile', 'username', 'client-certificate', 'client-certificate-data'];

/** As kubectl, it sends no credentials over plain HTTP, and runs a plugin only for a user who has no others. */
export function userCredentials(user: Entry, cluster: Entry, server: URL, waitForLogin: boolean): CredentialSource {
  const exec = valueAt(user.fields, ['exec']);
  let source: CredentialSource = { get: async () => staticCredentials(user) };
  if (server.protocol !== 'https:') source = { get: async () => ({ headers: {} }) };
  else if (isMap(exec) && !STATIC_CREDENTIALS.some((key) => nameAt(user.fields, key))) {
    source = execPlugin({ fields: exec, folder: user.folder }, cluster, waitForLogin);
  }
  const impersonation = impersonationHeaders(user.fields);
  return {
    ...source,
    async get() {
      const credentials = await source.get();
      return { ...credentials, headers: { ...credentials.headers, ...impersonation } };
    },
  };
}

/** Files are read for each request, since other programs rotate them. */
function staticCredentials(user: Entry): Credentials {
  const token =
    inlineOrFile(user, 'tokenFile')?.toString().trim() ?? nameAt(user.fields, 'token') ?? providerToken(user.fields);
  const username = nameAt(user.fields, 'username');
  const headers: OutgoingHttpHeaders = {};
  if (token) headers.authorization = `Bearer ${token}`;
  else if (username)
    headers.authorization = `Basic ${Buffer.from(`${username}:${nameAt(user.fields, 'password') ?? ''}`).toString('base64')}`;
  return { headers, cert: inlineOrFile(user, 'client-certificate'), key: inlineOrFile(user, 'client-key') };
}

/** Refreshing an OIDC token means rewriting the kubeconfig, which is left to kubectl. */
function providerToken(user: ValueMap): string | undefined {
  const provider = stringAt(user, ['auth-provider', 'name']);
  if (!provider) return undefined;
  if (provider === 'oidc') return stringAt(user, ['auth-provider', 'config', 'id-token']);
  throw new ApiError('credentials-failed', `kubectl has dropped the "${provider}" auth provider. Use its exec plugin.`);
}

function impersonationHeaders(user: ValueMap): OutgoingHttpHeaders {
  const extras = mapAt(user, ['as-user-extra']);
  const headers: [string, string[]][] = [
    ['impersonate-user', [nameAt(user, 'as') ?? []].flat()],
    ['impersonate-uid', [nameAt(user, 'as-uid') ?? []].flat()],
    ['impersonate-group', listAt(user, ['as-groups']).map(String)],
    ...Object.keys(extras).map((key): [string, string[]] => [
      `impersonate-extra-${encodeURIComponent(key)}`,
      listAt(extras, [key]).map(String),
    ]),
  ];
  const asBytes = (value: string): string => Buffer.from(value).toString('latin1');
  return Object.fromEntries(
    headers.filter(([, values]) => values.length > 0).map(([name, values]) => [name, values.map(asBytes)]),
  );
}
