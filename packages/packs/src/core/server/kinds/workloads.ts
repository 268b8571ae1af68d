import { mapAt } from '@formwork/document';
import { change, removal } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { checkSelectsTemplate, labelSelector, labels } from '../labels.ts';
import { podTemplate } from '../pod/pod.ts';
import { all, each, fields, forbidden, notNegative, oneOf, optional, required } from '../rules.ts';
import { countOrPercentage, countOrShare, dnsLabel, isZero } from '../syntax.ts';
import { claimSpec } from './storage.ts';

function checkSelector(spec: Field): void {
  const [selector, podLabels] = [spec.at('selector'), spec.at('template', 'metadata', 'labels')];
  labelSelector(selector);
  if (selector.at('matchLabels').entries().length > 0 || selector.at('matchExpressions').isFilled) {
    checkSelectsTemplate(selector, podLabels);
    return;
  }
  const edits = [{ op: 'set', path: selector.path, value: { matchLabels: podLabels.value ?? {} } } as const];
  const quickFix = podLabels.entries().length > 0 ? { title: "Select the template's labels", edits } : undefined;
  selector.refuse('required', "selector needs matchLabels that the pod template's labels meet.", quickFix);
}

const keptRunning = fields({
  template: fields({
    spec: fields({
      restartPolicy: optional((policy) => {
        if (policy.text === 'Always') return;
        const message = 'This kind keeps its pods running, so restartPolicy must be Always. A Job runs them once.';
        policy.refuse('enum', message, change(policy.path, 'Always'));
      }),
      activeDeadlineSeconds: forbidden('This kind keeps its pods running, so they can have no deadline.'),
    }),
  }),
  replicas: notNegative,
  minReadySeconds: notNegative,
});

function workload(spec: Rule): Rule {
  return fields({ spec: required(all(keptRunning, spec, checkSelector)) });
}

function checkNoRollingUpdate(strategy: Field): void {
  const [type, settings] = [strategy.at('type').or('RollingUpdate'), strategy.at('rollingUpdate')];
  if (!settings.isSet || type.text === 'RollingUpdate') return;
  const message = 'rollingUpdate goes only with the type RollingUpdate. Remove it, or change the type.';
  settings.refuse('conflict', message, removal(settings.path));
}

const NO_PROGRESS = 'maxUnavailable and maxSurge cannot both be 0, or no pod could be replaced. Raise one.';

const deploymentStrategy = fields(
  {
    type: optional(oneOf('RollingUpdate', 'Recreate')),
    rollingUpdate: fields({ maxUnavailable: countOrShare, maxSurge: countOrPercentage }, (update) => {
      const unavailable = update.at('maxUnavailable');
      if (isZero(unavailable) && isZero(update.at('maxSurge'))) unavailable.refuse('conflict', NO_PROGRESS);
    }),
  },
  checkNoRollingUpdate,
);

function checkProgressDeadline(spec: Field): void {
  const [deadline, ready] = [spec.at('progressDeadlineSeconds').or(600), spec.at('minReadySeconds').or(0)];
  if (deadline.number > ready.number) return;
  const message = `progressDeadlineSeconds (${deadline.number}) must be above minReadySeconds (${ready.number}).`;
  deadline.refuse(deadline.isWritten ? 'minimum' : 'required', message);
}

export const deployment: Rule = workload(
  fields(
    { template: podTemplate(), strategy: deploymentStrategy, revisionHistoryLimit: notNegative },
    checkProgressDeadline,
  ),
);

export const replicaSet: Rule = workload(fields({ template: podTemplate() }));

/** Its selector is a plain map, and the template's labels by default. */
export const replicationController: Rule = fields({
  spec: required(
    fields({ template: podTemplate(), selector: labels }, keptRunning, (spec) => {
      const [selector, podLabels] = [spec.at('selector'), spec.at('template', 'metadata', 'labels')];
      if (selector.entries().length + podLabels.entries().length === 0) {
        selector.refuse('required', 'Give the pod template a label, by which its pods are selected.');
      }
      for (const wanted of selector.entries()) {
        const actual = podLabels.at(wanted.key);
        if (actual.value !== wanted.value)
          actual.clash(wanted, `The selector wants ${actual.name} to be "${wanted.text}" here.`);
      }
    }),
  ),
});

const daemonRollingUpdate = fields({ maxUnavailable: countOrShare, maxSurge: countOrShare }, (update) => {
  const [unavailable, surge] = [update.at('maxUnavailable').or(1), update.at('maxSurge').or(0)];
  if (isZero(unavailable) && isZero(surge)) unavailable.clash(surge, NO_PROGRESS);
  else if (!isZero(unavailable) && !isZero(surge)) {
    const message = 'A DaemonSet can surge only while maxUnavailable is 0. Set that, or remove maxSurge.';
    surge.clash(unavailable, message, change(unavailable.path, 0));
  }
});

export const daemonSet: Rule = workload(
  fields({
    template: podTemplate(),
    revisionHistoryLimit: notNegative,
    updateStrategy: fields({ type: optional(oneOf('RollingUpdate', 'OnDelete')) }, (strategy) => {
      if (strategy.at('type').text !== 'OnDelete') daemonRollingUpdate(strategy.at('rollingUpdate'));
    }),
  }),
);

const retention = optional(oneOf('Retain', 'Delete'));

export const statefulSet: Rule = workload(
  fields(
    {
      serviceName: optional(dnsLabel),
      podManagementPolicy: optional(oneOf('OrderedReady', 'Parallel')),
      updateStrategy: fields(
        { type: optional(oneOf('RollingUpdate', 'OnDelete')), rollingUpdate: fields({ partition: notNegative }) },
        checkNoRollingUpdate,
      ),
      persistentVolumeClaimRetentionPolicy: fields({ whenDeleted: retention, whenScaled: retention }),
      ordinals: fields({ start: notNegative }),
      volumeClaimTemplates: each(
        fields({ metadata: required(fields({ name: required(dnsLabel) })), spec: required(claimSpec) }),
      ),
    },
    (spec) => {
      const claimNames = spec
        .at('volumeClaimTemplates')
        .items()
        .map((claim) => claim.at('metadata', 'name').text);
      const template = spec.at('template');
      // The controller names each pod's host itself.
      const pod = { ...mapAt(template.value, ['spec']), hostname: null, subdomain: null };
      podTemplate(claimNames)(
        template.at('spec').isSet ? template.as({ ...mapAt(template.value, []), spec: pod }) : template,
      );
    },
  ),
);
