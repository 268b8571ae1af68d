import { type ValueMap, valueAt } from '@formwork/document';
import { type FormGuide, type Hints, mergeHints } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { scheduleHint } from '../../kit/schedule-hint.ts';
import { claimSpecHints, describeClaim, NEW_CLAIM_SPEC } from './claims.ts';
import { appLabels, shortName, templateMetadata, textAt, worded } from './parts.ts';
import { podSpecHints, podTemplateHints, SERVER, TASK } from './pods.ts';

const HTTP_PORT = { ports: [{ name: 'http', containerPort: 8080 }] };

/** The image is left empty, since any that we chose could be applied by mistake. */
function newContainers(name: string, more: ValueMap = {}): ValueMap {
  const resources = { requests: { cpu: '100m', memory: '128Mi' } };
  return { containers: [{ name: shortName(name), image: '', ...more, resources }] };
}

function newController(name: string, before: ValueMap, container?: ValueMap, after?: ValueMap): ValueMap {
  const labels = appLabels(name);
  const template = { metadata: { labels }, spec: newContainers(name, container) };
  return { metadata: { labels }, spec: { ...before, selector: { matchLabels: labels }, template, ...after } };
}

function newJobSpec(name: string): ValueMap {
  return { template: { spec: { restartPolicy: 'Never', ...newContainers(name) } } };
}

function controllerHints(own: Hints): Hints {
  const shared: Hints = {
    selector: { help: "Must match the pods' labels, and cannot change once applied." },
    minReadySeconds: { label: 'Ready for (seconds)', default: 0 },
    revisionHistoryLimit: { label: 'Revisions to keep', default: 10 },
  };
  return under('spec', mergeHints(shared, under('template', podTemplateHints(SERVER)), own));
}

const replicas: Hints = { replicas: { default: 1, help: 'How many pods to run, unless an autoscaler decides.' } };

function strategyHints(other: { label: string; value: string; help: string }, rolling: Hints): Hints {
  const help = 'Replaces the pods a few at a time.';
  const options = [
    { label: 'Rolling update', value: 'RollingUpdate', fields: ['rollingUpdate'], help },
    { ...other, fields: [] },
  ];
  return {
    '': {
      label: 'Update strategy',
      help: 'How a change reaches the running pods.',
      choices: [{ label: 'Type', mode: 'exactly-one', discriminator: 'type', options }],
    },
    type: { default: 'RollingUpdate' },
    ...under('rollingUpdate', rolling),
  };
}

const RECREATE = { label: 'Recreate', value: 'Recreate', help: 'Stops every pod before it starts the new ones.' };
const ON_DELETE = { label: 'On delete', value: 'OnDelete', help: 'Replaces a pod only when you delete it.' };

export const deployment: FormGuide = {
  hints: controllerHints({
    '': { common: ['replicas', 'template', 'selector', 'strategy'] },
    ...replicas,
    ...under('strategy', strategyHints(RECREATE, { maxSurge: { default: '25%' }, maxUnavailable: { default: '25%' } })),
    progressDeadlineSeconds: { label: 'Rollout deadline (seconds)', default: 600 },
    paused: { default: false },
  }),
  start: (name) => newController(name, { replicas: 1 }, HTTP_PORT),
};

export const statefulSet: FormGuide = {
  hints: controllerHints(
    mergeHints(
      {
        '': { common: ['replicas', 'serviceName', 'template', 'volumeClaimTemplates', 'selector', 'updateStrategy'] },
        ...replicas,
        serviceName: { label: 'Service', help: 'A headless Service, which gives each pod a DNS name.' },
        podManagementPolicy: { default: 'OrderedReady' },
        persistentVolumeClaimRetentionPolicy: { label: 'Claim retention' },
        'persistentVolumeClaimRetentionPolicy.*': { default: 'Retain', presets: presetsOf('Retain', 'Delete') },
        volumeClaimTemplates: { label: 'Claim templates', help: 'Each pod gets its own volume from each of these.' },
        'volumeClaimTemplates.*': {
          common: ['metadata', 'spec'],
          initial: { metadata: { name: '' }, spec: NEW_CLAIM_SPEC },
          summary: (claim) => summaryOf(textAt(claim, 'metadata', 'name'), describeClaim(valueAt(claim, ['spec']))),
        },
        'volumeClaimTemplates.*.spec': { flat: true, label: 'Claim' },
        'volumeClaimTemplates.*.apiVersion': { serverOwned: true },
        'volumeClaimTemplates.*.kind': { serverOwned: true },
        'volumeClaimTemplates.*.status': { serverOwned: true },
      },
      under('volumeClaimTemplates.*.metadata', templateMetadata('Claim metadata', ['name', 'labels', 'annotations'])),
      {
        'volumeClaimTemplates.*.metadata': { flat: true, common: ['name'], required: ['name'] },
        'volumeClaimTemplates.*.metadata.name': { help: 'What a mount calls it.' },
      },
      under('volumeClaimTemplates.*.spec', claimSpecHints),
      under('updateStrategy', strategyHints(ON_DELETE, { partition: { default: 0 } })),
    ),
  ),
  start: (name) =>
    newController(
      name,
      { replicas: 1, serviceName: shortName(name) },
      { ...HTTP_PORT, volumeMounts: [{ name: 'data', mountPath: '/data' }] },
      { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: NEW_CLAIM_SPEC }] },
    ),
};

