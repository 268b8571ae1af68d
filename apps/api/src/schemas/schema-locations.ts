import { stat } from 'node:fs/promises';
import { toJson, type Value } from '@formwork/document';
import { KUSTOMIZE_GROUP } from '@formwork/repository';
import {
  destinationOf,
  hostOf,
  type KindDefinition,
  type KindKey,
  type KindSummary,
  kindId,
  type SchemaComment,
  type SchemaSource,
} from '@formwork/schemas';
import { definitionFromJsonSchema } from '@formwork/schemas/json-schema';
import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { ApiError, messageOf } from '../api-error.ts';
import type { LocationSummary } from '../contract/schemas.ts';
import { type IndexEntry, readIndex } from './catalog-index.ts';
import { createDownloader, type Download, defaultCacheFolder, FRESH_MS } from './download.ts';
import type { LocationFlags } from './flags.ts';
import { CRDS_CATALOG, ECOSYSTEM, isWellFormed, parseLocation, type SchemaLocation, shownUrl } from './location.ts';
import { fieldsFileOf, readFieldsFile, readLocal, resolveComment, scanFolder } from './read-local.ts';

/** Plain data, so that a validation thread can open the same locations. */
export interface LocationSettings extends LocationFlags {
  /** From `.formwork.yaml`, where a URL is not the user's word. */
  readonly configuredLocations?: readonly string[];
  readonly kubernetesVersion?: string;
  /** The opened files and folders, which a comment's path must stay in. */
  readonly paths?: readonly string[];
  /** A shared server keeps nothing on disk. */
  readonly shared?: boolean;
}

/** What one check adds to the settings. */
export interface Additions {
  /** By the id of each kind. */
  readonly comments?: ReadonlyMap<string, readonly SchemaComment[]>;
  /** Those that the user has allowed with a click. */
  readonly hosts?: readonly string[];
  /** Takes the reason that a comment's file cannot be used. Without it, that is thrown. */
  readonly onBadComment?: (message: string) => void;
}

type Name = 'folder' | 'remote';

const MOST_KINDS = 1000;
const CONCURRENCY = 8;

/** The folders and web addresses that JSON schemas come from. Nothing is fetched without the user's word. */
export class SchemaLocations {
  readonly #settings: LocationSettings;
  readonly #given: readonly SchemaLocation[];
  readonly #configured: readonly SchemaLocation[];
  readonly #download: Download;
  /** The same definition each time, which keeps its compiled rules. */
  readonly #read = new LRUCache<string, Promise<KindDefinition | undefined>>({ max: MOST_KINDS, ttl: FRESH_MS });
  readonly #listed = new LRUCache<string, Promise<IndexEntry[]>>({ max: 100, ttl: FRESH_MS });

  constructor(settings: LocationSettings) {
    const parse = (texts: readonly string[] = []): SchemaLocation[] =>
      texts.flatMap((text) => parseLocation(text, settings.kubernetesVersion) ?? []);
    this.#settings = settings;
    this.#given = parse(settings.schemaLocation);
    this.#configured = parse(settings.configuredLocations);
    this.#download = createDownloader({ cacheFolder: settings.shared ? undefined : defaultCacheFolder() });
  }

