import type { ValueMap } from '@formwork/document';
import type { GroupKind, Schema } from '@formwork/schemas';
import { crd } from '../../kit/build-crd.ts';
import {
  dateTime,
  enumOf,
  int32,
  int64,
  list,
  object,
  openObject,
  type Properties,
  required,
  resource,
  string,
  stringMap,
} from '../../kit/build-schema.ts';
import { CRON_OPERATION, OPERATION, WATCH_OPERATION } from '../kinds.ts';
import { mode, pipeline } from './pipeline.ts';
import { crossplaneConditions, FIXED, withRules } from './shared.ts';

const operationSpec = object('The work to do.', {
  mode: required(mode),
  pipeline: required(pipeline('Functions to call in order. What the last one wants is applied to the cluster.')),
  retryLimit: int64('How many failures to allow before giving up; 5 if left out.'),
});

const spawningFields = {
  operationTemplate: required(
    object('The Operation to create each time.', {
      spec: required(operationSpec),
      metadata: object('Crossplane declares no fields here, so the cluster keeps no labels or annotations in it.', {}),
    }),
  ),
  concurrencyPolicy: enumOf(
    'While an earlier Operation runs: Allow starts another, Forbid does not, Replace deletes the earlier one.',
    ['Allow', 'Forbid', 'Replace'],
    { default: 'Allow' },
  ),
  successfulHistoryLimit: int32('How many Operations that succeeded to keep.', { default: 3 }),
  failedHistoryLimit: int32('How many Operations that failed to keep.', { default: 1 }),
};

const spawningStatus = {
  lastScheduleTime: dateTime('When it last created an Operation.'),
  lastSuccessfulTime: dateTime('When one of them last succeeded.'),
  runningOperationRefs: list('Those still at work.', object('', { name: required(string("The Operation's name.")) })),
};

function operationCrd(kind: GroupKind, shortName: string, about: string, spec: Schema, status: Properties): ValueMap {
  const schema = resource(`${about} Crossplane must run with --enable-operations.`, {
    spec,
    status: object('What Crossplane last reported.', { conditions: crossplaneConditions, ...status }),
  });
  return crd({
    ...kind,
    plural: `${kind.kind.toLowerCase()}s`,
    scope: 'Cluster',
    shortNames: [shortName],
    categories: ['crossplane'],
    versions: [{ name: 'v1alpha1', schema }],
  });
}

export const operationCrds: readonly ValueMap[] = [
  operationCrd(OPERATION, 'ops', 'Runs a pipeline of functions once, as a Job runs a pod.', operationSpec, {
    failures: int64('How many tries have failed.'),
    pipeline: list(
      'What each step returned.',
      object('', { step: required(string("The step's name.")), output: openObject('Its result.') }),
    ),
    appliedResourceRefs: list(
      'The objects that it created or changed.',
      object('', {
        apiVersion: required(string("The object's group and version.")),
        kind: required(string("The object's kind.")),
        name: required(string("The object's name.")),
        namespace: string("The object's namespace."),
      }),
    ),
  }),

  operationCrd(
    CRON_OPERATION,
    'cronops',
    'Runs a pipeline of functions on a schedule.',
    object('When to run, and what.', {
      schedule: required(string('Minute, hour, day, month and weekday. Start with CRON_TZ=<zone> to set a time zone.')),
      ...spawningFields,
      startingDeadlineSeconds: int64('A run that cannot start within this time is skipped.'),
    }),
    spawningStatus,
  ),

  operationCrd(
    WATCH_OPERATION,
    'watchops',
    'Runs a pipeline of functions whenever a watched object changes.',
    object('What to watch, and what to run.', {
      watch: required(
        object('The objects whose changes start an Operation.', {
          apiVersion: required(withRules(string('Their group and version, such as apps/v1.'), FIXED)),
          kind: required(withRules(string('Their kind, such as Deployment.'), FIXED)),
          namespace: string('Watch only here. All namespaces if left out.'),
          matchLabels: stringMap('Watch only objects that have all these labels.'),
        }),
      ),
      ...spawningFields,
    }),
    { ...spawningStatus, watchingResources: int64('How many objects match the watch.') },
  ),
];
