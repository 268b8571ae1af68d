import type { JsonRoutes, StreamRoutes } from '@formwork/api/contract/routes';
import { fromJson } from '@formwork/document';
import { credentialHeaders } from './token.ts';

export class ApiError extends Error {
  readonly code: string;
  readonly status: number;

  constructor(code: string, message: string, status: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

interface Call {
  readonly query?: Readonly<Record<string, string | undefined>>;
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

/** A route's query and body, which may be left out only where it takes neither. */
type Arguments<Route> = keyof Route extends 'answer'
  ? [call?: Pick<Call, 'signal'>]
  : [call: Omit<Route, 'answer'> & Pick<Call, 'signal'>];

/** Any failure but an abort is an `ApiError` whose message is fit to show. */
async function send(route: string, { query = {}, body, signal }: Call = {}): Promise<Response> {
  const [method, path] = route.split(' ');
  const search = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  const response = await fetch(`/api/v1/${path}${search.size ? `?${search}` : ''}`, {
    method,
    headers: { ...credentialHeaders(), ...(body !== undefined && { 'Content-Type': 'application/json' }) },
    body: JSON.stringify(body),
    signal,
  }).catch((error: unknown) => {
    if (signal?.aborted) throw error;
    throw new ApiError('server-gone', 'The Formwork server does not answer. Start it again; your drafts are kept.', 0);
  });
  if (response.ok) return response;
  const { error }: { error?: { code: string; message: string } } = await response.json().catch(() => ({}));
  throw new ApiError(
    error?.code ?? 'http',
    error?.message ?? `The server answered ${response.status}.`,
    response.status,
  );
}

/** The answer of a JSON route, with integers beyond 2^53 exact. */
export async function request<Route extends keyof JsonRoutes>(
  route: Route,
  ...[call]: Arguments<JsonRoutes[Route]>
): Promise<JsonRoutes[Route]['answer']> {
  const answer: unknown = fromJson(await (await send(route, call)).text());
  return answer as JsonRoutes[Route]['answer'];
}

/** The values of a streamed answer, in the batches in which they arrive. */
export async function requestStream<Route extends keyof StreamRoutes>(
  route: Route,
  ...[call]: Arguments<StreamRoutes[Route]>
): Promise<AsyncIterable<StreamRoutes[Route]['answer'][]>> {
  return readLines(await send(route, call));
}

async function* readLines<Line>(response: Response): AsyncGenerator<Line[]> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield lines.map((line): Line => JSON.parse(line));
  }
}
