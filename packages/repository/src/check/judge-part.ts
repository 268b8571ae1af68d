import { sourceAt, toPointer, type Value, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Entry } from '@formwork/schemas/validation';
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
      !isWordToKustomize(finding, written) &&
      // A kustomization's `namespace` replaces the name of a Namespace.
      !(written.resource?.kind === 'Namespace' && toPointer(finding.path) === '/metadata/name') &&
      // kustomize's own variables.
      !suspectTexts(finding, entry.value).some((text) => /\$\([\w.-]+\)/.test(text)),
  );
}

/** kustomize reads YAML 1.2, in which `Off` and `yes` are strings, and quotes them in what it builds. */
function isWordToKustomize({ code, path }: Finding, { file, index, value }: Entry): boolean {
  return (
    code === 'type' &&
    typeof valueAt(value, path) === 'boolean' &&
    !/^(true|false)$/i.test(sourceAt(file, index, path) ?? 'true')
  );
}

/** For a manifest that lies among a kustomization's files, where nothing lists it. */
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
