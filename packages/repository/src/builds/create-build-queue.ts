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
  /** Queues the targets whose recipe or files are not those of their last build. */
  update(targets: readonly Target[], layout: Layout): void;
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

export function createBuildQueue(builder: Builder | undefined): BuildQueue {
  const builds = new Map<string, Build>();
  const running = new Set<string>();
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

  return {
    update(targets, now) {
      layout = now;
      wanted = new Map(
        targets.flatMap(({ recipe, ...target }) => (recipe && builder ? [[target.id, { ...target, recipe }]] : [])),
      );
      for (const id of builds.keys()) if (!wanted.has(id)) builds.delete(id);
      const stale = [...wanted.values()].filter((target) => !isCurrent(target)).map(({ id }) => id);
      queued = new Set([...stale.filter((id) => builds.has(id)), ...stale]);
    },

    async buildNext(preferred = '') {
      const id = [preferred, ...queued].find((one) => queued.has(one) && !running.has(one));
      const target = id === undefined ? undefined : wanted.get(id);
      if (!target) return undefined;
      running.add(target.id);
      builds.set(target.id, await run(target));
      running.delete(target.id);
      const now = wanted.get(target.id);
      if (now && !isCurrent(now)) queued.add(target.id);
      else queued.delete(target.id);
      return target.id;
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
