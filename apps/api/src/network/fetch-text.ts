import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { createGunzip } from 'node:zlib';
import { decodeText } from '@formwork/document';
import { chooseProxy } from './choose-proxy.ts';

export interface FetchLimits {
  readonly mebibytes: number;
  readonly seconds: number;
}

const MOST_REDIRECTS = 5;

/** The text at a URL, or undefined where there is none. It follows a redirect only to a host that `mayFetch` takes. */
export async function fetchText(
  start: URL,
  mayFetch: (host: string) => boolean,
  { mebibytes, seconds }: FetchLimits,
): Promise<string | undefined> {
  const signal = AbortSignal.timeout(seconds * 1000);
  let url = start;
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await get(url, signal);
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) return await readBody(response, mebibytes);
      response.destroy();
      if (statusCode === 404 || statusCode === 410) return undefined;
      if (statusCode < 300 || statusCode >= 400 || !headers.location) throw new Error(`it answered ${statusCode}`);
      const next = new URL(headers.location, url);
      if (next.protocol !== 'https:' && next.protocol !== url.protocol) throw new Error('it redirects away from TLS');
      if (next.host !== start.host && !mayFetch(next.host)) {
        throw new Error(`it redirects to ${next.host}, which you have not allowed`);
      }
      url = next;
    }
    throw new Error('it redirects without end');
  } catch (error) {
    throw signal.aborted ? new Error(`it took more than ${seconds} s`) : error;
  }
}

function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const isSecure = url.protocol === 'https:';
  const headers = { 'user-agent': 'formwork', 'accept-encoding': 'gzip' };
  return new Promise((resolve, reject) => {
    const request = (isSecure ? https : http).get(url, { agent: chooseProxy(url), headers, signal }, (response) => {
      // When a proxy refuses the tunnel, its answer arrives as if it were the host's.
      if (!isSecure || response.socket instanceof TLSSocket) resolve(response);
      else reject(new Error(`the proxy answered ${response.resume().statusCode}`));
    });
    request.on('error', reject);
    // A proxy that never answers holds back the request's own abort error.
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}

async function readBody(response: IncomingMessage, mebibytes: number): Promise<string> {
  const isZipped = response.headers['content-encoding'] === 'gzip';
  const body: Readable = isZipped ? pipeline(response, createGunzip(), () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > mebibytes * 2 ** 20) throw new Error(`it is larger than ${mebibytes} MiB`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
