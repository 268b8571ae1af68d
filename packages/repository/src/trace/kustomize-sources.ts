import {
  isList,
  listAt,
  mapAt,
  type Path,
  parseFile,
  stringAt,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { groupBy, identify, type ResourceIdentity } from '@formwork/schemas';
import { folderOf, joinPath } from '../file-paths.ts';
import { isInline } from '../kustomize/references.ts';
import type { Layout } from '../layout.ts';
import { matchesWhole } from '../matches-whole.ts';
import type { Place, Target } from '../targets/target.ts';
import type { Source } from './source.ts';

/** A patch or settings, with the objects that it picks. A patch with no selector picks the one that it names. */
interface Step {
  readonly source: Source;
  readonly selector?: ValueMap;
}

/** What kustomize says of an object when it is asked for origins. Paths start at the target's folder. */
export interface Origin {
  readonly path?: string;
  readonly configuredIn?: string;
}

/** Gives the sources of a built object: the one that made it, then the others in the order that they applied. */
export function createKustomizeTracer(target: Target, layout: Layout): (object: ValueMap, origin: Origin) => Source[] {
  const steps = stepsByFile(target, layout);
  const byKind = new Map<string, Map<string, Source[]>>();

  function documentsOf(file: string, kind: string): Source[] {
    const kinds =
      byKind.get(file) ??
      groupBy(sourcesIn(file, 'document', layout), ({ value }) => [stringAt(value, ['kind']) ?? '']);
    byKind.set(file, kinds);
    return kinds.get(kind) ?? [];
  }

  return (object, origin) => {
    const built = identify(object);
    const file = joinPath(target.folder, origin.path ?? origin.configuredIn ?? '');
    if (!built) return [];
    const made = origin.path ? likeliest(documentsOf(file, built.kind), built) : generatorOf(file, built, layout);
    const written = identify(made?.value) ?? built;
    const applied = (steps.get(file) ?? []).filter((step) => picks(step, object, built, written));
    return made ? [made, ...applied.map(({ source }) => source)] : [];
  };
}

function sourcesIn(file: string, type: Source['type'], { files }: Layout): Source[] {
  const documents = files.get(file)?.parsed.documents ?? [];
  return documents.map(({ content }, index) => ({ type, file, index, path: [], value: content.value ?? null }));
}

/** A build may add to a name, or change it and the namespace outright. */
function likeliest(
  candidates: readonly Source[],
  built: ResourceIdentity,
  namePath: Path = ['metadata', 'name'],
): Source | undefined {
  const fit = ({ value }: Source): number => {
    const name = stringAt(value, namePath) ?? '';
    const sameNamespace = stringAt(value, ['metadata', 'namespace']) === built.namespace;
    if ((identify(value)?.group ?? built.group) !== built.group) return -1;
    return (built.name?.includes(name) ? 2 * name.length : 0) + Number(sameNamespace);
  };
  return candidates.reduce<Source | undefined>((best, one) => (!best || fit(one) > fit(best) ? one : best), undefined);
}

function generatorOf(file: string, built: ResourceIdentity, layout: Layout): Source | undefined {
  const [document] = sourcesIn(file, 'generator', layout);
  const field = built.kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator';
  const entries = document
    ? listAt(document.value, [field]).map((value, i) => ({ ...document, path: [field, i], value }))
    : [];
  return likeliest(entries, built, ['name']) ?? document;
}

/** For each file that makes objects, what then applies to them. A component works on all that its parent holds. */
function stepsByFile({ folder, deployer, files }: Target, layout: Layout): Map<string, Step[]> {
  const steps = new Map<string, Step[]>();
  const apply = (more: readonly Step[], to: Iterable<string>): void => {
    for (const file of to) steps.set(file, [...(steps.get(file) ?? []), ...more]);
  };

  function visit(path: string, held: Set<string>, above: readonly string[]): void {
    const kustomization = layout.kustomizations.get(path);
    if (!kustomization || above.includes(path)) return void held.add(path);
    const { file, value, links } = kustomization;
    const own = value.kind === 'Component' ? held : new Set<string>();
    own.add(file.name);
    const parts = links.filter(({ use }) => use === 'resource' || use === 'plugin');
    for (const { to } of parts) visit(to, own, [...above, path]);
    if (above.length === 0) for (const to of addedComponents) visit(to, own, [path]);
    apply(stepsOf({ file: file.name, index: 0, path: [] }, value, layout), own);
    for (const name of own) held.add(name);
  }

  const addedComponents = listAt(deployer?.settings?.value, ['components']).map((one) => joinPath(folder, String(one)));
  const all = new Set<string>();
  if (layout.kustomizations.has(folder)) visit(folder, all, []);
  else {
    // Flux made the kustomization, of all that no other includes.
    const tops = files.map((name) =>
      layout.kustomizations.get(folderOf(name))?.file.name === name ? folderOf(name) : name,
    );
    for (const path of tops.filter((top) => !layout.uses.has(top) && !addedComponents.includes(top)))
      visit(path, all, [folder]);
    for (const path of addedComponents) visit(path, all, [folder]);
  }
  if (deployer?.settings)
    apply(stepsOf({ ...deployer, path: deployer.settings.path }, deployer.settings.value, layout), all);
  return steps;
}

function stepsOf({ file, index, path }: Place, fields: ValueMap, layout: Layout): Step[] {
  const patchesAt = (field: Path, location: string | undefined): Source[] => {
    if (!location) return [];
    if (!isInline({ use: 'patch', field, location }))
      return sourcesIn(joinPath(folderOf(file), location), 'patch', layout);
    const place = { file, index, path: [...path, ...field] };
    return parseFile(location).documents.map(({ content }, inline) => ({
      ...place,
      type: 'patch',
      value: content.value ?? null,
      inline,
    }));
  };
  const listed = (list: string): Step[] =>
    listAt(fields, [list]).flatMap((entry, i) => {
      const selector = valueAt(entry, ['target']) ? mapAt(entry, ['target']) : undefined;
      const written = [[], ['path'], ['patch']].flatMap((key) => patchesAt([list, i, ...key], stringAt(entry, key)));
      return written.map((source) => ({ source, selector }));
    });
  const transformers = listAt(fields, ['transformers'])
    .flatMap((location) => sourcesIn(joinPath(folderOf(file), String(location)), 'patch', layout))
    .flatMap((plugin) => {
      const selector = valueAt(plugin.value, ['target']) ? mapAt(plugin.value, ['target']) : undefined;
      const locations = [stringAt(plugin.value, ['path']), ...listAt(plugin.value, ['paths']).map(String)];
      return locations.flatMap((location) =>
        (location ? sourcesIn(joinPath(folderOf(file), location), 'patch', layout) : []).map((source) => ({
          source,
          selector,
        })),
      );
    });
  const settings: Step = { source: { type: 'settings', file, index, path, value: fields }, selector: {} };
  return [
    ...listed('patchesStrategicMerge'),
    ...listed('patches'),
    settings,
    ...listed('patchesJson6902'),
    ...transformers,
  ];
}

/** A name may be matched at any stage between the written one and the built one. */
function picks(
  { source, selector }: Step,
  object: ValueMap,
  built: ResourceIdentity,
  written: ResourceIdentity,
): boolean {
  const isStage = (name: string): boolean =>
    name === written.name ||
    name === built.name ||
    (!!built.name?.includes(name) && name.includes(written.name ?? '') && written.name !== built.name);
  if (!selector)
    return (
      !isList(source.value) &&
      stringAt(source.value, ['kind']) === built.kind &&
      isStage(stringAt(source.value, ['metadata', 'name']) ?? '')
    );
  const fits = (field: 'group' | 'version' | 'kind' | 'name' | 'namespace'): boolean => {
    const pattern = stringAt(selector, [field]);
    if (!pattern || (field === 'name' && isStage(pattern))) return true;
    return [built, written].some((identity) => matchesWhole(pattern, identity[field] ?? 'default'));
  };
  return (
    (['kind', 'group', 'version', 'name', 'namespace'] as const).every(fits) &&
    selects(stringAt(selector, ['labelSelector']), valueAt(object, ['metadata', 'labels'])) &&
    selects(stringAt(selector, ['annotationSelector']), valueAt(object, ['metadata', 'annotations']))
  );
}

/** Only the terms that ask for one value are judged. A patch that is let in wrongly must still agree with the built value. */
function selects(selector: string | undefined, labels: Value | undefined): boolean {
  return (selector ?? '').split(',').every((term) => {
    const [, key, not, value] = /^ *([\w./-]+) *(!?)==? *(\S*) *$/.exec(term) ?? [];
    return key === undefined || (stringAt(labels, [key]) === value) !== Boolean(not);
  });
}
