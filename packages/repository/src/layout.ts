import { mapAt, type ParsedFile, stringAt, type ValueMap } from '@formwork/document';
import { baseName, folderOf, joinPath } from './file-paths.ts';
import {
  isInline,
  kustomizationReferencesOf,
  pluginReferencesOf,
  type Reference,
  type Use,
} from './kustomize/references.ts';

export interface RepositoryFile {
  /** Its path from the opened folder, with `/` between the parts. */
  readonly name: string;
  readonly parsed: ParsedFile;
  /** It was come upon in a folder rather than asked for, so it may be another tool's. */
  readonly found?: boolean;
  /** A kustomization that is not among the files lists it as a patch. */
  readonly isPatch?: boolean;
  /** The disk does not have this text. */
  readonly unsaved?: boolean;
}

/** A reference with the path that it leads to. */
export interface Link extends Reference {
  readonly to: string;
}

export interface Kustomization {
  readonly file: RepositoryFile;
  readonly folder: string;
  /** The last good parse. */
  readonly value: ValueMap;
  readonly links: readonly Link[];
}

/** What the files say of each other. */
export interface Layout {
  readonly files: ReadonlyMap<string, RepositoryFile>;
  /** By folder. */
  readonly kustomizations: ReadonlyMap<string, Kustomization>;
  /** The folders that hold a `Chart.yaml`. */
  readonly charts: ReadonlySet<string>;
  /** How the kustomizations use each file or folder that they name. */
  readonly uses: ReadonlyMap<string, Use>;
}

export const KUSTOMIZATION_NAMES: readonly string[] = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
export const KUSTOMIZE_GROUP = 'kustomize.config.k8s.io';

/** Given `previous`, it reads only the kustomizations that changed, and one that no longer parses keeps its links. */
export function readLayout(list: readonly RepositoryFile[], previous?: Layout): Layout {
  const files = new Map(list.map((file) => [file.name, file]));
  const kustomizations = new Map<string, Kustomization>();
  const charts = new Set<string>();
  for (const file of list) {
    if (baseName(file.name) === 'Chart.yaml') charts.add(folderOf(file.name));
    if (!isKustomizationFile(file)) continue;
    const folder = folderOf(file.name);
    kustomizations.set(folder, readKustomization(file, previous?.kustomizations.get(folder)));
  }
  const uses = new Map<string, Use>(list.filter(({ isPatch }) => isPatch).map(({ name }) => [name, 'patch']));
  for (const kustomization of kustomizations.values()) {
    for (const { to, use } of allLinksOf(kustomization, files)) if (uses.get(to) !== 'resource') uses.set(to, use);
  }
  return { files, kustomizations, charts, uses };
}

/** Its own links, and those in the files of its generators and transformers. */
export function allLinksOf({ folder, links }: Kustomization, files: Layout['files']): readonly Link[] {
  const plugins = links.flatMap(({ use, to }) => (use === 'plugin' && files.get(to)?.parsed.documents) || []);
  return [...links, ...plugins.flatMap(({ content }) => linksFrom(folder, pluginReferencesOf(content.value)))];
}

/** Flux's kind of the same name is often saved under that file name too, and any object can be. */
export function isKustomizationFile({ name, parsed }: RepositoryFile): boolean {
  if (!KUSTOMIZATION_NAMES.includes(baseName(name))) return false;
  const value = parsed.documents[0]?.content.value;
  const apiVersion = stringAt(value, ['apiVersion']) ?? KUSTOMIZE_GROUP;
  const isOtherKind = !/^(Kustomization|Component)$/.test(stringAt(value, ['kind']) ?? 'Kustomization');
  return !apiVersion.includes('.fluxcd.io/') && (apiVersion.startsWith(KUSTOMIZE_GROUP) || !isOtherKind);
}

function readKustomization(file: RepositoryFile, before: Kustomization | undefined): Kustomization {
  const content = file.parsed.documents[0]?.content;
  if (before && (before.value === content?.value || content?.problems.length))
    return before.file === file ? before : { ...before, file };
  const folder = folderOf(file.name);
  const value = mapAt(content?.value, []);
  return { file, folder, value, links: linksFrom(folder, kustomizationReferencesOf(value)) };
}

function linksFrom(folder: string, references: readonly Reference[]): Link[] {
  return references
    .filter((reference) => !isInline(reference))
    .map((reference) => ({ ...reference, to: joinPath(folder, reference.location) }));
}