  describe(): LocationSummary {
    const hostsOf = (locations: readonly SchemaLocation[]): string[] => [
      ...new Set(locations.flatMap(({ host }) => host ?? [])),
    ];
    const hasEcosystem = this.#given.some(({ root }) => root === ECOSYSTEM);
    return {
      hasFolder: this.#locations('folder', {}).length > 0,
      hasRemote: this.#locations('remote', {}).length > 0,
      fetch: !!this.#settings.fetch,
      configuredHosts: hostsOf(this.#configured),
      ...(!this.#settings.shared && !hasEcosystem && { catalogHost: hostOf(ECOSYSTEM) }),
    };
  }

  source(name: Name, additions: Additions = {}): Required<SchemaSource> {
    const locations = this.#locations(name, additions);
    return {
      name,
      load: async (keys) => {
        const wanted = keys.filter((key) => isWellFormed(key) && key.group !== KUSTOMIZE_GROUP);
        if (name === 'remote' && locations.length > 0 && wanted.length > MOST_KINDS) {
          throw new ApiError('too-large', `Schemas are fetched for at most ${MOST_KINDS} kinds at a time.`);
        }
        const find = async (key: KindKey): Promise<KindDefinition | KindDefinition[]> =>
          (await this.#fromLocations(key, locations, additions)) ?? this.#fromComments(key, name, additions);
        return (await pMap(wanted, find, { concurrency: CONCURRENCY })).flat();
      },
      list: async () => {
        const lists = await pMap(locations, ({ root }) => (root ? this.#list(root, name, additions) : []));
        // Of two locations with one kind the first wins, as it does in `load`.
        return {
          kinds: [...new Map(lists.reverse().flatMap((list) => list.map((kind) => [kindId(kind), kind]))).values()],
        };
      },
    };
  }

  #mayFetch(host: string, { hosts = [] }: Additions): boolean {
    return !this.#settings.shared && (!!this.#settings.fetch || hosts.includes(host));
  }

  #locations(name: Name, additions: Additions): SchemaLocation[] {
    const clicked = additions.hosts?.includes(new URL(ECOSYSTEM).host) ? (parseLocation(ECOSYSTEM) ?? []) : [];
    const allowed = this.#configured.concat(clicked).filter(({ host }) => !host || this.#mayFetch(host, additions));
    return [...this.#given, ...allowed].filter(({ host }) => (host ? 'remote' : 'folder') === name);
  }

  #get<T>(address: string, read: (text: string) => T, additions: Additions, optional = false): Promise<T | undefined> {
    if (!hostOf(address)) return readLocal(address, read);
    return this.#download(address, read, { mayFetch: (host) => this.#mayFetch(host, additions), optional });
  }

  async #fromLocations(
    key: KindKey,
    locations: readonly SchemaLocation[],
    additions: Additions,
  ): Promise<KindDefinition | undefined> {
    for (const { root, addressOf } of locations) {
      const definition = await this.#define(
        key,
        addressOf(key),
        additions,
        root !== undefined && root !== CRDS_CATALOG,
      );
      if (definition) return definition;
    }
    return undefined;
  }

  /**
   * One for each comment. Whole schemas are preferred: one that refers to other files is often for one use of the kind,
   * such as one chart. A host that fails matters only if no other comment gives the kind.
   */
  async #fromComments(key: KindKey, name: Name, additions: Additions): Promise<KindDefinition[]> {
    const found: KindDefinition[] = [];
    const failures: unknown[] = [];
    for (const comment of additions.comments?.get(kindId(key)) ?? []) {
      const host = hostOf(comment.address);
      if (name !== (host ? 'remote' : 'folder') || (host && !this.#mayFetch(host, additions))) continue;
      try {
        const address = host ? comment.address : await resolveComment(comment, this.#settings.paths ?? []);
        const definition = await this.#define(key, address, additions, false);
        if (definition) found.push({ ...definition, comment: destinationOf(comment) });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (host || !additions.onBadComment) failures.push(error);
        else additions.onBadComment(error.message);
      }
    }
    if (found.length === 0 && failures.length > 0) throw failures[0];
    for (const failure of failures) additions.onBadComment?.(messageOf(failure));
    const whole = found.filter(isWhole);
    return whole.length > 0 ? whole : found;
  }

  async #define(
    key: KindKey,
    address: string,
    additions: Additions,
    mayHaveFieldsFile: boolean,
  ): Promise<KindDefinition | undefined> {
    const isRemote = hostOf(address) !== undefined;
    const changed = isRemote ? undefined : (await stat(address).catch(() => undefined))?.mtimeMs;
    return remember(this.#read, `${kindId(key)} ${changed} ${address}`, async () => {
      const [source, origin] = isRemote ? (['remote', shownUrl(address)] as const) : (['folder', address] as const);
      const definition = await this.#get(
        address,
        (text) => definitionFromJsonSchema(text, key, source, origin),
        additions,
      );
      if (!definition || definition.namespaced !== undefined || !mayHaveFieldsFile) return definition;
      const facts = await this.#get(fieldsFileOf(address), readFieldsFile, additions, true).catch(() => undefined);
      return facts?.kind.toLowerCase() === key.kind.toLowerCase() ? { ...definition, ...facts } : definition;
    });
  }

  async #list(root: string, source: Name, additions: Additions): Promise<KindSummary[]> {
    const entries = await remember(this.#listed, root, async () => {
      // The ecosystem catalog keeps its index beside its folder, not in it.
      const places = [`${root}/index.json`, root.replace(/\/catalog$/, '/index.json'), `${root}/index.yaml`];
      for (const place of places.filter((each) => each !== root)) {
        const indexed = await this.#get(place, readIndex, additions, true);
        if (indexed?.length) return indexed;
      }
      return source === 'folder' ? scanFolder(root) : [];
    });
    const origin = source === 'remote' ? shownUrl(root) : root;
    return entries.filter(isWellFormed).map((entry) => ({ ...entry, source, origin }));
  }
}

function isWhole({ schema }: KindDefinition): boolean {
  return !toJson(schema as Value).includes('"x-formwork-unchecked"');
}

/** A failure is forgotten, so that the next request tries again. */
function remember<T>(cache: LRUCache<string, Promise<T>>, id: string, make: () => Promise<T>): Promise<T> {
  const known = cache.get(id);
  if (known) return known;
  const made = make();
  cache.set(id, made);
  made.catch(() => cache.delete(id));
  return made;
}
