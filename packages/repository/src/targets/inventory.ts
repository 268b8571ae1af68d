import { isMap, type ValueMap } from '@formwork/document';
import { identify, type Resource, resourceIdAt } from '@formwork/schemas';
import { foldersAbove, joinPath } from '../file-paths.ts';
import type { Kustomization, Layout } from '../layout.ts';
import { roleOf } from '../role.ts';
import { filesUnder } from './file-tree.ts';
import { createNearest, type Nearest } from './nearest.ts';

/** An object as it is written in a file. */
export interface Manifest extends Resource {
  readonly file: string;
  readonly index: number;
  readonly object: ValueMap;
  /** For one of several forms of a deployer: the name of the target that builds it so. */
  readonly via?: string;
}

/** What reading a deployer takes. */
export interface Inventory {
  readonly layout: Layout;
  readonly manifests: readonly Manifest[];
  /** The files that hold an object for a cluster. */
  readonly manifestFiles: ReadonlySet<string>;
  /** The paths that a kustomization lists only in a comment. */
  readonly switchedOff: ReadonlySet<string>;
  readonly configMaps: Nearest<Manifest>;
  /** The open folder that a path in a file names. It starts at the opened folder, one above it, or one that holds the file. */
  locate(path: string, file: string): string | undefined;
}

/** `base` is the opened folder's own path, which may lie below the root that deployers start from. */
export function inventoryOf(layout: Layout, base: string): Inventory {
  const manifests: Manifest[] = [];
  const manifestFiles = new Set<string>();
  for (const file of layout.files.values()) {
    for (const [index, { content }] of file.parsed.documents.entries()) {
      const role = roleOf(file, index, { layout });
      if (role === 'manifest' || (role === 'encrypted' && identify(content.value))) manifestFiles.add(file.name);
      const identity = role === 'manifest' && identify(content.value);
      if (!identity || !isMap(content.value)) continue;
      const { group, version, kind, name, namespace } = identity;
      manifests.push({
        group,
        version,
        kind,
        name,
        namespace,
        id: resourceIdAt(file.name, index),
        file: file.name,
        index,
        object: content.value,
      });
    }
  }
  const steps = base.split('/').filter(Boolean);
  const prefixes = ['', ...steps.map((_, i) => `${steps.slice(i).join('/')}/`).reverse()];
  return {
    layout,
    manifests,
    manifestFiles,
    switchedOff: new Set([...layout.kustomizations.values()].flatMap(commentedOut)),
    configMaps: createNearest(
      manifests.filter(({ group, kind }) => group === '' && kind === 'ConfigMap'),
      ({ file }) => file,
    ),
    locate(path, file) {
      const fromRoot = joinPath('', `./${path}`);
      if (fromRoot === '') return undefined;
      const fromAbove = prefixes.flatMap((prefix) =>
        `${fromRoot}/`.startsWith(prefix) ? [fromRoot.slice(prefix.length)] : [],
      );
      // One name alone, such as `deploy`, is too likely to be another repository's.
      const fromBelow = fromRoot.includes('/')
        ? foldersAbove(file)
            .map((folder) => joinPath(folder, fromRoot))
            .reverse()
        : [];
      return [...fromAbove, ...fromBelow].find((folder) => filesUnder(folder, layout).length > 0);
    },
  };
}

function commentedOut({ file, folder }: Kustomization): string[] {
  const entries = file.parsed.text.matchAll(/^[ \t]*#[# \t]*- +(?:path: +)?["']?([^\s"']+)/gm);
  return [...entries].map(([, location = '']) => joinPath(folder, location));
}
