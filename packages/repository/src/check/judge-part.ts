import { mapAt, sourceAt, toPointer, type Value, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Entry } from '@formwork/schemas/validation';
import { relativePath } from '../file-paths.ts';
import type { Layout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import { createKustomizeTracer } from '../trace/kustomize-sources.ts';
import { replaces } from '../trace/trace-field.ts';
import { type Context, judgeObject } from './judge-object.ts';
import { suspectTexts } from './variables.ts';

/** What a field that is added elsewhere could cure. */
const ABOUT_WHAT_IS_MISSING = new Set(['required', 'too-few', 'any-of', 'one-of', 'unusable-crd']);

/** A patch, or a base that a build may complete: its unknown fields and wrong values. */
export async function judgePart(written: Entry, role: 'base' | 'patch', context: Context): Promise<Finding[]> {
  if (role === 'patch' && !written.resource) return [];
  const { entry, findings } = await judgeObject(written, context);
  return findings.filter(
    (finding) =>
      (!written.resource || isAboutWhatIsWritten(finding, entry.value)) &&
      !(role === 'patch' && isPatchSyntax(finding, entry.value)) &&
      !isStringToKustomize(finding, written) &&
      // A kustomization's `namespace` replaces the name of a Namespace.
      !(written.resource?.kind === 'Namespace' && toPointer(finding.path) === '/metadata/name') &&
      // kustomize's own variables.
      !suspectTexts(finding, entry.value).some((text) => /\$\([\w.-]+\)/.test(text)),
  );
}

/** kustomize reads YAML 1.2, in which `Off` and `yes` are strings, and it makes every annotation a string. */
function isStringToKustomize({ code, path }: Finding, { file, index, value }: Entry): boolean {
  const given = valueAt(value, path);
  if (code !== 'type' || typeof given === 'object') return false;
  if (path.length === 3 && path[0] === 'metadata' && path[1] === 'annotations') return true;
  return typeof given === 'boolean' && !/^(true|false)$/i.test(sourceAt(file, index, path) ?? 'true');
}

/** Whether each target that holds a base has a patch for the field, as for a value that stands in for the overlays'. */
export function isPatchedEverywhere(
  { path }: Finding,
  { fileName, value }: Entry,
  targets: readonly Target[],
  layout: Layout,
): boolean {
  const object = mapAt(value, []);
  const isPatchedIn = (target: Target): boolean =>
    createKustomizeTracer(target, layout)(object, { path: relativePath(target.folder, fileName) }).some(
      (source) => source.type === 'patch' && replaces(source.value, object, path),
    );
  const holders = targets.filter(({ type, files }) => type === 'kustomization' && files.includes(fileName));
  return holders.length > 0 && holders.every(isPatchedIn);
}

/** For a manifest that nothing lists, but that lies among a kustomization's files or is named as a patch. */
export function asUnlisted(finding: Finding, object: Value | undefined): Finding {
  const isMissing = ABOUT_WHAT_IS_MISSING.has(finding.code) || valueAt(object, finding.path) === undefined;
  if (finding.severity !== 'error' || !isMissing || /^(apiVersion|kind)$/.test(String(finding.path[0]))) return finding;
  const message = `${finding.message} No kustomization lists this file, so it may be a patch or switched off.`;
  return { ...finding, severity: 'warning', message };
}

export function isAboutWhatIsWritten({ source, code, path }: Finding, object: Value | undefined): boolean {
  const value = valueAt(object, path);
  if (ABOUT_WHAT_IS_MISSING.has(code) || value === undefined) return false;
  return source === 'schema' || code === 'unknown-field' || (source !== 'reference' && typeof value !== 'object');
}

/** In a patch a null removes, a key with `$` directs, and with a selector the name is ignored. Rules need the whole object. */
function isPatchSyntax({ source, path }: Finding, patch: Value | undefined): boolean {
  const directs = (at: number): boolean =>
    String(path[at]).startsWith('$') || valueAt(patch, [...path.slice(0, at + 1), '$patch']) === 'delete';
  const isName = path.length === 2 && path[0] === 'metadata' && path[1] === 'name';
  return source !== 'schema' || isName || valueAt(patch, path) === null || path.some((_, at) => directs(at));
}
