import {
  decodeText,
  isMap,
  mapAt,
  parseFile,
  stringAt,
  toJson,
  toYaml,
  type Value,
  type ValueMap,
  withValueAt,
} from '@formwork/document';
import {
  type Cause,
  isInline,
  isRemote,
  joinPath,
  KUSTOMIZATION_NAMES,
  type KustomizeRecipe,
  kustomizationReferencesOf,
  type Obstacle,
  pluginReferencesOf,
  type Reference,
  relativePath,
  withAdditions,
} from '@formwork/repository/builds';
import type { Copy } from './create-copy.ts';

type Refuse = (cause: Cause, detail?: string) => void;

/**
 * Copies all that kustomize will read, and says what it must not or cannot read. Kustomizations and plugins' settings
 * are written out as they were understood here, so that kustomize finds no path or URL in them that was not looked at.
 */
export async function copyKustomization(
  { folder: root, additions }: KustomizeRecipe,
  copy: Copy,
  isIgnored: (name: string) => boolean,
): Promise<Obstacle[]> {
  const obstacles: Obstacle[] = [];
  const copied = new Set<string>();
  const isNew = (id: string): boolean => copied.size < copied.add(id).size;

  async function copyFolder(folder: string, refuse: Refuse): Promise<void> {
    if (!isNew(`folder ${folder}`)) return;
    const names = KUSTOMIZATION_NAMES.map((name) => joinPath(folder, name));
    const found = await Promise.all(names.map(copy.look));
    const file = names.find((_, i) => found[i]?.type === 'file');
    const isRoot = folder === root;
    if (found.some(({ type }) => type === 'outside') && !file && !(isRoot && additions)) return refuse('outside');
    // An empty folder is how git leaves a submodule that was not fetched.
    if (!file && !(isRoot && additions))
      return refuse((await copy.list(folder)).length > 0 ? 'no-kustomization' : 'unreadable');
    const [written = {}] = file ? ((await readValues(file)) ?? []) : [];
    if (!isMap(written)) return void obstacles.push({ cause: 'failed', detail: `${file} holds no map of fields.` });
    let value: Value = isRoot
      ? { ...withAdditions(written, additions), buildMetadata: ['originAnnotations'] }
      : written;
    if (written.helmCharts || written.helmChartInflationGenerator) obstacles.push(forHelmCharts(written, file));
    for (const reference of kustomizationReferencesOf(value)) {
      const { field, location } = reference;
      const replacement = await follow(
        reference,
        folder,
        (cause, detail = location) => void obstacles.push({ cause, detail, file: file ?? '', field }),
      );
      if (replacement !== undefined) value = withValueAt(value, field, replacement);
      // kustomize 4 took a bare path here.
      if (field.length === 2 && field[0] === 'patches')
        value = withValueAt(value, field, isInline(reference) ? { patch: location } : { path: location });
    }
    await copy.write(
      file ?? joinPath(folder, 'kustomization.yaml'),
      toJson({ kind: 'Kustomization', ...mapAt(value, []) }),
    );
  }

  async function readValues(name: string, text?: string): Promise<Value[] | undefined> {
    const { documents } = parseFile(text ?? decodeText(await copy.read(name)));
    const [problem] = documents.flatMap(({ content }) => content.problems);
    if (!problem) return documents.map(({ content }) => content.value ?? null);
    obstacles.push({ cause: 'failed', detail: `${name}: ${problem.message}` });
    return undefined;
  }

  /** Gives what is to stand in the reference's place, if anything. */
  async function follow(reference: Reference, folder: string, refuse: Refuse): Promise<string | undefined> {
    const { use, location } = reference;
    if (isRemote(location)) return void refuse('remote');
    const name = joinPath(folder, location);
    // kustomize tries text that is no patch or plugin as a path.
    if (isInline(reference) && !/^(\.\.)?\//.test(name))
      return use === 'plugin' ? inlinePlugins(await readValues(folder, location), folder, refuse) : undefined;
    const { type, real } = await copy.look(name);
    if (type === 'missing')
      return void refuse(
        isIgnored(name) ? 'ignored' : /^[\w-]+(\.[\w-]+)+\/.*(\/\/|\?ref=)/.test(location) ? 'remote' : 'missing',
      );
    if (type === 'outside' || type === 'unreadable') return void refuse(type);
    // A folder could assemble a plugin's settings in any way.
    if (use === 'plugin')
      return type === 'file'
        ? inlinePlugins(await readValues(name), folder, refuse)
        : void refuse('plugin', `the plugins in ${location}`);
    const source = use === 'resource' ? real : name;
    if (type === 'folder') await (use === 'resource' ? copyFolder(source, refuse) : refuse('unreadable'));
    else if (isNew(`file ${source}`)) await copy.write(source, await copy.read(source));
    return source === name ? undefined : relativePath(folder, source) || '.';
  }

  async function inlinePlugins(plugins: readonly Value[] = [], folder: string, refuse: Refuse): Promise<string> {
    for (const plugin of plugins) {
      const kind = stringAt(plugin, ['kind']) ?? '';
      if (stringAt(plugin, ['apiVersion']) !== 'builtin' || kind.startsWith('Helm'))
        refuse('plugin', `the plugin ${kind}`);
      else
        for (const reference of pluginReferencesOf(plugin))
          await follow(reference, folder, (cause) => refuse(cause, reference.location));
    }
    return plugins.map((plugin) => `---\n${toYaml(plugin)}`).join('');
  }

  const { type } = await copy.look(root);
  const refuse: Refuse = (cause) => void obstacles.push({ cause, detail: root });
  if (type === 'folder') await copyFolder(root, refuse);
  else refuse(type === 'file' ? 'no-kustomization' : type);
  return obstacles;
}

function forHelmCharts(kustomization: ValueMap, file: string | undefined): Obstacle {
  const repository = stringAt(kustomization, ['helmCharts', 0, 'repo']);
  const place = { file, field: [kustomization.helmCharts ? 'helmCharts' : 'helmChartInflationGenerator'] };
  return repository
    ? { cause: 'remote', detail: repository, ...place }
    : { cause: 'plugin', detail: 'the Helm plugin', ...place };
}
