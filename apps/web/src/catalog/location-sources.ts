import { equal, type Value } from '@formwork/document';
import {
  apiVersionOf,
  destinationOf,
  hostOf,
  type KindDefinition,
  type KindKey,
  kindId,
  schemaComments,
} from '@formwork/schemas';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import type { WorkspaceFile } from '../workspace/file.ts';
import { useWorkspace } from '../workspace/store.ts';
import { type PageComment, useCatalog } from './definitions.ts';
import { loadWanted, type PageSource, retryFailures } from './keep-catalog.ts';

type Name = 'folder' | 'remote';

const HOSTS_KEY = 'formwork.schema-hosts';
/** A half-typed address is not one to read. */
const TYPING_PAUSE_MS = 600;

export const folderSource: PageSource = {
  ...locationSource('folder'),
  watch() {
    let timer: ReturnType<typeof setTimeout> | undefined;
    useWorkspace.subscribe(({ files }, before) => {
      clearTimeout(timer);
      if (files.length === before.files.length) timer = setTimeout(readComments, TYPING_PAUSE_MS, files);
      else readComments(files);
    });
  },
};

export const remoteSource: PageSource = {
  ...locationSource('remote'),
  watch() {
    useCatalog.setState({ allowedHosts: JSON.parse(sessionStorage.getItem(HOSTS_KEY) ?? '[]') });
    useSession.subscribe(loadWanted);
  },
};

/** The user's word, which holds until the tab is closed. */
export function allowHosts(hosts: readonly string[]): void {
  const allowedHosts = [...new Set([...useCatalog.getState().allowedHosts, ...hosts])];
  sessionStorage.setItem(HOSTS_KEY, JSON.stringify(allowedHosts));
  useCatalog.setState({ allowedHosts });
  retryFailures();
}

/** The server does the reading and the fetching, except that a schema which is itself an open file is read here. */
function locationSource(source: Name): PageSource {
  return {
    name: source,
    async list() {
      return hasLocations(source)
        ? request('POST schemas/kinds', { body: { source, hosts: hostsFor(source) } })
        : { kinds: [] };
    },
    questionFor(key) {
      const comments = commentsFor(source, key);
      const isWorthAsking = hasLocations(source) || comments.length > 0;
      return isWorthAsking ? ([hasLocations(source), hostsFor(source), comments] as unknown as Value) : undefined;
    },
    load: async (keys) => (await Promise.all(keys.map((key) => find(source, key)))).flat(),
  };
}

function hostsFor(source: Name): string[] {
  return source === 'remote' ? [...useCatalog.getState().allowedHosts] : [];
}

function hasLocations(source: Name): boolean {
  const locations = useSession.getState().session?.schemaLocations;
  if (source === 'folder') return !!locations?.hasFolder;
  const allowable = [locations?.catalogHost, ...(locations?.configuredHosts ?? [])];
  return !!locations?.hasRemote || hostsFor(source).some((host) => allowable.includes(host));
}

function commentsFor(source: Name, key: KindKey): readonly PageComment[] {
  const { session } = useSession.getState();
  const serverReads = session?.mode === 'laptop' && session.authorized;
  return (useCatalog.getState().comments.get(kindId(key)) ?? []).filter(({ address, text }) => {
    const host = hostOf(address);
    if (!host) return source === 'folder' && (text !== undefined || serverReads);
    return source === 'remote' && serverReads && (session.schemaLocations?.fetch || hostsFor(source).includes(host));
  });
}

async function find(source: Name, key: KindKey): Promise<readonly KindDefinition[]> {
  const all = commentsFor(source, key);
  const open = all.find(({ text }) => text !== undefined);
  const comments = open ? all.slice(0, all.indexOf(open)) : [...all];
  const body = { source, apiVersion: apiVersionOf(key), kind: key.kind, hosts: hostsFor(source), comments };
  const found =
    hasLocations(source) || comments.length > 0 ? (await request('POST schemas/find', { body })).definitions : [];
  if (found.length > 0 || open?.text === undefined) return found;
  const { definitionFromJsonSchema } = await import('@formwork/schemas/json-schema');
  try {
    const definition = definitionFromJsonSchema(open.text, key, source, open.address);
    return definition ? [{ ...definition, comment: destinationOf(open) }] : [];
  } catch (error) {
    throw new Error(`Cannot use ${open.address}: ${(error as Error).message}.`);
  }
}

function readComments(files: readonly WorkspaceFile[]): void {
  const comments = new Map<string, PageComment[]>();
  for (const [id, found] of schemaComments(files)) {
    const placed = found.map(({ address, file }): PageComment => {
      const name = destinationOf({ address, file });
      const open = files.find((each) => each.name === name);
      const path = files.find((each) => each.name === file)?.disk?.path;
      return { address, file: path ?? file, ...(open && { text: open.parsed.text }) };
    });
    comments.set(id, placed);
  }
  if (equal([...comments] as unknown as Value, [...useCatalog.getState().comments] as unknown as Value)) return;
  useCatalog.setState({ comments });
  loadWanted();
}
