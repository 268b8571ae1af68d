import { type ParsedFile, parseFile } from '@formwork/document';
import type { Layout } from '../layout.ts';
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
  /** Builds one queued target: the preferred one, then one that an edit reached. False when none is left. */
  buildNext(preferred?: string): Promise<boolean>;
  /** The last build, which may be of older text. */
  buildOf(target: Target): Build | undefined;
  isCurrent(target: Target): boolean;
  /** Makes every build count as old, for a change on disk to a file that is not open. */
  expire(): void;
}

export function createBuildQueue(builder: Builder): BuildQueue {
  const builds = new Map<string, Build>();
  const running = new Set<string>();
  let wanted = new Map<string, Target & { readonly recipe: Recipe }>();
  let queued = new Set<string>();
  let files: Layout['files'] = new Map();

  function isCurrent({ id, recipe, files: names }: Target): boolean {
    const build = builds.get(id);
    if (!build || build.recipe !== JSON.stringify(recipe) || build.inputs.size !== names.length) return false;
    return names.every((name) => build.inputs.get(name) === files.get(name)?.parsed);
  }

  async function run({ id, recipe, files: names }: Target & { readonly recipe: Recipe }): Promise<Build> {
    const inputs = names.flatMap((name) => files.get(name) ?? []);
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
    update(targets, layout) {
      files = layout.files;
      wanted = new Map(
        targets.flatMap(({ recipe, ...target }) => (recipe ? [[target.id, { ...target, recipe }]] : [])),
      );
      for (const id of builds.keys()) if (!wanted.has(id)) builds.delete(id);
      const stale = [...wanted.values()].filter((target) => !isCurrent(target)).map(({ id }) => id);
      queued = new Set([...stale.filter((id) => builds.has(id)), ...stale]);
    },

    async buildNext(preferred = '') {
      const id = [preferred, ...queued].find((one) => queued.has(one) && !running.has(one));
      const target = id === undefined ? undefined : wanted.get(id);
      if (!target) return false;
      running.add(target.id);
      builds.set(target.id, await run(target));
      running.delete(target.id);
      const now = wanted.get(target.id);
      if (now && !isCurrent(now)) queued.add(target.id);
      else queued.delete(target.id);
      return true;
    },

    buildOf: ({ id }) => builds.get(id),
    isCurrent: ({ id }) => !queued.has(id),

    expire() {
      for (const [id, build] of builds) builds.set(id, { ...build, recipe: '' });
      queued = new Set(wanted.keys());
    },
  };
}
