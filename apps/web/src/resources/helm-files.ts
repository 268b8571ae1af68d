import type { GroupKind } from '@formwork/schemas';
import type { ToolFile } from '../workspace/tool-files.ts';

export type HelmFile = Exclude<ToolFile, 'kustomization'>;

/** Helm's files have no kind, so this one stands for them where an icon is picked. */
export const HELM_KIND: GroupKind = { group: 'helm.sh', kind: 'Chart' };

export const HELM_FILES: Readonly<Record<HelmFile, string>> = {
  chart: 'Chart',
  values: 'Values',
  'values-schema': 'Schema of values',
  template: 'Template',
};
