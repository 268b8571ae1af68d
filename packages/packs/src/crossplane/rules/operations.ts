import { stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { parseCron } from '../../kit/cron.ts';
import { change } from '../../kit/quick-fixes.ts';
import { isSet, numberAt, walkStrings } from '../../kit/walk.ts';
import {
  COMPOSITION,
  CRON_OPERATION,
  OPERATIONS,
  pipelineHolder,
  WATCH_OPERATION,
  WATCHED_RESOURCE,
} from '../kinds.ts';
import { walkSteps } from '../steps.ts';

export const operationRules: readonly ObjectRule[] = [
  {
    id: 'crossplane/name-length',
    severity: 'error',
    kinds: [CRON_OPERATION, WATCH_OPERATION, COMPOSITION],
    summary: 'The name has at most 63 characters, since it becomes a label value.',
    check({ resource, report }) {
      if ((resource.name?.length ?? 0) <= 63) return;
      report(['metadata', 'name'], 'Crossplane puts this name in a label. Shorten it to 63 characters or fewer.');
    },
  },
  {
    id: 'crossplane/credential-unused',
    severity: 'warning',
    kinds: OPERATIONS,
    summary: 'A credential is skipped unless it has both `source: Secret` and `secretRef`.',
    check({ resource, report }) {
      for (const { path, value } of walkSteps(resource, 'credentials.*')) {
        if (stringAt(value, ['source']) === 'Secret' && isSet(valueAt(value, ['secretRef']))) continue;
        report(
          path,
          'The function will not get this credential. Give it source: Secret and a secretRef, or remove it.',
        );
      }
    },
  },
  {
    id: 'crossplane/retry-limit',
    severity: 'error',
    kinds: OPERATIONS,
    summary: '`retryLimit` is 1 or more.',
    check({ resource, report }) {
      const path = [...pipelineHolder(resource), 'retryLimit'];
      if ((numberAt(resource.object, path) ?? 1) > 0) return;
      report(
        path,
        'At this limit the Operation fails before its first run. Write 1 for a single try.',
        change(path, 1),
      );
    },
  },
  {
    id: 'crossplane/cron-syntax',
    severity: 'error',
    kinds: [CRON_OPERATION],
    summary: '`schedule` is a cron expression of five fields, or a shorthand such as `@daily`.',
    check({ resource, report }) {
      for (const { path, value } of walkStrings(resource.object, 'spec.schedule')) {
        const parsed = parseCron(value);
        if (!parsed.ok) report(path, parsed.problem);
      }
    },
  },
  {
    id: 'crossplane/cron-deadline',
    severity: 'warning',
    kinds: [CRON_OPERATION],
    summary: '`startingDeadlineSeconds` is above 0.',
    check({ resource, report }) {
      const path = ['spec', 'startingDeadlineSeconds'];
      if ((numberAt(resource.object, path) ?? 1) > 0) return;
      report(path, 'With this deadline every run counts as missed. Raise it, or remove it to have none.');
    },
  },
  {
    id: 'crossplane/watch-reserved-name',
    severity: 'error',
    kinds: [WATCH_OPERATION],
    summary: `No step declares the requirement \`${WATCHED_RESOURCE}\`, which Crossplane adds.`,
    check({ resource, report }) {
      for (const { path, value } of walkSteps(resource, 'requirements.requiredResources.*.requirementName')) {
        if (value !== WATCHED_RESOURCE) continue;
        report(path, 'Crossplane gives every step the watched object under this name. Remove or rename this entry.');
      }
    },
  },
];
