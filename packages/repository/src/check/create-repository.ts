import { type ParsedFile, toPointer } from '@formwork/document';
import { apiVersionOf, type DocumentReport, type KindKey, kindsIn } from '@formwork/schemas';
import {
  byFileName,
  type Checks,
  type Entry,
  entryOf,
  reportOf,
  type ValidateOptions,
  type Validator,
} from '@formwork/schemas/validation';
import { type Build, createBuildQueue } from '../builds/create-build-queue.ts';
import { explainObstacle } from '../builds/explain-obstacle.ts';
import type { Builder } from '../builds/recipe.ts';
import { releaseValuesSite, type ValuesSite, valuesFileSites } from '../helm/values-site.ts';
import { kustomizationKindOf } from '../kustomize/kinds.ts';
import { type Layout, type RepositoryFile, readLayout } from '../layout.ts';
import { chartOf, type Role, roleOf } from '../role.ts';
import type { Settings } from '../settings.ts';
import { builtDeployers, MOST_ROUNDS, parentsAmong, writtenDeployers } from '../targets/built-deployers.ts';
import { findTargets } from '../targets/find-targets.ts';
import { type Inventory, inventoryOf } from '../targets/inventory.ts';
import type { Target } from '../targets/target.ts';
import { type BuiltObject, builtObjectsOf } from './built-objects.ts';
import { builtEntries, judgeBuild } from './judge-build.ts';
import { judgeFiles, type Written } from './judge-files.ts';
import { type Context, contextOf } from './judge-object.ts';
import type { Placed } from './placed.ts';
import { builtFiles, type Plan, reportOnTarget, standing, type TargetReport } from './plan.ts';
import { isTemplate } from './templates.ts';
import { createLocator, mergeTargets, type TargetFindings } from './write-reports.ts';

export interface RepositoryOptions {
  readonly validator: Validator;
  /** Without one, nothing is built. */
  readonly builder?: Builder;
  readonly settings?: Settings;
  /** The opened folder's own path, with `/` between its parts. */
  readonly base?: string;
}

export interface RepositoryReport {
  /** One for each document, in the order of the files. */
  readonly documents: readonly (DocumentReport & { readonly role: Role; readonly values?: ValuesSite })[];
  readonly targets: readonly TargetReport[];
  /** The kinds that charts render, which no file may name. */
  readonly renderedKinds: readonly KindKey[];
}

export interface Repository {
  /** Takes the files as they are now. Their names differ. */
  update(files: readonly RepositoryFile[]): void;
  /** Builds one target that needs it, the preferred one first. Gives its id, unless none is left. Calls may overlap. */
  buildNext(preferred?: string): Promise<string | undefined>;
  /** Makes the targets need a build that depend on files that are not open, as those may have changed. */
  expireBuilds(): void;
  /** The findings, from what has been built so far. Only what changed is checked again. */
  check(options: ValidateOptions): Promise<RepositoryReport>;
  /** A target's objects as of the last check. Undefined when it has no output. */
  objectsOf(targetId: string): Promise<BuiltObject[] | undefined>;
}

