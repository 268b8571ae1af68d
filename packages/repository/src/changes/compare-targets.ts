import {
  equal,
  isMap,
  mapAt,
  type ParsedFile,
  parseFile,
  stringAt,
  type Value,
  type ValueMap,
} from '@formwork/document';
import { groupBy, identify } from '@formwork/schemas';
import { builtValueOf } from '../builds/read-output.ts';
import type { Builder, BuildResult, Obstacle, UnsavedFile } from '../builds/recipe.ts';
import { takesVariables, withVariables } from '../check/variables.ts';
import { folderOf, foldersAbove } from '../file-paths.ts';
import { allLinksOf, type Layout, type RepositoryFile, readLayout } from '../layout.ts';
import { roleOf } from '../role.ts';
import { builtDeployers, MOST_ROUNDS, parentsAmong, writtenDeployers } from '../targets/built-deployers.ts';
import { findTargets } from '../targets/find-targets.ts';
import { inventoryOf } from '../targets/inventory.ts';
import type { Target } from '../targets/target.ts';

/** The repository at one time. */
export interface Revision {
  readonly files: readonly RepositoryFile[];
  /** What a build must read in place of the disk. It may name files that are not open, such as a chart's helpers. */
  readonly overlay: readonly UnsavedFile[];
}

export interface ObjectChange {
  readonly title: string;
  /** Absent for an object that is new. */
  readonly before?: ValueMap;
  /** Absent for one that is gone. */
  readonly after?: ValueMap;
}

/** An obstacle leaves nothing to compare. */
export interface OutputChange {
  readonly objects: readonly ObjectChange[];
  readonly obstacle?: Obstacle & { readonly side: 'before' | 'after' };
}

export interface ReachedTarget {
  readonly id: string;
  readonly name: string;
  readonly status: 'added' | 'removed' | 'kept';
  /** Builds it at both revisions. */
  compare(): Promise<OutputChange>;
}

interface Side {
  readonly layout: Layout;
  readonly targets: ReadonlyMap<string, Target>;
  readonly overlay: readonly UnsavedFile[];
}

interface Options {
  readonly builder: Builder;
  readonly base?: string;
  readonly kubernetesVersion?: string;
}

/** Finds a revision's targets as the checker does, building those that hold deployers. */
async function readSide({ files, overlay }: Revision, options: Options, previous?: Layout): Promise<Side> {
  const layout = readLayout(files, previous);
  const inventory = inventoryOf(layout, options.base ?? '');
  const written = writtenDeployers(inventory);
  let targets: Target[] = [];
  for (let round = 0; round <= MOST_ROUNDS; round++) {
    const outputs = new Map<Target, ParsedFile>();
    for (const parent of parentsAmong(targets, written)) {
      const { output } = await build(parent, { layout, overlay }, options.builder);
      if (output !== undefined) outputs.set(parent, parseFile(output));
    }
    const found = findTargets(inventory, builtDeployers(written, outputs, inventory), options.kubernetesVersion);
    const isSettled = JSON.stringify(found) === JSON.stringify(targets);
    targets = found;
    if (isSettled) break;
  }
  return { layout, overlay, targets: new Map(targets.map((target) => [target.id, target])) };
}

/** A build that the changes do not reach is the same on both sides. */
function rememberBuilds(builder: Builder): Builder {
  const results = new Map<string, Promise<BuildResult>>();
  return (recipe, overlay) => {
    const key = JSON.stringify([recipe, overlay]);
    const result = results.get(key) ?? builder(recipe, overlay);
    results.set(key, result);
    return result;
  };
}

/** The targets whose output may differ between two revisions. A file that is the same in both shares its `parsed`. */
export async function findReachedTargets(
  earlier: Revision,
  later: Revision,
  options: Options,
): Promise<ReachedTarget[]> {
  const builder = rememberBuilds(options.builder);
  const before = await readSide(earlier, { ...options, builder });
  const after = await readSide(later, { ...options, builder }, before.layout);
  const unopened = before.overlay.map(({ name }) => name).filter((name) => !before.layout.files.has(name));

  const isReached = (old: Target, now: Target): boolean =>
    JSON.stringify([old.recipe, old.variables, old.files]) !== JSON.stringify([now.recipe, now.variables, now.files]) ||
    now.files.some((name) => before.layout.files.get(name)?.parsed !== after.layout.files.get(name)?.parsed) ||
    (unopened.length > 0 && unopened.some(createReadTest(now, after.layout)));

  return [...new Map([...before.targets, ...after.targets]).values()].flatMap(({ id, name }) => {
    const [old, now] = [before.targets.get(id), after.targets.get(id)];
    if (old && now && !isReached(old, now)) return [];
    const compare = async (): Promise<OutputChange> => {
      const [was, is] = await Promise.all([outputOf(old, before, builder), outputOf(now, after, builder)]);
      if (!Array.isArray(is)) return { objects: [], obstacle: { ...is, side: 'after' } };
      if (!Array.isArray(was)) return { objects: [], obstacle: { ...was, side: 'before' } };
      return { objects: compareObjects(was, is) };
    };
    return { id, name, status: old ? (now ? 'kept' : 'removed') : 'added', compare };
  });
}

