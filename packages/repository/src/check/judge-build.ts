import { type ParsedFile, type Path, toPointer, valueAt } from '@formwork/document';
import { type Finding, type QuickFix, resourceIdAt } from '@formwork/schemas';
import { type Entry, entryOf } from '@formwork/schemas/validation';
import { homeOf } from '../builds/explain-obstacle.ts';
import { builtValueOf, createTracer } from '../builds/read-output.ts';
import { roleOfValue } from '../role.ts';
import type { Target } from '../targets/target.ts';
import type { Source } from '../trace/source.ts';
import { pathInDocument, traceField } from '../trace/trace-field.ts';
import { type Context, judgeObject } from './judge-object.ts';
import { judgeTogether } from './judge-together.ts';
import { type Placed, placeAt, placeOnSource } from './placed.ts';

/** The documents of a build's output. */
export function builtEntries({ name }: Target, parsed: ParsedFile): Entry[] {
  return parsed.documents.map(({ content }, index) => entryOf({ name, parsed }, index, builtValueOf(content)));
}

/** The findings on what a target builds, each on the source that is to blame. */
export async function judgeBuild(target: Target, output: ParsedFile, context: Context): Promise<Placed[]> {
  const { checks, inventory } = context;
  const sourcesOf = createTracer(target, output, inventory.layout);
  const documentOf = ({ index }: Entry): Entry | undefined => {
    const [own] = sourcesOf(index);
    const file = own?.type === 'document' && inventory.layout.files.get(own.file);
    return file ? entryOf(file, own.index) : undefined;
  };
  const judged = [];
  for (const entry of builtEntries(target, output)) {
    // An object can ask, by an annotation, to be left out of what is applied.
    const isSent = entry.value === undefined || !entry.resource || roleOfValue(entry.value) !== 'other';
    if (isSent) judged.push(await judgeObject(entry, context, target.variables, () => documentOf(entry)));
  }
  const across = judgeTogether(
    judged.map(({ entry }) => entry),
    checks,
  );
  const byId = new Map(judged.map(({ entry }) => [entry.resource?.id, entry]));
  const traceFix = ({ quickFix, ...finding }: Finding, entry: Entry): Finding => {
    const subject = quickFix?.resourceId ? byId.get(quickFix.resourceId) : quickFix?.adds && entry;
    const traced = quickFix && subject ? fixInDocument(quickFix, subject, sourcesOf(subject.index)) : quickFix;
    return { ...finding, ...(traced && { quickFix: traced }) };
  };
  const placed: Placed[] = [];
  for (const [i, { entry, findings }] of judged.entries()) {
    const all = [...findings, ...(across[i] ?? []).map((finding) => traceFix(finding, entry)), ...problemsOf(entry)];
    const sources = all.length > 0 ? sourcesOf(entry.index) : [];
    for (const found of all.filter((one) => !isKustomizesDoing(one, sources))) {
      const finding = target.type === 'chart' ? forChart(found, entry, sources, context) : found;
      const isOwn = await isInOwnDocument(finding, entry, sources, context);
      const onSource = placeOnSource(finding, entry.value ?? null, sources, isOwn, inventory.layout);
      if (onSource || finding.severity === 'error')
        placed.push(onSource ?? placeOnTarget(finding, entry, target, context));
    }
  }
  return placed;
}

/** A fix for another built object, or one that adds an object, holds where no patch or setting would undo it. */
function fixInDocument(fix: QuickFix, { value = null }: Entry, sources: readonly Source[]): QuickFix | undefined {
  const [own] = sources;
  const paths = fix.adds ? [['metadata', 'namespace']] : fix.edits.map(({ path }) => path);
  const isOwn = (path: Path): boolean => {
    const trace = traceField(value, sources, path);
    return trace?.source === own && toPointer(trace?.path ?? []) === toPointer(path);
  };
  return own?.type === 'document' && paths.every(isOwn)
    ? { ...fix, resourceId: resourceIdAt(own.file, own.index) }
    : undefined;
}

/** kustomize and Helm let through some text that kubectl's strict reading does not. */
function problemsOf({ file, index }: Entry): Finding[] {
  const problems = file.documents[index]?.content.problems ?? [];
  return problems.map(({ code, message }) => ({
    severity: 'warning',
    source: 'yaml',
    code,
    path: [],
    message: `What this builds was not checked. ${message}`,
  }));
}

/** kustomize gives its namespace to every kind that it does not know to be cluster-scoped. */
function isKustomizesDoing({ code, path }: Finding, [own]: readonly Source[]): boolean {
  return code === 'ignored-namespace' && own?.type === 'document' && valueAt(own.value, path) === undefined;
}

/** A chart leaves some values empty for each release to give, and may choose an API version by what the cluster serves. */
function forChart(finding: Finding, { value }: Entry, [template]: readonly Source[], { inventory }: Context): Finding {
  const isEmpty = valueAt(value, finding.path) === null || valueAt(value, finding.path) === '';
  const text = inventory.layout.files.get(template?.file ?? '')?.parsed.text ?? '';
  const isChosen = finding.path[0] === 'apiVersion' && /\.Capabilities\.|^apiVersion:.*\{\{/m.test(text);
  return isChosen || (isEmpty && finding.code !== 'unknown-field') ? { ...finding, severity: 'info' } : finding;
}

/** A patch that sets something inside a map is not to blame for what that map had wrong before. */
async function isInOwnDocument(
  finding: Finding,
  { value }: Entry,
  [own, ...later]: readonly Source[],
  context: Context,
): Promise<boolean> {
  const file = own?.type === 'document' && context.inventory.layout.files.get(own.file);
  if (!file || !later.some(({ type }) => type === 'patch') || typeof valueAt(value, finding.path) !== 'object')
    return false;
  const pointer = toPointer(pathInDocument(value ?? null, own.value, finding.path));
  const before = await context.checks.alone(entryOf(file, own.index));
  return before.some(({ message, path }) => message === finding.message && toPointer(path) === pointer);
}

/** An object from a file that is not open, such as a packed chart or an excluded one, is someone else's: it earns a note. */
function placeOnTarget(
  { quickFix: _, ...finding }: Finding,
  { resource }: Entry,
  target: Target,
  { inventory }: Context,
): Placed {
  const message = resource ? `${resource.kind} ${resource.name}: ${finding.message}` : finding.message;
  return placeAt(homeOf(target, inventory.layout), { ...finding, severity: 'info', message });
}
