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

interface RequestOptions {
  /** POST where there is a body, else GET. */
  readonly method?: 'GET' | 'POST' | 'PUT';
  readonly query?: Readonly<Record<string, string | undefined>>;
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

/** Calls a route under `/api/v1`. Any failure but an abort is an `ApiError` whose message is fit to show. */
export async function send(
  route: string,
  { method, query = {}, body, signal }: RequestOptions = {},
): Promise<Response> {
  const search = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  const response = await fetch(`/api/v1/${route}${search.size ? `?${search}` : ''}`, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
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
export async function request<Answer>(route: string, options?: RequestOptions): Promise<Answer> {
  return fromJson(await (await send(route, options)).text()) as Answer;
}
