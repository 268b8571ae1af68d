import { type Finding, groupBy } from '@formwork/schemas';
import type { Entry } from '@formwork/schemas/validation';
import { foldersAbove, joinPath } from '../file-paths.ts';
import { checkValues } from '../helm/check-values.ts';
import type { ValuesSite } from '../helm/values-site.ts';
import type { RepositoryFile } from '../layout.ts';
import { chartOf, isNamedAsPatch, type Role } from '../role.ts';
import { isLeftOut } from '../targets/find-targets.ts';
import { LOOSE_MANIFESTS, type Target } from '../targets/target.ts';
import { checkKustomization } from './check-kustomization.ts';
import { type Context, contextOf, excuse, judgeObject } from './judge-object.ts';
import { asUnlisted, isPatchedEverywhere, judgePart } from './judge-part.ts';
import { atMostWarning, judgeLoose, judgeTogether } from './judge-together.ts';
import { checkLeftOut } from './left-out.ts';
import type { Placed } from './placed.ts';
import { isTemplate } from './templates.ts';

/** A document of an open file. */
export interface Written {
  readonly file: RepositoryFile;
  readonly entry: Entry;
  readonly role: Role;
}

interface Scope {
  readonly targets: readonly Target[];
  readonly values: ReadonlyMap<string, ValuesSite>;
  /** The files that are judged by what is built from them. */
  readonly built: ReadonlySet<string>;
}

/** The findings on documents as they are written. */
export async function judgeFiles(
  documents: readonly Written[],
  { targets, values, built }: Scope,
  shared: Context,
): Promise<Placed[]> {
  const { checks, inventory } = shared;
  const { layout } = inventory;
  const placed: Placed[] = [];
  const add = ({ fileName: file, index }: Entry, findings: readonly Finding[] = []): void => {
    for (const finding of findings) placed.push({ file, index, finding });
  };
  const plainTargets = targets.filter(({ type }) => type === 'manifests');
  const plain = new Set(plainTargets.flatMap(({ files }) => files));
  const claimed = new Set(plainTargets.flatMap(({ id, files }) => (id === LOOSE_MANIFESTS ? [] : files)));
  const deployed = new Set(targets.flatMap(({ type, files }) => (type === 'kustomization' ? files : [])));
  const overridden = new Set([...values.values()].flatMap(({ defaults }) => defaults ?? []));
  for (const { deployer, folder } of targets) if (deployer) overridden.add(joinPath(folder, 'values.yaml'));
  for (const { type, folder, files } of targets) {
    // A chart gives values to those that it depends on.
    const others = type === 'chart' ? files.filter((name) => values.has(name) && chartOf(name, layout) !== folder) : [];
    for (const name of others) overridden.add(name);
  }
  const contexts = contextsByFile(targets, shared);
  const whole: Entry[] = [];

  for (const { file, entry, role } of documents) {
    const context = contexts.get(file.name) ?? shared;
    const site = values.get(file.name);
    const isObject = role === 'manifest' || role === 'encrypted' || role === 'function-input';
    const use = layout.uses.get(file.name);
    if (entry.value === undefined || role === 'kubeconfig' || isTemplate(file, layout)) continue;
    if (role === 'kustomization') add(entry, checkKustomization(entry, checks.catalog));
    else if (site) {
      const isWhole =
        site.defaults === undefined && !overridden.has(file.name) && chartOf(file.name, layout) !== undefined;
      if (role !== 'encrypted') add(entry, excuse(await checkValues(entry.value, site, isWhole, layout), entry.value));
    } else if (built.has(file.name)) continue;
    else if (role === 'patch' || (isObject && use === 'patch')) {
      // A patch that lies in a folder, listed by nothing, breaks no deployment.
      const findings = await judgePart(entry, 'patch', context);
      add(entry, use || !file.found ? findings : findings.map(atMostWarning));
    } else if (isObject && !plain.has(file.name) && (use || deployed.has(file.name))) {
      const findings = use === 'data' ? [] : await judgePart(entry, 'base', context);
      add(
        entry,
        findings.filter((one) => one.severity !== 'error' || !isPatchedEverywhere(one, entry, targets, layout)),
      );
    } else if (isObject && !plain.has(file.name) && file.found && isLeftOut(file.name, inventory)) {
      add(entry, await judgePart(entry, 'patch', context));
      if (entry.index === 0 && entry.resource) add(entry, checkLeftOut(entry, inventory, checks.catalog));
    } else if (isObject || (role === 'other' && !file.found && !use)) {
      const judged = await judgeObject(entry, context);
      const isUnlisted =
        file.found &&
        !claimed.has(file.name) &&
        (isNamedAsPatch(file.name) || foldersAbove(file.name).some((above) => layout.kustomizations.has(above)));
      add(entry, isUnlisted ? judged.findings.map((one) => asUnlisted(one, judged.entry.value)) : judged.findings);
      whole.push(judged.entry);
    }
  }

  const byFile = groupBy(whole, ({ fileName }) => [fileName]);
  for (const target of plainTargets.filter(({ id }) => id !== LOOSE_MANIFESTS)) {
    const entries = target.files.flatMap((name) => byFile.get(name) ?? []);
    const together = judgeTogether(entries, contextOf(target, shared).checks);
    for (const [i, findings] of together.entries()) add(entries[i] as Entry, findings);
  }
  const loose = whole.filter(({ fileName }) => !claimed.has(fileName));
  const across = judgeLoose(loose, checks, (name) => layout.files.get(name)?.found === true);
  for (const [i, entry] of loose.entries()) add(entry, [...(across[i] ?? []), ...checks.outranked(entry)]);
  return placed;
}

/** A file goes by the first target that holds it. Loose manifests may be meant for any target's definitions. */
function contextsByFile(targets: readonly Target[], shared: Context): Map<string, Context> {
  const contexts = new Map<string, Context>();
  for (const target of targets.filter(({ id }) => id !== LOOSE_MANIFESTS)) {
    const context = contextOf(target, shared);
    for (const name of target.files) if (!contexts.has(name)) contexts.set(name, context);
  }
  return contexts;
}
