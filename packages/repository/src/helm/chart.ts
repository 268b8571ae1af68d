import { listAt, stringAt, type Value } from '@formwork/document';
import { joinPath } from '../file-paths.ts';
import type { Layout } from '../layout.ts';

/** What a file of the chart in this folder holds. */
export function chartValueOf(folder: string, { files }: Layout, name = 'Chart.yaml'): Value | undefined {
  return files.get(joinPath(folder, name))?.parsed.documents[0]?.content.value;
}

/** The paths, from a chart's folder, of the charts that it depends on by `file://`. */
export function localDependenciesOf(chart: Value | undefined): string[] {
  return listAt(chart, ['dependencies']).flatMap(
    (dependency) => /^file:\/\/(.*)/.exec(stringAt(dependency, ['repository']) ?? '')?.[1] ?? [],
  );
}
