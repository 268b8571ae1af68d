import { listAt, stringAt, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { quote } from '@formwork/schemas/validation';
import { type Placed, placeAt, placeOnLine } from '../check/placed.ts';
import { folderOf, joinPath } from '../file-paths.ts';
import { isInline, kustomizationReferencesOf } from '../kustomize/references.ts';
import type { Kustomization, Layout } from '../layout.ts';
import type { Place, Target } from '../targets/target.ts';
import { templateNamed } from '../trace/helm-sources.ts';
import type { Cause, Obstacle } from './recipe.ts';

type Verdict = Omit<Finding, 'path'>;

const IN_PART = 'so it is checked only for unknown fields and wrong values';

const error = (code: Finding['code'], message: string): Verdict => ({
  severity: 'error',
  source: 'reference',
  code,
  message,
});
const notBuilt = (message: string): Verdict => ({
  severity: 'warning',
  source: 'reference',
  code: 'not-built',
  message,
});

const VERDICTS: Readonly<Record<Exclude<Cause, 'failed'>, (detail: string) => Verdict>> = {
  missing: (path) => error('missing-file', `There is no ${quote(path)}. Correct the path, or remove it.`),
  'no-kustomization': (path) =>
    error('missing-file', `The folder ${quote(path)} has no kustomization.yaml. Add one, or list its files.`),
  ignored: (path) =>
    notBuilt(`This was not built: ${quote(path)} is not there, and git ignores it. Create it to check the whole.`),
  outside: (path) =>
    notBuilt(`This was not built: ${quote(path)} is outside the opened paths. Open a folder that holds both.`),
  remote: (url) =>
    notBuilt(
      `This was not built: it needs ${quote(url.replace(/\/\/[^/]*@/, '//'))} from the network. Keep a copy in the repository to check the whole.`,
    ),
  plugin: (name) => notBuilt(`This needs ${name}, and Formwork builds without plugins, ${IN_PART}.`),
  unreadable: (path) => notBuilt(`This was not built: ${quote(path)} cannot be read.`),
  'too-large': (limit) => notBuilt(`This was not built: it is past the limit of ${limit}.`),
  timeout: (limit) => notBuilt(`This was not built: the build was stopped after ${limit}.`),
  'no-program': (reason) => ({ ...notBuilt(`${reason} This was not built, ${IN_PART}.`), severity: 'info' }),
};

/** Where a target as a whole is spoken of. */
export function homeOf({ type, folder, deployer }: Target, { kustomizations }: Layout): Place {
  const file = type === 'chart' ? joinPath(folder, 'Chart.yaml') : kustomizations.get(folder)?.file.name;
  return file === undefined && deployer ? deployer : { file: file ?? '', index: 0, path: [] };
}

/** Why a target was not built, on the line that is the cause. */
export function explainObstacle({ cause, detail, file, field = [] }: Obstacle, target: Target, layout: Layout): Placed {
  if (cause === 'failed') return (target.type === 'chart' ? explainHelm : explainKustomize)(detail, target, layout);
  const holder = layout.files.get(file ?? '');
  const isWritten = valueAt(holder?.parsed.documents[0]?.content.value, field) !== undefined;
  const place =
    holder && isWritten
      ? { file: holder.name, index: 0, path: field }
      : (file !== undefined && target.deployer) || homeOf(target, layout);
  const verdict = VERDICTS[cause](detail);
  // Whoever names a kustomization alone does not expect what it lists to be checked.
  return placeAt(place, cause === 'outside' && holder && !holder.found ? { ...verdict, severity: 'info' } : verdict);
}

const LONGEST_DETAIL = 400;

/** A program's words, without the patches, objects and literals that it quotes: they may hold Secret values. */
function tidy(detail: string): string {
  const text = detail
    .replace(/ with config: `[^`]*`/g, '')
    .replace(/\[patch: ".*"\]/gs, 'this patch')
    .replace(/(literal sources?|env source files?:?) .*/s, '$1')
    .replace(/(map\[|\{\{?"?(?=\w)|\bvalue: ).*/s, '…')
    .replace(/\s+/g, ' ')
    .trim();
  return text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL)}…` : text;
}

/** The commonest failure, which kustomize states three times over as `Kind.version.group/name.namespace`. */
function unmatchedPatchIn(cause: string): string | undefined {
  const [, kind, version, group, name, namespace] =
    /no matches for Id (\w+)\.(\w+)\.([^/]+)\/(\S+)\.([^.\s;]+)(?:;|$)/.exec(cause) ?? [];
  if (!kind) return undefined;
  const apiVersion = group === '[noGrp]' ? version : `${group}/${version}`;
  const where = namespace === '[noNs]' ? '' : ` in namespace ${namespace}`;
  return `a patch is for ${kind} ${name} (${apiVersion})${where}, which is not among its resources. Give the patch the apiVersion, kind, name and namespace of its object.`;
}

/** kustomize wraps the cause once for each folder that it went through. */
function explainKustomize(detail: string, target: Target, layout: Layout): Placed {
  const last = (pattern: RegExp): RegExpMatchArray | undefined => [...detail.matchAll(pattern)].at(-1);
  const inner = last(/(?:recursed accumulation of|couldn't make target for) path '([^']*)': /g);
  const kustomization = layout.kustomizations.get(inner?.[1] === undefined ? target.folder : joinPath('', inner[1]));
  const rest = detail.slice(inner ? (inner.index ?? 0) + inner[0].length : 0);
  const cause = rest
    .replace(/^(Error: |accumulating \w+: |accumulation err=')+/i, '')
    .replace(/': must build at directory.*/s, '');
  const plugin = /external plugins disabled.*'(.*)'|unable to (?:load|find) .*plugin/.exec(cause);
  const verdict = plugin
    ? VERDICTS.plugin(plugin[1] ? `the plugin ${plugin[1]}` : 'a plugin')
    : error('build-failed', `kustomize cannot build this: ${unmatchedPatchIn(cause) ?? tidy(cause)}`);
  // A list that is all commented out is how an app is switched off, and Flux takes it.
  if (/kustomization\.yaml is empty/.test(cause))
    return placeAt(homeOf(target, layout), { ...verdict, severity: 'warning' });
  if (!kustomization) return placeAt(homeOf(target, layout), verdict);
  const path = plugin
    ? [kustomization.value.generators ? 'generators' : 'transformers']
    : blamedField(cause, kustomization, layout);
  if (!path && target.deployer && !inner && listAt(target.deployer.settings?.value, ['patches']).length > 0) {
    return placeAt({ ...target.deployer, path: [...(target.deployer.settings?.path ?? []), 'patches'] }, verdict);
  }
  return placeAt({ file: kustomization.file.name, index: 0, path: path ?? [] }, verdict);
}

/** The entry that a message names: by its path, by the object that a patch is for, or by an operation's pointer. */
function blamedField(
  cause: string,
  { value, links, folder }: Kustomization,
  { files }: Layout,
): Place['path'] | undefined {
  const named = links.find(({ location }) => cause.includes(`'${location}'`) || cause.includes(`"${location}"`));
  if (named) return named.field;
  const patches = [
    ...kustomizationReferencesOf(value)
      .filter(({ use }) => use === 'patch')
      .map((reference) => ({
        field: reference.field,
        text: isInline(reference)
          ? reference.location
          : (files.get(joinPath(folder, reference.location))?.parsed.text ?? ''),
      })),
    ...['patches', 'patchesJson6902'].flatMap((list) =>
      listAt(value, [list]).map((entry, i) => ({ field: [list, i], text: stringAt(entry, ['patch']) ?? '' })),
    ),
  ];
  const [, kind = '', name] = /Id (\w+)\.[^/]*\/(\S+)\.[^.\s]+(?:;|$)/.exec(cause) ?? [];
  const sign = name ?? /(?:path|key): (\/[^\s:]*)/.exec(cause)?.[1];
  const hasSign = (text: string): boolean => text.includes(kind) && text.split(/[\s"',{}]+/).includes(sign ?? '\n');
  const list = /replacement|fieldPath|selected/i.test(cause)
    ? 'replacements'
    : /patch|operation/i.test(cause)
      ? patches[0]?.field[0]
      : undefined;
  return patches.find(({ text }) => hasSign(text))?.field ?? (list !== undefined && value[list] ? [list] : undefined);
}

/** Only a template that cannot be parsed is wrong whatever the values. Other failures may lack a release's values. */
function explainHelm(detail: string, target: Target, layout: Layout): Placed {
  const home = homeOf(target, layout);
  const missing = /missing in charts\/ directory: (.*)/.exec(detail)?.[1];
  if (missing) {
    const message = `This was not built: it needs ${missing} from the network. Run "helm dependency build" in ${folderOf(home.file) || 'its folder'}.`;
    return placeAt({ ...home, path: ['dependencies'] }, notBuilt(message));
  }
  const cause = tidy(detail.replace(/^(.*\n)*?Error: /, '').replace(/\s*Use --debug.*/s, ''));
  const isWrong = /parse error|Chart\.yaml|chart\.metadata|no template "/.test(cause);
  const verdict = isWrong
    ? error('build-failed', `Helm cannot render this: ${cause}`)
    : notBuilt(`Helm cannot render this with these values: ${cause}`);
  const mentions = [...detail.matchAll(/([\w.-]+\/\S*?templates\/[^\s:"]+)(?::(\d+))?/g)];
  const [placed] = mentions.flatMap(([, name = '', line = '1']) => {
    const file = templateNamed(name, target.folder, layout);
    return (file !== undefined && placeOnLine(file, Number(line), verdict, layout)) || [];
  });
  return placed ?? placeAt(home, verdict);
}
