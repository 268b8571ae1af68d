import {
  KIND_SOURCES,
  type KindDefinition,
  type KindKey,
  type KindSource,
  type KindSummary,
  kindId,
} from '../model/kind.ts';
import type { LazyKinds, Pack } from '../model/pack.ts';
import { createCatalog, outranks } from './create-catalog.ts';
import { builtInDefinitions } from './read-crd.ts';
import { summarize } from './summarize.ts';

export interface KindListing {
  readonly kinds: readonly KindSummary[];
  /** The parts of the source that did not answer, when the rest did. */
  readonly unanswered?: readonly string[];
  /** A cluster's release, such as `1.34`. */
  readonly kubernetesVersion?: string;
}

/** Somewhere that schemas come from. It reads nothing until it is asked. */
export interface SchemaSource {
  readonly name: KindSource;
  /** The definitions that it has of these kinds. It may add others, such as a kind's other versions. */
  load(keys: readonly KindKey[]): Promise<readonly KindDefinition[]>;
  /** What it offers, for a person to choose from. */
  list?(): Promise<KindListing>;
}

export function byPrecedence(a: SchemaSource, b: SchemaSource): number {
  return KIND_SOURCES.indexOf(a.name) - KIND_SOURCES.indexOf(b.name);
}

/** Adds to `atHand` what the sources have. Each is asked only for the kinds that no better one has. */
export async function loadDefinitions(
  sources: readonly SchemaSource[],
  keys: readonly KindKey[],
  atHand: readonly KindDefinition[],
): Promise<readonly KindDefinition[]> {
  let definitions = atHand;
  for (const source of sources.toSorted(byPrecedence)) {
    const catalog = createCatalog(definitions);
    definitions = [
      ...definitions,
      ...(await source.load(keys.filter((key) => !outranks(catalog.get(key), source.name)))),
    ];
  }
  return definitions;
}

/** For a source that many checks share: it is asked once for a kind. It is always asked once, so that a broken one shows. */
export function askingOnce<Source extends SchemaSource>(source: Source): Source {
  const asked = new Set<string>();
  const answers: Promise<readonly KindDefinition[]>[] = [];
  return {
    ...source,
    async load(keys) {
      const fresh = keys.filter((key) => !asked.has(kindId(key)));
      for (const key of fresh) asked.add(kindId(key));
      if (fresh.length > 0 || answers.length === 0) answers.push(source.load(fresh));
      return (await Promise.all(answers)).flat();
    },
  };
}

/** The packs' kinds. For a kind that it lacks it gives the rest of the group, one of which may be meant. */
export function builtInSource(packs: readonly Pack[], options: { helpText: boolean }): Required<SchemaSource> {
  const eager = builtInDefinitions(packs);
  const lazy = packs.flatMap((pack) => pack.lazyKinds ?? []);
  // Once listed, a load starts in the task that asks for it, and not behind whatever the page draws next.
  const listed = new Map<LazyKinds, readonly KindSummary[]>();
  const listOf = async (kinds: LazyKinds): Promise<readonly KindSummary[]> => {
    const offered = listed.get(kinds) ?? (await kinds.list());
    listed.set(kinds, offered);
    return offered;
  };
  return {
    name: 'built-in',
    async list() {
      return { kinds: [...eager.map(summarize), ...(await Promise.all(lazy.map(listOf))).flat()] };
    },
    async load(keys) {
      const wanted = new Set(keys.map(kindId));
      const loaded = lazy.map(async (kinds) => {
        const offered = await listOf(kinds);
        const known = new Set([...eager, ...offered].map(kindId));
        const missed = new Set(keys.filter((key) => !known.has(kindId(key))).map(({ group }) => group));
        const needed = offered.filter((kind) => wanted.has(kindId(kind)) || missed.has(kind.group));
        return Promise.all(needed.map((kind) => kinds.load(kind, options)));
      });
      return [...eager, ...(await Promise.all(loaded)).flat().filter((definition) => definition !== undefined)];
    },
  };
}
