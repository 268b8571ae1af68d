import { stringAt } from '@formwork/document';
import { groupBy, identify } from '@formwork/schemas';
import type { HelmRecipe } from '../builds/recipe.ts';
import { baseName, folderOf, joinPath } from '../file-paths.ts';
import { chartValueOf, localDependenciesOf } from '../helm/chart.ts';
import { allLinksOf, type Layout } from '../layout.ts';
import { chartOf } from '../role.ts';
import { argoDeployments, isApplication } from './argo-cd.ts';
import { filesUnder } from './file-tree.ts';
import { fluxDeployments, isFluxKustomization } from './flux.ts';
import type { Inventory, Manifest } from './inventory.ts';
import { type Deployment, LOOSE_MANIFESTS, type Target } from './target.ts';

export function findTargets(
  inventory: Inventory,
  deployers: readonly Manifest[],
  kubernetesVersion?: string,
): Target[] {
  const { layout, manifestFiles } = inventory;
  const deployed = [...fluxDeployments(deployers, inventory), ...argoDeployments(deployers, inventory)].map((one) =>
    fromDeployment(one, layout),
  );
  const targets = [...deployed, ...kustomizationTargets(layout, deployed), ...chartTargets(layout, deployed)].map(
    (target) =>
      target.recipe?.tool === 'helm' ? { ...target, recipe: { ...target.recipe, kubernetesVersion } } : target,
  );
  const taken = new Set(targets.flatMap(({ type, files }) => (type === 'chart' ? [] : files)));
  const files = [...manifestFiles].filter((name) => !taken.has(name) && !layout.uses.has(name));
  const loose = files.filter((name) => !isLeftOut(name, inventory));
  const all = withUniqueNames(targets).sort((a, b) => (a.name < b.name ? -1 : 1));
  if (loose.length === 0) return all;
  return [...all, { id: LOOSE_MANIFESTS, name: 'Loose manifests', type: 'manifests', folder: '', files: loose }];
}

/**
 * For a file that nothing lists: whether it stands where a kustomization would list it, or is commented out.
 * What deploys a folder is often kept inside it, and is rightly not listed.
 */
export function isLeftOut(name: string, { layout, switchedOff }: Inventory): boolean {
  if (switchedOff.has(name)) return true;
  if (!layout.kustomizations.has(folderOf(name))) return false;
  const identities = layout.files.get(name)?.parsed.documents.flatMap(({ content }) => identify(content.value) ?? []);
  return !identities?.some((one) => isFluxKustomization(one) || isApplication(one) || one.kind === 'ApplicationSet');
}

function fromDeployment(deployment: Deployment, layout: Layout): Target {
  const { type, folder, deployer, files } = deployment;
  const id = [deployer.file, deployer.kind, deployer.name, folder].join(' ');
  const own = type === 'chart' ? chartFiles(folder, layout) : [];
  const all = type === 'kustomization' ? reachedFrom([folder, ...files], layout) : [...new Set([...own, ...files])];
  return { ...deployment, id, name: deployer.name || folder, files: all };
}

/** The open files that kustomize reads, starting at these files and folders. */
function reachedFrom(paths: readonly string[], layout: Layout): string[] {
  const reached = new Set(paths);
  for (const path of reached) {
    const kustomization = layout.kustomizations.get(path);
    if (!kustomization) continue;
    reached.add(kustomization.file.name);
    for (const { to } of allLinksOf(kustomization, layout.files)) reached.add(to);
  }
  return [...reached].filter((path) => layout.files.has(path));
}

/** Those that nothing includes, and then one of each circle. A component is no whole. */
function kustomizationTargets(layout: Layout, deployed: readonly Target[]): Target[] {
  const reached = new Set(deployed.flatMap(({ type, files }) => (type === 'kustomization' ? files : [])));
  const all = [...layout.kustomizations.values()];
  const components = all.filter(({ value }) => value.kind === 'Component').map(({ folder }) => folder);
  for (const name of reachedFrom(components, layout)) reached.add(name);
  const included = ({ folder }: { folder: string }): number => Number(layout.uses.has(folder));
  return all
    .sort((a, b) => included(a) - included(b))
    .flatMap(({ folder, file }): Target[] => {
      if (reached.has(file.name) || chartOf(file.name, layout) !== undefined) return [];
      const files = reachedFrom([folder], layout);
      for (const name of files) reached.add(name);
      return [
        {
          id: file.name,
          name: folder || '.',
          type: 'kustomization',
          folder,
          files,
          recipe: { tool: 'kustomize', folder },
        },
      ];
    });
}

function chartFiles(folder: string, layout: Layout): string[] {
  const folders = new Set([folder]);
  for (const chart of folders)
    for (const path of localDependenciesOf(chartValueOf(chart, layout))) folders.add(joinPath(chart, path));
  return [...new Set([...folders].flatMap((chart) => filesUnder(chart, layout)))];
}

/** A chart that nothing deploys: once as it is, and once with each further file of values beside its own. */
function chartTargets(layout: Layout, deployed: readonly Target[]): Target[] {
  const inUse = new Set(deployed.flatMap(({ type, folder }) => (type === 'chart' ? [folder] : [])));
  return [...layout.charts].flatMap((folder) => {
    const isSubchart = baseName(folderOf(folder)) === 'charts' && layout.charts.has(folderOf(folderOf(folder)));
    const isLibrary = stringAt(chartValueOf(folder, layout), ['type']) === 'library';
    if (inUse.has(folder) || isSubchart || isLibrary) return [];
    const files = chartFiles(folder, layout);
    const further = files.filter(
      (name) => folderOf(name) === folder && /^(values[-._].+|.+[-._]values)\.ya?ml$/.test(baseName(name)),
    );
    return [[], ...further.map((name) => [name])].map((valuesFiles): Target => {
      const recipe: HelmRecipe = { tool: 'helm', folder, release: 'release-name', valuesFiles };
      const name = [folder || '.', ...valuesFiles.map((path) => `(${baseName(path)})`)].join(' ');
      return { id: valuesFiles[0] ?? joinPath(folder, 'Chart.yaml'), name, type: 'chart', folder, files, recipe };
    });
  });
}

/**
 * Deployers of one name, as in each cluster's folder, are told apart by what builds them or by that folder, a chart
 * from the kustomization beside it by its type, and the rest by a number.
 */
function withUniqueNames(targets: readonly Target[]): Target[] {
  const placed = [...groupBy(targets, ({ name }) => [name]).values()].flatMap((group) =>
    group.map((target) => {
      const { name, type, deployer } = target;
      const mark = deployer ? (deployer.via ?? (folderOf(deployer.file) || '.')) : type === 'chart' && 'chart';
      return group.length > 1 && mark ? { ...target, name: `${name} (${mark})` } : target;
    }),
  );
  return numbered(numbered(placed, 'name'), 'id');
}

function numbered(targets: readonly Target[], field: 'name' | 'id'): Target[] {
  return [...groupBy(targets, (target) => [target[field]]).values()].flatMap((group) =>
    group.map((target, i) => (i === 0 ? target : { ...target, [field]: `${target[field]} ${i + 1}` })),
  );
}
