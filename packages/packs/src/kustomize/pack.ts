import { stringAt } from '@formwork/document';
import { type Hint, type Hints, kindId, type Pack, summarize } from '@formwork/schemas';
import { presetsOf, summaryOf } from '../kit/hints.ts';
import { COMPONENT, KUSTOMIZATION } from './kinds.ts';

/** For a list's items: the fields to show first, which also make its summary. */
const showing = (...common: string[]): Hint => ({
  common,
  summary: (value) => summaryOf(...common.map((field) => stringAt(value, [field]))),
});

const generator: Hint = showing('name', 'literals', 'files');
const behavior: Hint = { presets: presetsOf('create', 'merge', 'replace') };

const paths = (path: Hint['path'], patterns: string): Hints =>
  Object.fromEntries((patterns.match(/\S+/g) ?? []).map((pattern) => [pattern, { path }]));

const hints: Hints = {
  ...paths('resource', 'resources.* bases.*'),
  ...paths('component', 'components.*'),
  ...paths('patch', 'patches.*.path patchesJson6902.*.path patchesStrategicMerge.*'),
  ...paths('keyed-file', 'configMapGenerator.*.files.* secretGenerator.*.files.*'),
  ...paths(
    'file',
    `generators.* transformers.* validators.* configurations.* crds.* openapi.path replacements.*.path
    *.*.envs.* *.*.env helmCharts.*.valuesFile helmCharts.*.additionalValuesFiles.*`,
  ),
  '': { common: ['resources', 'namespace', 'patches', 'images'] },
  resources: { itemName: 'file or folder' },
  components: { itemName: 'component' },
  patches: { itemName: 'patch' },
  'patches.*': showing('path', 'target'),
  'patches.*.patch': { control: 'multiline' },
  'patches.*.target': showing('kind', 'name'),
  'images.*': showing('name', 'newName', 'newTag'),
  'replicas.*': showing('name', 'count'),
  'labels.*': { common: ['pairs'] },
  configMapGenerator: { label: 'ConfigMaps', itemName: 'ConfigMap' },
  'configMapGenerator.*': generator,
  'configMapGenerator.*.behavior': behavior,
  secretGenerator: { label: 'Secrets', itemName: 'Secret' },
  'secretGenerator.*': generator,
  'secretGenerator.*.behavior': behavior,
  'secretGenerator.*.literals': { secret: true },
  bases: { deprecated: 'Use resources.' },
  commonLabels: { deprecated: 'Use labels.' },
  imageTags: { deprecated: 'Use images.' },
  patchesStrategicMerge: { deprecated: 'Use patches.' },
  patchesJson6902: { deprecated: 'Use patches.' },
  helmChartInflationGenerator: { deprecated: 'Use helmCharts.' },
  vars: { deprecated: 'Use replacements.' },
};

const kustomize: Pack = {
  name: 'kustomize',
  title: 'Kustomize',
  crds: [],
  lazyKinds: {
    list: async () => (await import('./definitions.ts')).definitions.map(summarize),
    load: async (key) => (await import('./definitions.ts')).definitions.find((one) => kindId(one) === kindId(key)),
  },
  guides: [KUSTOMIZATION, COMPONENT].map(({ group, kind }) => ({ group, kind, hints })),
};

export default kustomize;
