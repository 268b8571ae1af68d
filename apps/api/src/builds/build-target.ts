import { rmSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { BuildResult, HelmRecipe, KustomizeRecipe, Recipe, UnsavedFile } from '@formwork/repository/builds';
import { apiVersionOf, builtInSource, type Pack } from '@formwork/schemas';
import type { OpenedPaths } from '../files/opened-paths.ts';
import { createPassOver } from '../files/pass-over.ts';
import { copyChart } from './copy-chart.ts';
import { copyKustomization } from './copy-kustomization.ts';
import { Blocked, type Copy, createCopy } from './create-copy.ts';
import { type RunOptions, runProgram } from './run-program.ts';

const TIME_LIMIT_SECONDS = 30;
/** Helm's own default depends on how it was compiled. */
const KUBERNETES_VERSION = '1.34';

/** Runs the user's kustomize or Helm on a temporary copy. Nothing outside the opened paths is read, and nothing in them written. */
export async function buildTarget(
  { opened, packs }: { opened: OpenedPaths; packs: readonly Pack[] },
  recipe: Recipe,
  unsaved: readonly UnsavedFile[],
  { signal, seconds = TIME_LIMIT_SECONDS }: { signal?: AbortSignal; seconds?: number } = {},
): Promise<BuildResult> {
  const cwd = await realpath(await mkdtemp(join(tmpdir(), 'formwork-build-')));
  // The copy may hold Secrets.
  const removeAtExit = (): void => rmSync(cwd, { recursive: true, force: true });
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', removeAtExit);
  try {
    const copy = createCopy(join(cwd, 'files'), opened, unsaved);
    const options = { cwd, seconds, signal };
    const { output, obstacles } = await (recipe.tool === 'helm'
      ? runHelm(recipe, copy, packs, options)
      : runKustomize(recipe, copy, opened, options));
    const inRepository = (text: string): string => text.replaceAll(`${copy.folder}/`, '').replaceAll(copy.folder, '.');
    return { output, obstacles: obstacles.map((obstacle) => ({ ...obstacle, detail: inRepository(obstacle.detail) })) };
  } catch (error) {
    if (error instanceof Blocked) return { obstacles: [error.obstacle] };
    throw error;
  } finally {
    await rm(cwd, { recursive: true, force: true });
    process.off('exit', removeAtExit).setMaxListeners(process.getMaxListeners() - 1);
  }
}

async function runKustomize(
  recipe: KustomizeRecipe,
  copy: Copy,
  { base }: OpenedPaths,
  options: RunOptions,
): Promise<BuildResult> {
  const obstacles = await copyKustomization(recipe, copy, (name) =>
    [false, true].some((isFolder) => createPassOver(base)(resolve(base, name), isFolder)),
  );
  if (obstacles.length > 0) return { obstacles };
  // Flux lifts this restriction too, and the copy holds only what may be read.
  const args = ['--load-restrictor=LoadRestrictionsNone', join(copy.folder, recipe.folder)];
  return (
    (await runProgram('kustomize', ['build', ...args], options)) ??
    (await runProgram('kubectl', ['kustomize', ...args], options)) ?? {
      obstacles: [{ cause: 'no-program', detail: 'Neither kustomize nor kubectl is installed.' }],
    }
  );
}

async function runHelm(
  recipe: HelmRecipe,
  copy: Copy,
  packs: readonly Pack[],
  options: RunOptions,
): Promise<BuildResult> {
  const {
    folder,
    release,
    namespace,
    kubernetesVersion = KUBERNETES_VERSION,
    valuesFiles,
    values,
    parameters = [],
  } = recipe;
  const obstacles = await copyChart(folder, 'chart', copy);
  const layers: (Buffer | string)[] = [];
  for (const name of valuesFiles) {
    if ((await copy.look(name)).type === 'file') layers.push(await copy.read(name));
    else obstacles.push({ cause: 'unreadable', detail: name });
  }
  if (obstacles.length > 0) return { obstacles };
  if (values !== undefined) layers.push(values);
  for (const [i, layer] of layers.entries()) await copy.write(`values-${i}.yaml`, layer);
  const args = [
    'template',
    // The schema is checked apart, and Helm would fetch what it refers to.
    '--skip-schema-validation',
    `--kube-version=${kubernetesVersion}`,
    `--api-versions=${(await clusterApis(packs)).join()}`,
    `--namespace=${namespace ?? 'default'}`,
    ...layers.map((_, i) => `--values=files/values-${i}.yaml`),
    ...parameters.map((parameter) => `--set=${parameter}`),
    '--',
    release,
    join(copy.folder, 'chart'),
  ];
  return (
    (await runProgram('helm', args, options)) ?? {
      obstacles: [{ cause: 'no-program', detail: 'Helm is not installed.' }],
    }
  );
}

/** What every cluster serves. Without a cluster to ask, Helm tells a chart of no kind, so it falls back on old versions. */
async function clusterApis(packs: readonly Pack[]): Promise<string[]> {
  const { kinds } = await builtInSource(packs, { helpText: false }).list();
  const served = kinds.filter(({ origin, deprecation }) => origin === 'core' && !deprecation);
  return [...new Set(served.flatMap((key) => [apiVersionOf(key), `${apiVersionOf(key)}/${key.kind}`]))];
}
