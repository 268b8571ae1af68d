import { locate, type Path, valueAt } from '@formwork/document';
import { baseName, folderOf, joinPath } from '../file-paths.ts';
import type { RepositoryFile } from '../layout.ts';
import { chartOf } from '../role.ts';
import { chartOfRelease } from '../targets/flux.ts';
import type { Inventory } from '../targets/inventory.ts';
import type { Target } from '../targets/target.ts';

/** Where a document holds a chart's values. */
export interface ValuesSite {
  /** Empty for a file of values. */
  readonly path: Path;
  /** The open file with their JSON schema. */
  readonly schema?: string;
  /** The chart's own `values.yaml`, unless this is it. */
  readonly defaults?: string;
  /** This is the chart's own `values.yaml`. */
  readonly isDefaults?: boolean;
}

const RELEASE_VALUES = ['spec', 'values'];

function siteOf(
  path: Path,
  file: string,
  chart: string | undefined,
  named: string | undefined,
  { layout }: Inventory,
): ValuesSite | undefined {
  const open = (name: string | undefined): string | undefined =>
    name !== undefined && name !== file && layout.files.has(name) ? name : undefined;
  const inChart = (name: string): string | undefined => (chart === undefined ? undefined : open(joinPath(chart, name)));
  const schema = inChart('values.schema.json') ?? open(named && joinPath(folderOf(file), named));
  if (chart !== undefined && file === joinPath(chart, 'values.yaml')) return { path, schema, isDefaults: true };
  return chart === undefined && schema === undefined ? undefined : { path, schema, defaults: inChart('values.yaml') };
}

const schemaNamedIn = (text: string): string | undefined => /# *yaml-language-server: *\$schema=(\S+)/.exec(text)?.[1];

/** For a HelmRelease whose chart is in the repository, or with a `$schema` comment just above or below `values:`. */
export function releaseValuesSite(
  { name, parsed }: RepositoryFile,
  index: number,
  inventory: Inventory,
): ValuesSite | undefined {
  const object = parsed.documents[index]?.content.value;
  if (valueAt(object, ['kind']) !== 'HelmRelease') return undefined;
  const { key, value, exact } = locate(parsed, index, RELEASE_VALUES);
  const from = key && exact ? parsed.text.lastIndexOf('\n', parsed.text.lastIndexOf('\n', key.start) - 1) : value.start;
  return siteOf(
    RELEASE_VALUES,
    name,
    chartOfRelease(object, name, inventory),
    schemaNamedIn(parsed.text.slice(Math.max(from, 0), value.start)),
    inventory,
  );
}

/** For each file of values: those of a chart, those that a deployer names, and those that name their own schema. */
export function valuesFileSites(targets: readonly Target[], inventory: Inventory): Map<string, ValuesSite> {
  const { layout } = inventory;
  const deployed = new Map(
    targets.flatMap(({ recipe }) =>
      recipe?.tool === 'helm' ? recipe.valuesFiles.map((name) => [name, recipe.folder] as const) : [],
    ),
  );
  const sites = new Map<string, ValuesSite>();
  for (const { name, parsed } of layout.files.values()) {
    if (!deployed.has(name) && !/values[^/]*\.ya?ml$/.test(baseName(name))) continue;
    const holder = chartOf(name, layout);
    const isChartsOwn = holder !== undefined && [holder, joinPath(holder, 'ci')].includes(folderOf(name));
    const chart = deployed.get(name) ?? (isChartsOwn ? holder : undefined);
    const site = inventory.manifestFiles.has(name)
      ? undefined
      : siteOf([], name, chart, schemaNamedIn(parsed.text), inventory);
    if (site) sites.set(name, site);
  }
  return sites;
}
