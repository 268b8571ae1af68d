import { type Edit, equal, mapAt, type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { walk } from '../../kit/walk.ts';

/** The edits, beside the new `apiVersion`, after which an object means what it meant before. */
export type Migration = (object: ValueMap) => Edit[];

const set = (path: Path, value: Value): Edit => ({ op: 'set', path, value });

function removeAny(object: ValueMap, ...patterns: readonly string[]): Edit[] {
  return patterns.flatMap((pattern) => walk(object, pattern)).map(({ path }) => ({ op: 'remove', path }));
}

/** Moves those of a map's fields that are there to their new places in it. */
function nestFields(map: Value, path: Path, places: Readonly<Record<string, readonly string[]>>): Edit[] {
  return Object.entries(places).flatMap(([key, to]): Edit[] =>
    valueAt(map, [key]) === undefined ? [] : [{ op: 'nest', path: [...path, key], to }],
  );
}

export const unchanged: Migration = () => [];

/** The selector used to default to the template's labels. */
export const workload: Migration = (object) => {
  const labels = mapAt(object, ['spec', 'template', 'metadata', 'labels']);
  const needsSelector = !valueAt(object, ['spec', 'selector']) && Object.keys(labels).length > 0;
  return [
    ...(needsSelector ? [set(['spec', 'selector'], { matchLabels: labels })] : []),
    ...removeAny(object, 'spec.rollbackTo', 'spec.templateGeneration'),
  ];
};

/** For the versions that replaced a pod only once it was deleted, unless told otherwise. */
export const onDeleteWorkload: Migration = (object) => [
  ...workload(object),
  ...(walk(object, 'spec.updateStrategy.*').length > 0 ? [] : [set(['spec', 'updateStrategy'], { type: 'OnDelete' })]),
];

function backend(value: Value, path: Path): Edit[] {
  const port = valueAt(value, ['servicePort']);
  const quotedNumber = typeof port === 'string' && /^\d+$/.test(port);
  return [
    ...(quotedNumber ? [set([...path, 'servicePort'], Number(port))] : []),
    ...nestFields(value, path, {
      serviceName: ['service', 'name'],
      servicePort: ['service', 'port', typeof port === 'string' && !quotedNumber ? 'name' : 'number'],
    }),
  ];
}

export const ingress: Migration = (object) => [
  ...['spec.backend', 'spec.rules.*.http.paths.*.backend']
    .flatMap((pattern) => walk(object, pattern))
    .flatMap(({ value, path }) => backend(value, path)),
  ...walk(object, 'spec.backend').map(({ path }): Edit => ({ op: 'rename', path, key: 'defaultBackend' })),
  ...walk(object, 'spec.rules.*.http.paths.*')
    .filter(({ value }) => !valueAt(value, ['pathType']))
    .map(({ path }) => set([...path, 'pathType'], 'ImplementationSpecific')),
];

/** A time zone used to get through at the start of the schedule. */
export const cronJob: Migration = (object) => {
  const [, zone, schedule] = /^(?:CRON_)?TZ=(\S+) +(.*)$/.exec(stringAt(object, ['spec', 'schedule']) ?? '') ?? [];
  return zone && schedule ? [set(['spec', 'schedule'], schedule), set(['spec', 'timeZone'], zone)] : [];
};

/** An empty selector used to select no pod, as an absent one still does. Now it selects all. */
export const disruptionBudget: Migration = (object) => {
  const isEmpty = (value: Value): boolean => value === null || equal(value, {}) || equal(value, []);
  const selectsNone = Object.values(mapAt(object, ['spec', 'selector'])).every(isEmpty);
  return selectsNone ? removeAny(object, 'spec.selector') : [];
};

/** The workload that it scales has left its old API version too. */
export const autoscaler: Migration = (object) => {
  const path = ['spec', 'scaleTargetRef', 'apiVersion'];
  const isWorkload = /^(Deployment|ReplicaSet|StatefulSet)$/.test(
    stringAt(object, ['spec', 'scaleTargetRef', 'kind']) ?? '',
  );
  const isOld = /^((extensions|apps)\/v1beta\d|v1)?$/.test(stringAt(object, path) ?? '');
  return isWorkload && isOld ? [set(path, 'apps/v1')] : [];
};

/** The old field of each type of target. An object metric had to have a value, even beside the average that won. */
const TARGETS = [
  { field: 'targetAverageUtilization', type: 'Utilization', key: 'averageUtilization' },
  { field: 'targetAverageValue', type: 'AverageValue', key: 'averageValue' },
  { field: 'averageValue', type: 'AverageValue', key: 'averageValue' },
  { field: 'targetValue', type: 'Value', key: 'value' },
];

function metricSource(source: Value, path: Path): Edit[] {
  const [target, ...unused] = TARGETS.filter(({ field }) => valueAt(source, [field]) !== undefined);
  if (!target) return [];
  const namesObject = valueAt(source, ['target']) !== undefined;
  return [
    ...(namesObject ? [{ op: 'rename', path: [...path, 'target'], key: 'describedObject' } as const] : []),
    ...nestFields(source, path, {
      metricName: ['metric', 'name'],
      selector: ['metric', 'selector'],
      metricSelector: ['metric', 'selector'],
    }),
    set([...path, 'target', 'type'], target.type),
    ...nestFields(source, path, { [target.field]: ['target', target.key] }),
    ...unused.map(({ field }): Edit => ({ op: 'remove', path: [...path, field] })),
  ];
}

export const firstBetaAutoscaler: Migration = (object) => [
  ...autoscaler(object),
  ...walk(object, 'spec.metrics.*.*').flatMap(({ value, path }) => metricSource(value, path)),
  ...removeAny(object, 'status.currentMetrics'),
];
