import { isMap, listAt, mapAt, stringAt, toJson, type Value, valueAt } from '@formwork/document';
import { type GroupKind, groupBy } from '@formwork/schemas';
import { foldersAbove, joinPath, relativePath } from '../file-paths.ts';
import { additionsOf } from '../kustomize/additions.ts';
import type { Layout } from '../layout.ts';
import { filesUnder } from './file-tree.ts';
import type { Inventory, Manifest } from './inventory.ts';
import type { Deployer, Deployment, Variables } from './target.ts';

const CHART_PATH = ['spec', 'chart', 'spec', 'chart'];
const CONFIG_MAP = { group: '', kind: 'ConfigMap' };

export const isFluxKustomization = ({ group, kind }: GroupKind): boolean =>
  group === 'kustomize.toolkit.fluxcd.io' && kind === 'Kustomization';

/** The paths of other sources, such as a chart repository, are not this repository's. */
const holdsFiles = (sourceRef: Value | undefined): boolean =>
  ['GitRepository', 'OCIRepository', 'Bucket'].includes(stringAt(sourceRef, ['kind']) ?? '');

export function fluxDeployments(deployers: readonly Manifest[], inventory: Inventory): Deployment[] {
  const copies = artifactCopies(inventory);
  return deployers.flatMap(
    (manifest) =>
      (isFluxKustomization(manifest)
        ? fromKustomization(manifest, copies, inventory)
        : fromRelease(manifest, inventory)) ?? [],
  );
}

/** The folder of a HelmRelease's chart, where that is in the repository. */
export function chartOfRelease(
  object: Value | undefined,
  file: string,
  { layout, locate }: Inventory,
): string | undefined {
  if (
    stringAt(object, ['kind']) !== 'HelmRelease' ||
    !holdsFiles(valueAt(object, ['spec', 'chart', 'spec', 'sourceRef']))
  )
    return undefined;
  const folder = locate(stringAt(object, CHART_PATH) ?? '', file);
  return folder !== undefined && layout.charts.has(folder) ? folder : undefined;
}

function deployerOf({ file, index, kind, name = '', via }: Manifest, path: Deployer['path']): Deployer {
  return { tool: 'flux', file, index, path, kind, name, via };
}

/** A folder that an ArtifactGenerator copies into an artifact. */
interface Copy {
  readonly artifact: string;
  readonly from: string;
  readonly to: string;
}

function artifactCopies({ manifests }: Inventory): Map<string, Copy[]> {
  const artifacts = manifests.flatMap(({ kind, object }) =>
    kind === 'ArtifactGenerator' ? listAt(object, ['spec', 'artifacts']) : [],
  );
  const copies = artifacts.flatMap((artifact) =>
    listAt(artifact, ['copy']).flatMap((copy) => {
      const from = /^@[^/]+\/(.*)\*\*$/.exec(stringAt(copy, ['from']) ?? '')?.[1];
      const to = joinPath('', `./${stringAt(copy, ['to'])?.replace('@artifact', '')}`);
      return from === undefined ? [] : [{ artifact: stringAt(artifact, ['name']) ?? '', from, to }];
    }),
  );
  return groupBy(copies, ({ artifact }) => [artifact]);
}

function folderOfKustomization(
  { object, file }: Manifest,
  copies: ReadonlyMap<string, Copy[]>,
  { locate }: Inventory,
): string | undefined {
  const sourceRef = mapAt(object, ['spec', 'sourceRef']);
  const path = joinPath('', `./${stringAt(object, ['spec', 'path']) ?? ''}`);
  if (sourceRef.kind !== 'ExternalArtifact') return holdsFiles(sourceRef) ? locate(path, file) : undefined;
  const holders = (copies.get(String(sourceRef.name)) ?? []).filter(
    ({ to }) => !relativePath(to, path).startsWith('..'),
  );
  return holders
    .map(({ from, to }) => locate(joinPath(from, relativePath(to, path)), file))
    .findLast((folder) => folder !== undefined);
}

