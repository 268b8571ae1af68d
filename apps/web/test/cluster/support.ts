import { packs } from '@formwork/packs';
import { vi } from 'vitest';
import { useSession } from '../../src/api/session.ts';
import { registerPacks } from '../../src/catalog/packs.ts';
import { useReceipts } from '../../src/cluster/receipts.ts';
import { useRun } from '../../src/cluster/run/store.ts';
import { useNotices } from '../../src/ui/notices.ts';
import { useHistory } from '../../src/workspace/history.ts';
import { setFiles, useWorkspace } from '../../src/workspace/store.ts';

export const SESSION = { mode: 'laptop', authorized: true, contexts: [{ name: 'dev', server: 'https://dev' }] };

export const firstFile = () => useWorkspace.getState().files[0];

/** An empty page, connected to the context `dev`. `answer` plays the server: a list is a stream, a `Response` is as it is. */
export function startPage(answer: (route: string, body) => unknown = () => ({})) {
  const stored = new Map<string, string>();
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  const calls = [];
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('sessionStorage', storage);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('removeEventListener', () => {});
  vi.stubGlobal('fetch', async (url: string, { body }) => {
    const call = { route: url.replace(/^\/api\/v1\/|\?.*/g, ''), body: body && JSON.parse(body) };
    calls.push(call);
    const result = await answer(call.route, call.body);
    if (result instanceof Response) return result;
    return new Response(
      [result]
        .flat()
        .map((line) => `${JSON.stringify(line)}\n`)
        .join(''),
    );
  });
  registerPacks(packs);
  setFiles([]);
  for (const store of [useHistory, useNotices, useReceipts, useRun]) store.setState(store.getInitialState(), true);
  useSession.setState({ session: SESSION, destination: { context: 'dev', namespace: 'default' } }, true);
  return { calls, stored };
}
