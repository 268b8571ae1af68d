import { isList, isMap, type Path, type Value } from '@formwork/document';

/** What kustomize reads a file as. A resource may also be a folder, and a plugin is a generator's or transformer's file. */
export type Use = 'resource' | 'patch' | 'plugin' | 'data';

/** A file, folder or URL that a kustomization names. */
export interface Reference {
  readonly use: Use;
  /** The field that names it. */
  readonly field: Path;
  /** As written: from the kustomization's folder. */
  readonly location: string;
}

type Fields = Readonly<Record<Use, string>>;

const KUSTOMIZATION: Fields = {
  resource: 'resources.* bases.* components.*',
  patch: 'patchesStrategicMerge.* patches.* patches.*.path patchesJson6902.*.path',
  plugin: 'generators.* transformers.* validators.*',
  data: `crds.* configurations.* openapi.path replacements.*.path
    configMapGenerator.*.files.* configMapGenerator.*.envs.* configMapGenerator.*.env
    secretGenerator.*.files.* secretGenerator.*.envs.* secretGenerator.*.env
    helmCharts.*.valuesFile helmCharts.*.additionalValuesFiles.*`,
};

const PLUGIN: Fields = {
  resource: '',
  patch: 'path paths.*',
  plugin: '',
  data: 'files.* envs.* env replacements.*.path targetFilePath',
};

export function kustomizationReferencesOf(kustomization: Value | undefined): Reference[] {
  return referencesIn(kustomization, KUSTOMIZATION);
}

/** What the settings of one of kustomize's own generators or transformers name. */
export function pluginReferencesOf(plugin: Value | undefined): Reference[] {
  return referencesIn(plugin, PLUGIN);
}

/** Some fields take YAML text in place of a path. */
export function isInline({ use, location }: Reference): boolean {
  return (use === 'patch' || use === 'plugin') && /\n|:\s|^\s*\{/.test(location);
}

function referencesIn(value: Value | undefined, fields: Fields): Reference[] {
  return (Object.keys(fields) as Use[]).flatMap((use) =>
    (fields[use].match(/\S+/g) ?? [])
      .flatMap((pattern) => stringsMatching(value, pattern.split('.'), []))
      // A generator's file may be written as KEY=PATH.
      .map(([field, text]) => ({ use, field, location: use === 'data' ? text.replace(/^[^=/]*=/, '') : text })),
  );
}

/** kustomize matches field names in any case, as Go does. */
const fold = (key: string): string => key.toUpperCase().toLowerCase();

function stringsMatching(value: Value | undefined, [step, ...rest]: readonly string[], path: Path): [Path, string][] {
  if (step === undefined) return typeof value === 'string' && value !== '' ? [[path, value]] : [];
  if (step === '*') return isList(value) ? value.flatMap((item, i) => stringsMatching(item, rest, [...path, i])) : [];
  if (!isMap(value)) return [];
  return Object.keys(value).flatMap((key) =>
    fold(key) === fold(step) ? stringsMatching(value[key], rest, [...path, key]) : [],
  );
}

/** A URL, or one of git's forms that kustomize would clone. */
export function isRemote(location: string): boolean {
  return /^([a-z][\w+.-]*:\/\/|git::|gh:|github\.com[/:]|[\w.-]+@[\w.-]+[:/])/i.test(location);
}