function fromKustomization(
  manifest: Manifest,
  copies: ReadonlyMap<string, Copy[]>,
  inventory: Inventory,
): Deployment | undefined {
  const spec = mapAt(manifest.object, ['spec']);
  const folder = folderOfKustomization(manifest, copies, inventory);
  if (folder === undefined) return undefined;
  const { targetNamespace: namespace, namePrefix, nameSuffix, patches, images } = spec;
  const lacks = (component: Value): boolean =>
    !inventory.layout.kustomizations.has(joinPath(folder, String(component)));
  const components = listAt(spec, ['components']).filter((one) => spec.ignoreMissingComponents !== true || !lacks(one));
  const resources = inventory.layout.kustomizations.has(folder) ? undefined : listResources(folder, inventory);
  if (resources?.length === 0) return undefined;
  const additions = additionsOf({ namespace, namePrefix, nameSuffix, patches, images, components, resources });
  return {
    type: 'kustomization',
    folder,
    deployer: { ...deployerOf(manifest, ['spec', 'path']), settings: { path: ['spec'], value: spec } },
    namespace: stringAt(spec, ['targetNamespace']),
    variables: isMap(spec.postBuild) ? variablesOf(manifest, inventory) : undefined,
    files: [...components, ...(resources ?? [])].map((location) => joinPath(folder, String(location))),
    recipe: { tool: 'kustomize', folder, additions },
  };
}

/** For a folder with no kustomization, Flux lists every manifest, and takes a folder that has one as a whole. */
function listResources(folder: string, { layout, manifestFiles }: Inventory): string[] {
  const resources = filesUnder(folder, layout).flatMap(
    (name) =>
      outermostKustomization(name, folder, layout) ?? (manifestFiles.has(name) && /\.ya?ml$/.test(name) ? name : []),
  );
  return [...new Set(resources)].map((path) => relativePath(folder, path));
}

function outermostKustomization(name: string, below: string, { kustomizations }: Layout): string | undefined {
  return foldersAbove(name).findLast((folder) => folder.length > below.length && kustomizations.has(folder));
}

/** A Secret's values are left unknown, as a message could repeat them. */
function variablesOf({ object, file, namespace }: Manifest, { configMaps }: Inventory): Variables {
  const postBuild = mapAt(object, ['spec', 'postBuild']);
  const maps = listAt(postBuild, ['substituteFrom']).map((from) => {
    const isConfigMap = stringAt(from, ['kind']) === 'ConfigMap';
    const found = isConfigMap ? configMaps(file, CONFIG_MAP, stringAt(from, ['name']) ?? '', namespace) : [];
    return found.length === 1 ? mapAt(found[0]?.object, ['data']) : {};
  });
  const entries = [...maps, mapAt(postBuild, ['substitute'])].flatMap(Object.entries<Value>);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

function fromRelease(manifest: Manifest, inventory: Inventory): Deployment | undefined {
  const folder = chartOfRelease(manifest.object, manifest.file, inventory);
  if (folder === undefined) return undefined;
  const spec = mapAt(manifest.object, ['spec']);
  const namespace = stringAt(spec, ['targetNamespace']) ?? manifest.namespace;
  // These paths start at the repository's root, as the chart's does.
  const chart = joinPath('', `./${stringAt(manifest.object, CHART_PATH)}`);
  const valuesFiles = listAt(spec, ['chart', 'spec', 'valuesFiles'])
    .map((path) => joinPath(folder, relativePath(chart, joinPath('', `./${path}`))))
    .filter((name) => inventory.layout.files.has(name));
  const release = stringAt(spec, ['releaseName']) ?? manifest.name ?? '';
  return {
    type: 'chart',
    folder,
    deployer: {
      ...deployerOf(manifest, CHART_PATH),
      settings: { path: ['spec', 'values'], value: mapAt(spec, ['values']) },
    },
    namespace,
    files: valuesFiles,
    recipe: { tool: 'helm', folder, release, namespace, valuesFiles, values: toJson(mapAt(spec, ['values'])) },
  };
}
