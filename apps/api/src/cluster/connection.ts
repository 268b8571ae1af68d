import type { IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { stringAt, type Value } from '@formwork/document';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../api-error.ts';
import { discoverGroupVersion } from './discovery.ts';
import { type CredentialSource, displayAddress, type Endpoint } from './endpoint.ts';
import { explainNetworkFailure, explainRefusedRead } from './explain-failure.ts';
import { type ClusterRequest, openRequest } from './open-request.ts';
import type { ServedKind } from './resource-path.ts';
import { withRetries } from './retry.ts';

export interface ClusterResponse {
  readonly status: number;
  readonly text: string;
  /** The texts of the `Warning` headers. */
  readonly warnings: readonly string[];
}

const READ_TIMEOUT_MS = 10_000;
/** Admission webhooks may take 30 seconds. */
const WRITE_TIMEOUT_MS = 35_000;
const MAX_ANSWER_LENGTH = 128 * 1024 * 1024;
const DISCOVERY_TTL_MS = 30_000;

/** One identity on one cluster. What it caches was read with that identity, and serves no other. */
export class Connection {
  readonly context: string;
  /** The context's default namespace. */
  readonly namespace: string;
  readonly server: string;
  readonly #endpoint: Endpoint;
  readonly #credentials: CredentialSource;
  readonly #discovered = new LRUCache<string, ServedKind[]>({
    max: 256,
    ttl: DISCOVERY_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (apiVersion) => discoverGroupVersion(this, apiVersion),
  });
  #user: Promise<string | undefined> | undefined;

  constructor(context: { name: string; namespace: string }, endpoint: Endpoint, credentials: CredentialSource) {
    this.context = context.name;
    this.namespace = context.namespace;
    this.server = displayAddress(endpoint.server);
    this.#endpoint = endpoint;
    this.#credentials = credentials;
  }

  /** Gives the answer whatever its status. Throws an `ApiError` for no answer, a 401 or a redirect. */
  send(request: ClusterRequest): Promise<ClusterResponse> {
    return withRetries(request, async () => {
      const response = await this.#open(request);
      return {
        status: response.statusCode ?? 0,
        text: await this.#textOf(response, request),
        warnings: (response.headersDistinct.warning ?? []).flatMap(unquote),
        retryAfter: response.headers['retry-after'],
      };
    });
  }

  /** As `send`, but any status other than success is an `ApiError` too. */
  async read(request: ClusterRequest): Promise<string> {
    const { status, text } = await this.send(request);
    if (status >= 300) throw explainRefusedRead(status, text);
    return text;
  }

  /** As `read`, parsed. The default parser is quick, and rounds integers beyond 2^53. */
  async readJson(request: ClusterRequest, parse: (text: string) => Value = JSON.parse): Promise<Value> {
    const text = await this.read(request);
    try {
      return parse(text);
    } catch {
      throw new ApiError('cluster-error', `${this.server} did not answer in JSON. Is it a Kubernetes API server?`);
    }
  }

  /** The lines of a streamed answer, until the cluster ends it or `signal` aborts. The caller sets `watch=1`. */
  async *watch(request: ClusterRequest): AsyncGenerator<string> {
    const response = await this.#open(request);
    if (response.statusCode !== 200)
      throw explainRefusedRead(response.statusCode ?? 0, await this.#textOf(response, request));
    try {
      for await (const line of createInterface({ input: response })) if (line) yield line;
    } catch (error) {
      if (!request.signal?.aborted) throw explainNetworkFailure(error, this.server);
    } finally {
      response.destroy();
    }
  }

  /** Undefined when the cluster does not serve the kind. A miss asks again, so a new CRD is seen at once. */
  async resolve(apiVersion: string, kind: string): Promise<ServedKind | undefined> {
    const wanted = (served: ServedKind): boolean => served.kind === kind;
    const known = this.#discovered.get(apiVersion)?.find(wanted);
    return known ?? (await this.#discovered.fetch(apiVersion, { forceRefresh: true }))?.find(wanted);
  }

  /** Who the cluster takes the caller for, or undefined if it will not say. */
  user(): Promise<string | undefined> {
    this.#user ??= this.reviewSelf().catch(() => (this.#user = undefined));
    return this.#user;
  }

  /** As `user`, but throws when the cluster failed to answer rather than declined to. */
  async reviewSelf(): Promise<string | undefined> {
    const review = await this.readJson({
      method: 'POST',
      path: ['apis', 'authentication.k8s.io', 'v1', 'selfsubjectreviews'],
      body: JSON.stringify({ apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' }),
      timeoutMs: READ_TIMEOUT_MS,
    }).catch((error: unknown) => {
      if (error instanceof ApiError && ['forbidden', 'not-found'].includes(error.code)) return null;
      throw error;
    });
    return stringAt(review, ['status', 'userInfo', 'username']);
  }

  async #open(request: ClusterRequest): Promise<IncomingMessage> {
    let response = await this.#openOnce(request);
    if (response.statusCode === 401 && this.#credentials.discard) {
      response.destroy();
      this.#credentials.discard();
      response = await this.#openOnce(request);
    }
    const status = response.statusCode ?? 0;
    if (status !== 401 && (status < 300 || status >= 400)) return response;
    response.destroy();
    throw status === 401
      ? new ApiError(
          'credentials-rejected',
          `Your credentials for "${this.context}" have expired or are not valid. Log in again.`,
        )
      : new ApiError('cluster-error', `${this.server} answered with a redirect, which Formwork does not follow.`);
  }

  async #openOnce(request: ClusterRequest): Promise<IncomingMessage> {
    const credentials = await this.#credentials.get();
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutOf(request));
    const signal = request.signal ? AbortSignal.any([request.signal, deadline.signal]) : deadline.signal;
    try {
      return await openRequest(this.#endpoint, credentials, request, signal);
    } catch (error) {
      throw deadline.signal.aborted ? this.#timedOut(request) : explainNetworkFailure(error, this.server);
    } finally {
      clearTimeout(timer);
    }
  }

  async #textOf(response: IncomingMessage, request: ClusterRequest): Promise<string> {
    const timer = setTimeout(() => response.destroy(this.#timedOut(request)), timeoutOf(request));
    let text = '';
    try {
      for await (const chunk of response.setEncoding('utf8')) {
        timer.refresh();
        text += chunk;
        if (text.length > MAX_ANSWER_LENGTH)
          throw new ApiError('cluster-error', "The cluster's answer is over 128 MiB.");
      }
      return text;
    } catch (error) {
      throw explainNetworkFailure(error, this.server);
    } finally {
      clearTimeout(timer);
    }
  }

  #timedOut(request: ClusterRequest): ApiError {
    const seconds = timeoutOf(request) / 1000;
    return new ApiError('timeout', `${this.server} did not answer within ${seconds} s. Check your network or VPN.`);
  }
}

function timeoutOf({ timeoutMs, method = 'GET' }: ClusterRequest): number {
  return timeoutMs ?? (method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
}

/** A header holds one or more of `299 - "text"`, and Node reads its UTF-8 as Latin-1. */
function unquote(header: string): string[] {
  const quoted = Buffer.from(header, 'latin1')
    .toString()
    .matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g);
  return Array.from(quoted, ([, text = '']) => text.replace(/\\(.)/g, '$1'));
}