export const daemonSet: FormGuide = {
  hints: controllerHints({
    '': { common: ['template', 'selector', 'updateStrategy'] },
    'template.spec': { common: [...SERVER.pod, 'nodeSelector', 'tolerations'] },
    ...under('updateStrategy', strategyHints(ON_DELETE, { maxSurge: { default: 0 }, maxUnavailable: { default: 1 } })),
  }),
  start: (name) => newController(name, {}),
};

export const pod: FormGuide = {
  hints: mergeHints(under('spec', podSpecHints(SERVER)), { 'spec.restartPolicy': { default: 'Always' } }),
  start: (name) => ({ metadata: { labels: appLabels(name) }, spec: newContainers(name, HTTP_PORT) }),
};

const jobSpecHints: Hints = mergeHints(under('template', podTemplateHints(TASK)), {
  '': { common: ['template', 'backoffLimit', 'activeDeadlineSeconds', 'ttlSecondsAfterFinished'] },
  'template.spec': { required: ['restartPolicy'] },
  'template.spec.restartPolicy': {
    label: 'On failure',
    help: '',
    presets: worded({ Never: 'Start a new pod', OnFailure: 'Restart the container', Always: 'Always (not for a Job)' }),
  },
  backoffLimit: { label: 'Retries', default: 6, help: 'How often to try again before the Job has failed.' },
  activeDeadlineSeconds: { label: 'Time limit (seconds)', help: 'Past this, the Job is stopped and has failed.' },
  ttlSecondsAfterFinished: { label: 'Delete after (seconds)', help: 'How long a finished Job and its logs are kept.' },
  parallelism: { label: 'Pods at a time', default: 1 },
  completionMode: { default: 'NonIndexed' },
  suspend: { default: false },
});

export const job: FormGuide = { hints: under('spec', jobSpecHints), start: (name) => ({ spec: newJobSpec(name) }) };

export const cronJob: FormGuide = {
  hints: under(
    'spec',
    mergeHints(
      {
        '': { common: ['schedule', 'timeZone', 'concurrencyPolicy', 'jobTemplate'] },
        schedule: { ...scheduleHint, help: 'Minute, hour, day of the month, month and weekday.' },
        timeZone: {
          help: "Unset, the control plane's clock counts, which is usually UTC.",
          suggest: () => ['Etc/UTC', ...Intl.supportedValuesOf('timeZone')].map((value) => ({ value })),
        },
        concurrencyPolicy: {
          label: 'If still running',
          default: 'Allow',
          help: 'What to do when a run is due and the last has not ended.',
          presets: worded({
            Allow: 'Allow: run both',
            Forbid: 'Forbid: skip the new',
            Replace: 'Replace: stop the old',
          }),
        },
        startingDeadlineSeconds: { label: 'Starting deadline (seconds)' },
        successfulJobsHistoryLimit: { label: 'Successful Jobs to keep', default: 3 },
        failedJobsHistoryLimit: { label: 'Failed Jobs to keep', default: 1 },
        suspend: { default: false },
        jobTemplate: { flat: true, common: ['spec', 'metadata'] },
        'jobTemplate.spec': { flat: true, label: 'Job' },
      },
      under('jobTemplate.metadata', templateMetadata('Job metadata')),
      { 'jobTemplate.metadata': { help: 'The labels and annotations that each Job gets.' } },
      under('jobTemplate.spec', jobSpecHints),
    ),
  ),
  start: (name) => ({ spec: { schedule: '0 2 * * *', jobTemplate: { spec: newJobSpec(name) } } }),
};
