import { parseFile, type Value } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { apiVersionOf, identify, type KindDefinition, type KindKey, kindId } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import type { ValidateFlags } from './command.ts';
import { toJsonReport } from './json-report.ts';
import { loadCrdDefinitions } from './load-crds.ts';
import { readManifestPaths } from './read-paths.ts';
import { toSarifReport } from './sarif-report.ts';
import { toTextReport } from './text-report.ts';

/** Prints the report and gives the exit code. Throws when it cannot run. */
export async function validate(paths: readonly string[], flags: ValidateFlags): Promise<0 | 1> {
  const texts = await readManifestPaths(paths);
  if (texts.length === 0) throw new Error(`There is no YAML or JSON file in ${paths.join(', ')}.`);
  const files = texts.map(({ name, text }) => ({ name, parsed: parseFile(text) }));
  const kinds = kindsIn(files.flatMap(({ parsed }) => parsed.documents.map(({ content }) => content.value)));
  const definitions = [...(await loadCrdDefinitions(flags.crds ?? [], kinds)), ...(await fromCluster(flags, kinds))];
  const reports = await createValidator({ packs, rules }).validate(files, { definitions });

  if (flags.output === 'text') {
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    print(toTextReport(reports, new Map(files.map(({ name, parsed }) => [name, parsed])), colour));
  } else {
    print(`${JSON.stringify(flags.output === 'json' ? toJsonReport(reports) : toSarifReport(reports), null, 2)}\n`);
  }
  const failing = flags.strict ? ['error', 'warning'] : ['error'];
  return reports.some(({ findings }) => findings.some(({ severity }) => failing.includes(severity))) ? 1 : 0;
}

/** The kind of every object, at any depth, since an embedded one needs its schema too. */
function kindsIn(documents: readonly (Value | undefined)[]): KindKey[] {
  const kinds = new Map<string, KindKey>();
  const visit = (value: Value | undefined): void => {
    if (typeof value !== 'object' || value === null) return;
    const identity = 'kind' in value && identify(value);
    if (identity) kinds.set(kindId(identity), identity);
    for (const child of Object.values(value)) visit(child);
  };
  visit(documents as Value);
  return [...kinds.values()];
}

async function fromCluster(
  { kubeconfig, context }: ValidateFlags,
  kinds: readonly KindKey[],
): Promise<KindDefinition[]> {
  if (kubeconfig === undefined && context === undefined) return [];
  const { clusterDefinitions } = await import('../cluster/kubeconfig-definitions.ts');
  // Any text can stand in `apiVersion`, and only a well-formed one may become part of a request.
  const apiVersions = kinds.map(apiVersionOf).filter((text) => /^([a-z\d][a-z\d.-]*\/)?[a-z][a-z\d-]*$/.test(text));
  return clusterDefinitions({ kubeconfig, context }, apiVersions);
}

/** The process is left to end by itself, so that a slow pipe gets everything. A reader that leaves early is no fault. */
function print(text: string): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`formwork: Cannot write the report (${error.code}).`);
    process.exitCode = 2;
  });
  process.stdout.write(text);
}
