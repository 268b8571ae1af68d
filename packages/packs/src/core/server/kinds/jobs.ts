import { isDns1123Label, isDns1123Subdomain } from '@formwork/schemas';
import { nameOnCreate } from '@formwork/schemas/server-checks';
import { isTimeZone, parseCron } from '../../../kit/cron.ts';
import { removal } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { checkSelectsTemplate, findMismatch, labelSelector, labelsIn } from '../labels.ts';
import { podTemplate } from '../pod/pod.ts';
import { all, between, fields, forbidden, notNegative, oneOf, onlyWith, optional, required, text } from '../rules.ts';
import { checkFailurePolicy, checkSuccessPolicy } from './job-policies.ts';

const MOST_INDEXES = 100_000;
const MOST_OF_HUGE_JOB = 10_000;

function checkIndexes(spec: Field, completions: Field): void {
  const [mode, perIndex, mostFailed] = [
    spec.at('completionMode'),
    spec.at('backoffLimitPerIndex'),
    spec.at('maxFailedIndexes'),
  ];
  [perIndex, mostFailed, spec.at('successPolicy')].forEach(onlyWith(mode, 'Indexed'));
  if (mode.text !== 'Indexed') return;
  if (!completions.isSet) completions.refuse('required', 'An Indexed Job needs completions, its number of indexes.');
  if (mostFailed.isSet && !perIndex.isSet) perIndex.refuse('required', 'maxFailedIndexes needs backoffLimitPerIndex.');
  if (mostFailed.number > completions.number)
    mostFailed.clash(completions, 'maxFailedIndexes cannot be above completions.');
  const isHuge = completions.number > MOST_INDEXES && perIndex.isSet;
  if (isHuge && !mostFailed.isSet) {
    mostFailed.refuse('required', `A Job of more than ${MOST_INDEXES} indexes needs maxFailedIndexes.`);
  }
  [spec.at('parallelism'), mostFailed].forEach(between(0, isHuge ? MOST_OF_HUGE_JOB : MOST_INDEXES));
  checkSuccessPolicy(spec.at('successPolicy'), completions);
}

function checkRestartPolicy(spec: Field): void {
  const podSpec = spec.at('template', 'spec');
  if (podSpec.isSet)
    required(oneOf('Never', 'OnFailure'), "A Job's pods need Never or OnFailure.")(podSpec.at('restartPolicy'));
}

const controllerName = text('a path under a domain, such as example.com/queue, of up to 63 characters', (name) => {
  const [, domain = ''] = /^([^/]+)\/[\w/.~%!$&'()*+,;=:-]+$/.exec(name) ?? [];
  return name.length <= 63 && isDns1123Subdomain(domain);
});

const jobSpec = fields(
  {
    parallelism: notNegative,
    completions: notNegative,
    activeDeadlineSeconds: notNegative,
    backoffLimit: notNegative,
    backoffLimitPerIndex: notNegative,
    maxFailedIndexes: notNegative,
    ttlSecondsAfterFinished: notNegative,
    completionMode: oneOf('NonIndexed', 'Indexed'),
    podReplacementPolicy: oneOf('TerminatingOrFailed', 'Failed'),
    managedBy: controllerName,
  },
  checkRestartPolicy,
  checkFailurePolicy,
  (spec) => podTemplate()(spec.at('template')),
);

/** The server labels a Job's pods with its name and a new UID, and selects them by these. */
function checkGeneratedSelector(spec: Field, name: Field, finalName: string): void {
  const podLabels = spec.at('template', 'metadata', 'labels');
  const generated = new Map<string, string>();
  for (const prefix of ['', 'batch.kubernetes.io/']) {
    generated.set(`${prefix}job-name`, finalName).set(`${prefix}controller-uid`, 'a new UID');
  }
  for (const label of podLabels.entries()) {
    if ((generated.get(label.key) ?? label.text) === label.text) continue;
    label.refuse('conflict', 'The server sets this label for each new Job. Remove it.', removal(label.path));
  }
  const selector = spec.at('selector');
  if (findMismatch(selector, generated)) {
    const message = "The server makes a Job's selector. Remove it, or set manualSelector to true.";
    selector.clash(spec.at('manualSelector'), message, removal(selector.path));
  } else checkSelectsTemplate(selector, podLabels, new Map([...labelsIn(podLabels), ...generated]));
  if (finalName.length > 63) name.refuse('name', "A Job's name becomes a label, so it can have at most 63 characters.");
}

export const job: Rule = fields({ spec: required(all(jobSpec, fields({ selector: labelSelector }))) }, (object) => {
  const [spec, name] = [object.at('spec'), object.at('metadata', 'name')];
  const finalName = nameOnCreate(object.at('metadata').value) ?? '';
  const completions = spec.at('parallelism').isSet ? spec.at('completions') : spec.at('completions').or(1);
  checkIndexes(spec, completions);
  if (spec.at('manualSelector').isFilled) {
    required(undefined, 'manualSelector asks for one.')(spec.at('selector'));
    checkSelectsTemplate(spec.at('selector'), spec.at('template', 'metadata', 'labels'));
  } else checkGeneratedSelector(spec, name, finalName);
  const isIndexed = spec.at('completionMode').text === 'Indexed' && completions.number > 0;
  if (isIndexed && finalName && !isDns1123Label(`${finalName}-${completions.number - 1}`)) {
    name.refuse('name', "An Indexed Job's name and last index make a host name: up to 63 characters, with no dot.");
  }
});

const schedule: Rule = (field) => {
  const result = parseCron(field.text);
  if (field.text.includes('TZ')) field.refuse('format', 'A schedule cannot name a time zone. Put it in timeZone.');
  else if (!result.ok) field.refuse('format', result.problem);
};

const jobTemplateSpec = all(
  jobSpec,
  fields({
    selector: forbidden('The server makes a selector for each Job.'),
    manualSelector: optional(forbidden('The server makes a selector for each Job.')),
  }),
  (spec) => checkIndexes(spec, spec.at('completions')),
);

export const cronJob: Rule = fields({
  metadata: (metadata) => {
    if ((nameOnCreate(metadata.value) ?? '').length <= 52) return;
    metadata.at('name').refuse('name', "A CronJob's name can have at most 52 characters, as its Jobs add 11 to it.");
  },
  spec: required(
    fields({
      schedule: required(schedule, 'Use five cron fields, such as "0 3 * * *".'),
      timeZone: text('a time zone, such as Europe/Paris or Etc/UTC', (zone) => zone !== 'Local' && isTimeZone(zone)),
      concurrencyPolicy: optional(oneOf('Allow', 'Forbid', 'Replace')),
      startingDeadlineSeconds: notNegative,
      successfulJobsHistoryLimit: notNegative,
      failedJobsHistoryLimit: notNegative,
      jobTemplate: required(fields({ spec: required(jobTemplateSpec) })),
    }),
  ),
});