/** Whether a target's build may read a file, open or not. */
function createReadTest({ type, folder, files }: Target, layout: Layout): (name: string) => boolean {
  const folders = new Set(files.map(folderOf));
  const links = [...folders].flatMap((each) => {
    const kustomization = layout.kustomizations.get(each);
    return kustomization ? allLinksOf(kustomization, layout.files).map(({ to }) => to) : [];
  });
  const named = new Set([...files, ...links]);
  const charts = new Set(type === 'chart' ? [folder, ...[...folders].filter((each) => layout.charts.has(each))] : []);
  return (name) => named.has(name) || foldersAbove(name).some((above) => charts.has(above));
}

async function build(
  target: Target,
  { layout, overlay }: Omit<Side, 'targets'>,
  builder: Builder,
): Promise<BuildResult> {
  const reads = createReadTest(target, layout);
  return target.recipe
    ? builder(
        target.recipe,
        overlay.filter(({ name }) => reads(name)),
      )
    : { obstacles: [] };
}

async function outputOf(target: Target | undefined, side: Side, builder: Builder): Promise<ValueMap[] | Obstacle> {
  if (!target) return [];
  const { layout } = side;
  const { recipe, variables } = target;
  const valuesOf = ({ documents }: ParsedFile): (Value | undefined)[] =>
    documents.map(({ content }) => builtValueOf(content));
  let values: (Value | undefined)[];
  if (recipe) {
    const { output, obstacles } = await build(target, side, builder);
    if (obstacles[0]) return obstacles[0];
    values = valuesOf(parseFile(output ?? ''));
  } else {
    const files = target.files.flatMap((name) => layout.files.get(name) ?? []);
    const isSent = (file: RepositoryFile, index: number): boolean =>
      ['manifest', 'encrypted'].includes(roleOf(file, index, { layout }));
    values = files.flatMap((file) => valuesOf(file.parsed).filter((_, index) => isSent(file, index)));
    const broken = files.find(({ parsed }) => parsed.documents.some(({ content }) => content.problems.length > 0));
    if (broken) return { cause: 'failed', detail: `${broken.name} cannot be read as YAML.` };
  }
  return values.flatMap((value): ValueMap[] => {
    if (!isMap(value) || isChartTest(value)) return [];
    return [variables && takesVariables(value) ? mapAt(withVariables(value, variables, [], true), []) : value];
  });
}

/** Only `helm test` creates these, and their names are often random, so that each build would differ. */
function isChartTest(object: ValueMap): boolean {
  return /^test(-success|-failure)?$/.test(stringAt(object, ['metadata', 'annotations', 'helm.sh/hook']) ?? '');
}

/** The ending that kustomize gives a generated object, which changes with its contents. */
const CONTENT_HASH = /-[245-9bcdfghkmt]{10}$/;

/** The kinds of `extensions` moved to these, and an object that follows them is still the same one. */
const ONCE_ONE_GROUP = ['apps', 'networking.k8s.io', 'policy'];

function compareObjects(before: readonly ValueMap[], after: readonly ValueMap[]): ObjectChange[] {
  const keysOf = (object: ValueMap): string[] => {
    const { group, kind, namespace, name = '' } = identify(object) ?? {};
    return [
      [
        ONCE_ONE_GROUP.includes(group ?? '') ? 'extensions' : group,
        kind,
        namespace,
        name.replace(CONTENT_HASH, ''),
      ].join(' '),
    ];
  };
  const [old, now] = [groupBy(before, keysOf), groupBy(after, keysOf)];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((key) => {
    const [were, are] = [old.get(key) ?? [], now.get(key) ?? []];
    return Array.from({ length: Math.max(were.length, are.length) }, (_, i) => ({ before: were[i], after: are[i] }))
      .filter((pair) => !equal(pair.before, pair.after))
      .map((pair) => ({ ...pair, title: titleOf(pair.after ?? pair.before) }));
  });
}

function titleOf(object: ValueMap | undefined): string {
  const { kind = 'Object', namespace, name } = identify(object) ?? {};
  return `${kind} ${[namespace, name].filter(Boolean).join('/')}`;
}
