import { type ParsedFile, parseFile } from '@formwork/document';
import { folderOf } from '../file-paths.ts';
import { type Layout, readLayout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import type { Builder, Obstacle, Recipe } from './recipe.ts';

/** One run of a recipe. */
export interface Build {
  readonly recipe: string;
  /** The target's files as they were then. */
  readonly inputs: ReadonlyMap<string, ParsedFile | undefined>;
  readonly output?: ParsedFile;
  readonly obstacles: readonly Obstacle[];
}

export interface BuildQueue {
  /** Queues the targets whose recipe or files are not those of their last build. The others wait for the `parents`. */
  update(targets: readonly Target[], parents: readonly Target[], layout: Layout): void;
  /** Builds one queued target: the preferred one, then one that an edit reached. Gives its id, unless none is left. */
  buildNext(preferred?: string): Promise<string | undefined>;
  /** The last build, which may be of older text. */
  buildOf(target: Target): Build | undefined;
  isCurrent(target: Target): boolean;
  /** Makes the builds count as old that may have read, or missed, a file that is not open. */
  expire(): void;
}

const NO_BUILDER: Build = {
  recipe: '',
  inputs: new Map(),
  obstacles: [{ cause: 'no-program', detail: 'Only a folder that the formwork command opens is built.' }],
};

/** `onParentsBuilt` is called when no parent is queued any more, since what they built may change the other recipes. */
export function createBuildQueue(builder: Builder | undefined, onParentsBuilt: () => void): BuildQueue {
  const builds = new Map<string, Build>();
  const running = new Map<string, Promise<void>>();
  let parentIds = new Set<string>();
  let wanted = new Map<string, Target & { readonly recipe: Recipe }>();
  let queued = new Set<string>();
  let layout = readLayout([]);

  function isCurrent({ id, recipe, files: names }: Target): boolean {
    const build = builds.get(id);
    if (!build || build.recipe !== JSON.stringify(recipe) || build.inputs.size !== names.length) return false;
    return names.every((name) => build.inputs.get(name) === layout.files.get(name)?.parsed);
  }

  async function run({ id, recipe, files: names }: Target & { readonly recipe: Recipe }): Promise<Build> {
    if (!builder) return NO_BUILDER;
    const inputs = names.flatMap((name) => layout.files.get(name) ?? []);
    const unsaved = inputs.filter((file) => file.unsaved).map(({ name, parsed }) => ({ name, text: parsed.text }));
    const { output, obstacles } = await builder(recipe, unsaved).catch((error: Error) => ({
      output: undefined,
      obstacles: [{ cause: 'no-program' as const, detail: error.message }],
    }));
    return {
      recipe: JSON.stringify(recipe),
      inputs: new Map(inputs.map(({ name, parsed }) => [name, parsed])),
      output: output === undefined ? undefined : parseFile(output, builds.get(id)?.output),
      obstacles,
    };
  }

  const queuedParents = (): string[] => [...parentIds].filter((id) => queued.has(id));

  async function build(target: Target & { readonly recipe: Recipe }): Promise<void> {
    const { id } = target;
    builds.set(id, await run(target));
    running.delete(id);
    const now = wanted.get(id);
    if (now && !isCurrent(now)) queued.add(id);
    else queued.delete(id);
    if (parentIds.has(id) && queuedParents().length === 0) onParentsBuilt();
  }

  async function buildNext(preferred = ''): Promise<string | undefined> {
    const parents = queuedParents();
    const id = (parents.length > 0 ? parents : [preferred, ...queued]).find(
      (one) => queued.has(one) && !running.has(one),
    );
    const target = id === undefined ? undefined : wanted.get(id);
    if (!target)
      return parents.length > 0 ? Promise.race(running.values()).then(() => buildNext(preferred)) : undefined;
    const done = build(target);
    running.set(target.id, done);
    await done;
    return target.id;
  }

  return {
    buildNext,
    update(targets, parents, now) {
      layout = now;
      parentIds = new Set(parents.map(({ id }) => id));
      wanted = new Map(
        targets.flatMap(({ recipe, ...target }) => (recipe && builder ? [[target.id, { ...target, recipe }]] : [])),
      );
      for (const id of builds.keys()) if (!wanted.has(id)) builds.delete(id);
      const stale = [...wanted.values()].filter((target) => !isCurrent(target)).map(({ id }) => id);
      queued = new Set([...stale.filter((id) => builds.has(id)), ...stale]);
    },

    buildOf: ({ id, recipe }) => (recipe && !builder ? NO_BUILDER : builds.get(id)),
    isCurrent: ({ id }) => !queued.has(id),

    expire() {
      const readsData = (name: string): boolean =>
        layout.kustomizations
          .get(folderOf(name))
          ?.links.some(({ use, to }) => use === 'data' && !layout.files.has(to)) === true;
      for (const { id, type, files } of wanted.values()) {
        const build = builds.get(id);
        if (!build || (build.output && type !== 'chart' && !files.some(readsData))) continue;
        builds.set(id, { ...build, recipe: '' });
        queued.add(id);
      }
    },
  };
}
