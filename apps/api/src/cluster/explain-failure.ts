import { stringAt } from '@formwork/document';
import { ApiError, messageOf, systemCodeOf } from '../api-error.ts';

const NETWORK_CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was lost',
  EPIPE: 'the connection was lost',
  ENOTFOUND: 'its name is not known',
  EAI_AGAIN: 'its name could not be looked up',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  ETIMEDOUT: 'the connection timed out',
  EPROTO: 'it does not speak TLS',
};

export function networkCause(error: unknown): string {
  return NETWORK_CAUSES[systemCodeOf(error) ?? ''] ?? messageOf(error);
}

/** For a request that got no whole answer. */
export function explainNetworkFailure(error: unknown, server: string): ApiError {
  if (error instanceof ApiError) return error;
  const code = systemCodeOf(error) ?? '';
  if (/^ERR_OSSL|_ALERT_.*(CERTIFICATE|UNKNOWN_CA)|^ERR_INVALID_CHAR/.test(code)) {
    return new ApiError('credentials-failed', `The token, certificate or key for ${server} cannot be used (${code}).`);
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const advice = 'Check the certificate authority and server name in the kubeconfig.';
    return new ApiError('unreachable', `The certificate of ${server} is not trusted (${code}). ${advice}`);
  }
  const cause = networkCause(error);
  return new ApiError('unreachable', `Cannot reach ${server}: ${cause}. Check that it is up, and your network or VPN.`);
}

/** For a read that the cluster refused. A write's refusal may quote Secret values and needs more care. */
export function explainRefusedRead(status: number, text: string): ApiError {
  const said = statusMessage(text);
  const detail = said ? `: ${said}` : '.';
  if (status === 403) return new ApiError('forbidden', `Not allowed${detail}`);
  if (status === 404) return new ApiError('not-found', `Not found on the cluster${detail}`);
  if (status === 410) return new ApiError('list-expired', 'This list is too old to continue. Load it again.');
  if (status === 429) return new ApiError('rate-limited', 'The cluster is limiting requests. Try again in a moment.');
  if (status === 400) return new ApiError('bad-request', `The cluster refused the request${detail}`);
  return new ApiError('cluster-error', `The cluster answered ${status}${detail}`);
}

function statusMessage(text: string): string | undefined {
  try {
    return stringAt(JSON.parse(text), ['message'])
      ?.replace(/\s+/g, ' ')
      .replace(/^(.{500}).+/, '$1…');
  } catch {
    // A gateway in front of the cluster answers in HTML or plain text.
    return undefined;
  }
}
