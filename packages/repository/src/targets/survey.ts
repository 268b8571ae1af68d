import { isMap, type ValueMap } from '@formwork/document';
import { identify, type Resource, resourceIdAt } from '@formwork/schemas';
import { joinPath } from '../file-paths.ts';
import type { Layout } from '../layout.ts';
import { roleOf } from '../role.ts';
import { filesUnder } from './file-tree.ts';
import { createNearest, type Nearest } from './nearest.ts';

/** An object as it is written in a file. */
export interface Manifest extends Resource {
  readonly file: string;
  readonly index: number;
  readonly object: ValueMap;
}

/** What reading a deployer takes. */
export interface Survey {
  readonly layout: Layout;
  readonly manifests: readonly Manifest[];
  /** The files that hold an object for a cluster. */
  readonly manifestFiles: ReadonlySet<string>;
  readonly configMaps: Nearest<Manifest>;
  /** The open folder that a path from the repository's root names, unless it is that root. */
  locate(path: string): string | undefined;
}

/** `base` is the opened folder's own path, which may lie below the root that deployers start from. */
export function surveyOf(layout: Layout, base: string): Survey {
  const manifests: Manifest[] = [];
  const manifestFiles = new Set<string>();
  for (const file of layout.files.values()) {
    for (const [index, { content }] of file.parsed.documents.entries()) {
      const role = roleOf(file, index, { layout });
      if (role === 'manifest' || (role === 'encrypted' && identify(content.value))) manifestFiles.add(file.name);
      const identity = role === 'manifest' && identify(content.value);
      if (!identity || !isMap(content.value)) continue;
      manifests.push({
        ...identity,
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
    configMaps: createNearest(manifests.filter(({ group, kind }) => group === '' && kind === 'ConfigMap')),
    locate(path) {
      const fromRoot = joinPath('', `./${path}`);
      if (fromRoot === '') return undefined;
      return prefixes
        .flatMap((prefix) => (`${fromRoot}/`.startsWith(prefix) ? [fromRoot.slice(prefix.length)] : []))
        .find((folder) => filesUnder(folder, layout).length > 0);
    },
  };
}