/** The one way from files to findings, for the command, the API and the page. */
export function createRepository({ validator, builder, settings = {}, base = '' }: RepositoryOptions): Repository {
  const queue = createBuildQueue(builder, () => ++rounds <= MOST_ROUNDS && findAndQueue());
  let rounds = 0;
  const judged = new WeakMap<Build, { readonly inputs: readonly unknown[]; readonly placed: readonly Placed[] }>();
  let inventory = inventoryOf(readLayout([]), base);
  let targets: readonly Target[] = [];
  let last: { readonly context: Context; readonly plans: readonly Plan[] } | undefined;

  function findAndQueue(): void {
    const written = writtenDeployers(inventory);
    const outputs = parentsAmong(targets, written).flatMap((target) => {
      const output = queue.buildOf(target)?.output;
      return output ? [[target, output] as const] : [];
    });
    targets = findTargets(inventory, builtDeployers(written, new Map(outputs), inventory), settings.kubernetesVersion);
    queue.update(targets, parentsAmong(targets, written), inventory.layout);
  }

  async function judgeTarget(
    { target, build }: Plan,
    context: Context,
    chartValues: unknown,
  ): Promise<readonly Placed[]> {
    const { layout } = context.inventory;
    if (!build?.output) return build?.obstacles.map((obstacle) => explainObstacle(obstacle, target, layout)) ?? [];
    const texts = [target.deployer?.file ?? '', ...target.files].map((name) => layout.files.get(name)?.parsed);
    const inputs = [context.checks.catalog, chartValues, JSON.stringify([target.name, target.variables]), ...texts];
    const earlier = judged.get(build);
    if (earlier && isSameList(earlier.inputs, inputs)) return earlier.placed;
    const placed = await judgeBuild(target, build.output, contextOf(target, context));
    judged.set(build, { inputs, placed });
    return placed;
  }

  let chartValues: readonly unknown[] = [];

  return {
    update(files) {
      inventory = inventoryOf(readLayout(files, inventory.layout), base);
      rounds = 0;
      findAndQueue();
    },
    buildNext: queue.buildNext,
    expireBuilds: queue.expire,

    async check(options) {
      const [now, all] = [inventory, targets];
      const { layout } = now;
      const plans = all.map((target) => ({ target, build: queue.buildOf(target), isCurrent: queue.isCurrent(target) }));
      const rendered = plans.flatMap(({ target, build }) =>
        target.type === 'chart' && build?.output ? builtEntries(target, build.output) : [],
      );
      const outputs = plans.flatMap(({ build }) => build?.output ?? []);
      const checks = await prepare(validator, now, rendered, outputs, options);
      const context = { checks, inventory: now, variables: settings.variables ?? {} };
      const documents = [...layout.files.values()].flatMap((file) =>
        file.parsed.documents.map(
          (_, index): Written => ({
            file,
            entry: entryOf(file, index),
            role: roleOf(file, index, { layout, catalog: checks.catalog }),
          }),
        ),
      );
      const values = valuesFileSites(all, now);
      const held = [...values].flatMap(([name, { schema = '' }]) =>
        [name, schema].map((one) => layout.files.get(one)?.parsed),
      );
      if (!isSameList(chartValues, held)) chartValues = held;

      const built = builtFiles(plans, layout);
      const written = await judgeFiles(documents, { targets: all, values, built }, context);
      const faulty = new Set([
        ...written.flatMap(({ file, finding }) => (finding.severity === 'error' ? file : [])),
        ...documents
          .filter((one) => showsProblems(one, values, layout) && one.entry.value === undefined)
          .map(({ file }) => file.name),
      ]);
      const byTarget: TargetFindings[] = [];
      for (const one of plans) {
        const placed = standing(await judgeTarget(one, context, chartValues), one, faulty, layout);
        byTarget.push({ target: one.target, placed });
      }

      const locate = createLocator(withoutRepeats(mergeTargets(byTarget), written), settings);
      last = { context, plans };
      return {
        documents: documents.map((document) => {
          const { file, entry, role } = document;
          const site = values.get(file.name) ?? releaseValuesSite(file, entry.index, now);
          return {
            ...reportOf(
              entry,
              locate(entry, {
                showProblems: showsProblems(document, values, layout),
                found: file.found,
                isBuilt: built.has(file.name),
              }),
            ),
            role,
            ...(site && { values: site }),
          };
        }),
        targets: plans.map((plan, i) => reportOnTarget(plan, byTarget[i]?.placed ?? [])),
        renderedKinds: kindsIn(rendered.map(({ value }) => value)),
      };
    },

    async objectsOf(targetId) {
      const plan = last?.plans.find(({ target }) => target.id === targetId);
      if (!last || !plan || (plan.target.recipe && !plan.build?.output)) return undefined;
      return builtObjectsOf(plan.target, plan.build?.output, last.context);
    },
  };
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/** Manifests define kinds, and so does what a chart renders. A patch of a CRD does not. */
function prepare(
  validator: Validator,
  { layout, manifests }: Inventory,
  rendered: readonly Entry[],
  outputs: readonly ParsedFile[],
  options: ValidateOptions,
): Promise<Checks> {
  const written = manifests
    .flatMap(({ file, index }) => entryOf(layout.files.get(file) as RepositoryFile, index))
    .sort(byFileName);
  const documents = [...[...layout.files.values()].map(({ parsed }) => parsed), ...outputs].flatMap(
    (parsed) => parsed.documents,
  );
  const kinds = [...layout.kustomizations.values()].map(({ value }) => kustomizationKindOf(value));
  const further = [
    ...documents.map(({ content }) => content.value ?? null),
    ...kinds.map((key) => ({ apiVersion: apiVersionOf(key), kind: key.kind })),
  ];
  return validator.prepare([...written, ...rendered], further, options);
}

/** Text that does not parse is an error unless it is a template, or another tool's file that nobody asked about. */
function showsProblems({ file, role }: Written, values: ReadonlyMap<string, ValuesSite>, layout: Layout): boolean {
  if (role === 'chart' && chartOf(file.name, layout) !== undefined)
    return values.has(file.name) || /(^|\/)(Chart\.yaml|values\.schema\.json)$/.test(file.name);
  if (isTemplate(file, layout)) return false;
  const use = layout.uses.get(file.name);
  if (use) return use !== 'data';
  return !file.found || role === 'manifest' || role === 'kustomization';
}

/** A file in several targets may be judged both as built and as written. */
function withoutRepeats(built: readonly Placed[], written: readonly Placed[]): Placed[] {
  const placeOf = ({ file, index, finding }: Placed): string =>
    [file, index, finding.code, toPointer(finding.path)].join(' ');
  const taken = new Set(built.map(placeOf));
  const said = new Set<string>();
  const isNew = (placed: Placed): boolean => said.size < said.add(`${placeOf(placed)} ${placed.finding.message}`).size;
  return [...built, ...written.filter((placed) => !taken.has(placeOf(placed)) && isNew(placed))];
}
