import { listAt, mapAt, type Path, stringAt, toJson, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { GroupKind } from '@formwork/schemas';
import { folderOf, joinPath, relativePath } from '../file-paths.ts';
import { additionsOf } from '../kustomize/additions.ts';
import { matchesWhole } from '../matches-whole.ts';
import { filesUnder } from './file-tree.ts';
import type { Inventory, Manifest } from './inventory.ts';
import type { Deployer, Deployment } from './target.ts';

export const isApplication = ({ group, kind }: GroupKind): boolean => group === 'argoproj.io' && kind === 'Application';

export function argoDeployments(deployers: readonly Manifest[], inventory: Inventory): Deployment[] {
  return deployers.filter(isApplication).flatMap((application) => {
    const sources = listAt(application.object, ['spec', 'sources']).map((_, i) => ['spec', 'sources', i]);
    return (sources.length > 0 ? sources : [['spec', 'source']]).flatMap(
      (path) => fromSource(application, path, inventory) ?? [],
    );
  });
}

function fromSource(application: Manifest, path: Path, inventory: Inventory): Deployment | undefined {
  const { object, file, index, kind, name = '', via } = application;
  const source = mapAt(object, path);
  const folder = source.plugin === undefined ? inventory.locate(stringAt(source, ['path']) ?? '', file) : undefined;
  if (folder === undefined) return undefined;
  const namespace = stringAt(object, ['spec', 'destination', 'namespace']);
  const deployer: Deployer = { tool: 'argo-cd', file, index, path: [...path, 'path'], kind, name, via };
  const withSettings = (...fields: Path): Deployer => ({
    ...deployer,
    settings: { path: [...path, ...fields], value: mapAt(source, fields) },
  });

  if (inventory.layout.charts.has(folder)) {
    const helm = mapAt(source, ['helm']);
    const valuesFiles = listAt(helm, ['valueFiles']).flatMap((entry) =>
      locateValues(String(entry), folder, source, inventory),
    );
    const values = helm.valuesObject ? toJson(helm.valuesObject) : stringAt(helm, ['values']);
    const parameters = listAt(helm, ['parameters']).map(
      (one) => `${valueAt(one, ['name'])}=${String(valueAt(one, ['value']) ?? '').replace(/(?<!\\),/g, '\\,')}`,
    );
    const release = stringAt(helm, ['releaseName']) ?? name;
    const recipe = { tool: 'helm', folder, release, namespace, valuesFiles, values, parameters } as const;
    return {
      type: 'chart',
      folder,
      deployer: withSettings('helm', 'valuesObject'),
      namespace,
      files: valuesFiles,
      recipe,
    };
  }
  if (inventory.layout.kustomizations.has(folder)) {
    const kustomize = mapAt(source, ['kustomize']);
    const files = listAt(kustomize, ['components']).map((location) => joinPath(folder, String(location)));
    const recipe = { tool: 'kustomize', folder, additions: additionsFrom(kustomize) } as const;
    return { type: 'kustomization', folder, deployer: withSettings('kustomize'), namespace, files, recipe };
  }
  const files = listDirectory(folder, mapAt(source, ['directory']), inventory);
  return files.length > 0 ? { type: 'manifests', folder, deployer, namespace, files } : undefined;
}

/** A file that starts with `/` or with another source's `$name/` is named from the repository's root. */
function locateValues(entry: string, folder: string, source: ValueMap, { layout }: Inventory): string[] {
  const fromRoot = /^(?:\$[\w-]+)?\/(.*)/.exec(entry)?.[1];
  const chart = joinPath('', `./${source.path}`);
  const name = joinPath(folder, fromRoot === undefined ? entry : relativePath(chart, fromRoot));
  return layout.files.has(name) ? [name] : [];
}

function additionsFrom(kustomize: ValueMap): string {
  const { namespace, namePrefix, nameSuffix, commonAnnotations, commonLabels, patches, components } = kustomize;
  const labels = commonLabels && [{ pairs: commonLabels, includeSelectors: kustomize.labelWithoutSelector !== true }];
  const images = listAt(kustomize, ['images']).map((image) => readImage(String(image)));
  const replicas = listAt(kustomize, ['replicas']).map((one) => ({
    ...mapAt(one, []),
    count: Number(valueAt(one, ['count'])),
  }));
  return additionsOf({
    namespace,
    namePrefix,
    nameSuffix,
    commonAnnotations,
    labels,
    patches,
    components,
    images,
    replicas,
  });
}

/** From `[NAME=]IMAGE[:TAG][@DIGEST]`. */
function readImage(text: string): Value {
  const [, old, newName = '', newTag, digest] = /^(?:([^=]*)=)?([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(text) ?? [];
  return { name: old ?? newName, newName, ...(newTag && { newTag }), ...(digest && { digest }) };
}

function listDirectory(folder: string, directory: ValueMap, { layout, manifestFiles }: Inventory): string[] {
  const [include, exclude] = ['include', 'exclude'].map((field) => stringAt(directory, [field]));
  return filesUnder(folder, layout).filter((name) => {
    if (!manifestFiles.has(name) || (directory.recurse !== true && folderOf(name) !== folder)) return false;
    const path = relativePath(folder, name);
    return (!include || matchesGlob(include, path)) && !(exclude && matchesGlob(exclude, path));
  });
}

const GLOB_MARKS: Readonly<Record<string, string>> = { '*': '.*', '?': '.', '{': '(?:', ',': '|', '}': ')' };

/** In Argo CD's patterns a `*` crosses folders. */
function matchesGlob(glob: string, path: string): boolean {
  return matchesWhole(
    glob.replace(/[*?{,}.+^$()|]/g, (mark) => GLOB_MARKS[mark] ?? `\\${mark}`),
    path,
  );
}
