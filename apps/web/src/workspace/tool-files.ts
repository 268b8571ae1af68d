import { baseName, chartOf, folderOf, isKustomizationFile, KUSTOMIZE_GROUP } from '@formwork/repository';
import type { WorkspaceFile } from './file.ts';
import { getDocument, getFile, useWorkspace } from './store.ts';

/** What a document of kustomize's or Helm's is. */
export type ToolFile = 'kustomization' | 'chart' | 'values' | 'values-schema' | 'template';

const chartsByOutline = new WeakMap<readonly WorkspaceFile[], ReadonlySet<string>>();

/** The folder of the chart that a file is part of. */
export function chartHolding(name: string): string | undefined {
  const { outline } = useWorkspace.getState();
  const charts =
    chartsByOutline.get(outline) ??
    new Set(outline.flatMap((file) => (baseName(file.name) === 'Chart.yaml' ? folderOf(file.name) : [])));
  chartsByOutline.set(outline, charts);
  return chartOf(name, { charts });
}

/** Goes by names, so it is quick enough for each keystroke. Which files hold values is known only after a check. */
export function toolFileOf(documentId: string | undefined): ToolFile | undefined {
  const document = getDocument(documentId);
  const file = getFile(document?.fileId);
  if (!document || !file) return undefined;
  if (document.identity?.group === KUSTOMIZE_GROUP) return 'kustomization';
  if (isKustomizationFile(file) && !document.identity?.group) return 'kustomization';
  const chart = chartHolding(file.name);
  if (chart === undefined) return undefined;
  const inChart = file.name.slice(chart ? chart.length + 1 : 0);
  if (inChart.startsWith('templates/')) return 'template';
  if (inChart === 'Chart.yaml') return 'chart';
  return inChart === 'values.schema.json' ? 'values-schema' : undefined;
}
