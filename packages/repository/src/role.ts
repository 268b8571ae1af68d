import { isList, isMap, listAt, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { type Catalog, identify } from '@formwork/schemas';
import { foldersAbove } from './file-paths.ts';
import { isKustomizationFile, KUSTOMIZE_GROUP, type Layout, type RepositoryFile } from './layout.ts';
import { isEncrypted } from './sops.ts';

/** What a document is. Only a manifest is ever sent to a cluster. */
export type Role =
  'manifest' | 'patch' | 'kustomization' | 'chart' | 'encrypted' | 'function-input' | 'kubeconfig' | 'other';

export interface Surroundings {
  /** Without it, a patch or a chart's file is known only where its own text gives it away. */
  readonly layout?: Layout;
  /** Without it, a function input is not known. */
  readonly catalog?: Catalog;
  /** What the document held before its text broke. */
  readonly lastValue?: Value;
}

/** What only lacks a part of an object, or does not parse but reads like one, is a manifest, so that its fault shows. */
export function roleOf(file: RepositoryFile, index: number, { layout, catalog, lastValue }: Surroundings = {}): Role {
  const document = file.parsed.documents[index];
  const value = document?.content.value ?? lastValue;
  const broken = value === undefined;
  const problem = document?.content.problems[0]?.code;
  const textOf = (): string => (problem === 'too-large' ? '' : file.parsed.text.slice(document?.start, document?.end));
  const own = broken ? roleOfText(textOf()) : roleOfValue(value, catalog);
  if (own === 'kubeconfig' || own === 'encrypted') return own;
  if (isKustomizationFile(file)) return 'kustomization';
  const use = layout?.uses.get(file.name);
  if (use === 'patch' || (!use && own === 'manifest' && layout && isSparePatch(file.name, layout))) return 'patch';
  if (use === 'resource') return broken ? 'manifest' : own;
  if (use) return 'other';
  if (layout && chartOf(file.name, layout) !== undefined) return 'chart';
  // A file past a limit is not read, and may be anything.
  if (problem?.startsWith('too-') || problem === 'alias-expansion') return 'manifest';
  // A file that the user named is refused for its YAML error, whatever it was meant to be.
  if (!broken || (own === 'other' && file.found !== false)) return own;
  return problem === 'helm-template' ? 'chart' : 'manifest';
}

/** A file that nothing lists, named as a patch, in a kustomization's folder or below it. */
function isSparePatch(name: string, { kustomizations }: Layout): boolean {
  const folder = name.includes('patch') ? foldersAbove(name).find((above) => kustomizations.has(above)) : undefined;
  return folder !== undefined && isNamedAsPatch(name.slice(folder.length));
}

export function isNamedAsPatch(path: string): boolean {
  return /(?<![a-z])patch(es)?(?![a-z])/.test(path);
}

const CHART_FILE = /^(Chart\.yaml|[^/]*values[^/]*|(templates|ci|files|tests)\/.*)$/;

/** The folder of the chart that a file is part of. A chart's `crds` are ordinary manifests. */
export function chartOf(name: string, { charts }: Pick<Layout, 'charts'>): string | undefined {
  if (charts.size === 0) return undefined;
  return foldersAbove(name).find(
    (folder) => charts.has(folder) && CHART_FILE.test(name.slice(folder ? folder.length + 1 : 0)),
  );
}

/** The groups of tools whose own files borrow the shape of an object. */
const TOOL_GROUP =
  /^(skaffold|(kind\.x-k8s|(kubeadm|audit|(kubelet|kubeproxy|kubescheduler|apiserver)\.config)\.k8s|k3d|eksctl|meta\.pkg\.crossplane|(\w+\.)?backstage|(cli|chainsaw)\.kyverno)\.io|(kpt|kuttl|ctlptl|tanka)\.dev|viaduct\.ai)$/;

export function roleOfValue(value: Value, catalog?: Catalog): Role {
  if (isList(value) && value.length > 0) {
    if (value.every((item) => stringAt(item, ['op']) && stringAt(item, ['path']))) return 'patch';
    return value.every((item) => identify(item) && valueAt(item, ['metadata'])) ? 'manifest' : 'other';
  }
  if (typeof value === 'string') return /\bapiVersion"?:/.test(value) && /\bkind"?:/.test(value) ? 'manifest' : 'other';
  if (!isMap(value)) return 'other';
  if (isKubeconfig(value)) return 'kubeconfig';
  if (isEncrypted(value)) return 'encrypted';
  const { apiVersion, kind, metadata, spec } = value;
  const identity = identify(value);
  if (identity?.group === KUSTOMIZE_GROUP || (kind === 'Kustomization' && !apiVersion && !spec)) return 'kustomization';
  if (!identity) return lacksOnlyItsType(value) ? 'manifest' : 'other';
  const definition = catalog?.get(identity);
  if (definition?.functionInput) return 'function-input';
  const isLocal = stringAt(metadata, ['annotations', 'config.kubernetes.io/local-config']) === 'true';
  // The core group never had a second version, but Datadog's catalog has.
  const isLater = identity.group === '' && /^v[2-9]/.test(identity.version) && /^[a-z]/.test(identity.kind);
  if (isLocal || isLater || apiVersion === 'builtin' || TOOL_GROUP.test(identity.group)) return 'other';
  if (value.$patch !== undefined) return 'patch';
  const named = Object.keys(value).some((key) => /^(meta|spec$|data$|stringData$)/i.test(key));
  return named || definition ? 'manifest' : 'other';
}

/** The short ones are `spec`, `data`, `type`, `rules` and a misspelt `kind`. */
const OBJECT_FIELD =
  /^(apiVersion|.{3,5}|metadata|status|stringData|binaryData|immutable|subjects|roleRef|secrets|imagePullSecrets)$/i;
const METADATA_FIELD =
  /^(name|generateName|namespace|labels|annotations|finalizers|uid|\w+(Timestamp|Version|References)|generation)$/;

/**
 * For a map that lacks `apiVersion` or `kind`. Other tools' files and a chart's values borrow some of an object's fields,
 * but they differ in more: no name, a `version`, or further fields in `metadata` or beside it.
 */
function lacksOnlyItsType(value: ValueMap): boolean {
  const { apiVersion, kind, metadata, spec, version } = value;
  const keys = Object.keys(value);
  const has = (name: string): boolean => keys.some((key) => key.toLowerCase() === name);
  if (typeof apiVersion === 'number' || version !== undefined) return false;
  if (isMap(metadata) && !Object.keys(metadata).every((key) => METADATA_FIELD.test(key))) return false;
  if (typeof kind === 'string' && isMap(spec)) return true;
  if (!isMap(metadata)) return false;
  if (has('kind')) return has('apiversion') || metadata.name !== undefined;
  return has('apiversion') && keys.every((key) => OBJECT_FIELD.test(key));
}

/** kubectl asks for no `apiVersion` or `kind` in one. */
function isKubeconfig(value: ValueMap): boolean {
  if (value.kind === 'Config' && (value.apiVersion ?? 'v1') === 'v1') return true;
  const lists = (entry: string): boolean => listAt(value, [`${entry}s`]).some((item) => isMap(valueAt(item, [entry])));
  return value.metadata === undefined && (lists('user') || (lists('cluster') && lists('context')));
}

/** For text that does not parse. UTF-16 with no byte order mark has a NUL beside each letter. */
function roleOfText(raw: string): Role {
  const text = raw.replaceAll('\0', '');
  const has = (key: string): boolean =>
    new RegExp(`(^\uFEFF?[ \\t]{0,4}|[{,] ?)["']?(${key})["']? *:`, 'im').test(text);
  if (/^kind: *["']?Config\b/m.test(text) || (/^users:/m.test(text) && /^[ -]+user:/m.test(text))) return 'kubeconfig';
  return ['apiVersion', 'kind', 'metadata|spec'].filter(has).length > 1 ? 'manifest' : 'other';
}

/** Why a document of each other role goes to no cluster. */
export const WHY_NOT_APPLIED: Readonly<Record<Exclude<Role, 'manifest'>, string>> = {
  patch: 'It is a patch, which is only a part of an object.',
  kustomization: 'It configures a tool, not a cluster.',
  chart: 'It is part of a Helm chart, and only what the chart renders goes to a cluster.',
  encrypted: 'It is encrypted with SOPS.',
  'function-input': 'It is a function input, which goes inside another resource.',
  kubeconfig: 'It is a kubeconfig.',
  other: 'It is not a Kubernetes object.',
};

/** Why a document or a built object goes to no cluster and into no exported code. Undefined when it may. */
export function whyNotApplied(role: Role, unresolved: readonly string[] = []): string | undefined {
  if (role !== 'manifest') return WHY_NOT_APPLIED[role];
  return unresolved.length > 0
    ? `It needs a value for ${unresolved.map((name) => `\${${name}}`).join(', ')}.`
    : undefined;
}
