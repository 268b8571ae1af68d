import type { Rule } from '@formwork/schemas';
import { checkDurations } from '../../kit/check-duration.ts';
import { walkStrings } from '../../kit/walk.ts';
import { STACK } from '../kinds.ts';
import { closesCycle, prerequisitesOf } from '../prerequisite-graph.ts';
import { stackRule } from './stack-rule.ts';

const selfRule = stackRule(
  'prerequisite-self',
  'error',
  'A Stack does not wait for itself, directly or through other Stacks.',
  ({ resource, report }) => {
    for (const { path, value } of walkStrings(resource.object, 'spec.prerequisites.*.name')) {
      if (value === resource.name) report(path, 'A Stack that waits for itself never runs. Remove this prerequisite.');
    }
  },
);

export const prerequisiteRules: readonly Rule[] = [
  selfRule,
  {
    id: selfRule.id,
    severity: selfRule.severity,
    summary: selfRule.summary,
    kinds: [STACK],
    checkAcross({ resource, report }, workspace) {
      for (const prerequisite of prerequisitesOf(resource, workspace)) {
        const { path, name } = prerequisite;
        if (name === resource.name || !closesCycle(resource, prerequisite, workspace)) continue;
        report(
          path,
          `${name} in turn waits for this Stack, so neither ever runs. Remove one prerequisite of the cycle.`,
        );
      }
    },
  },
  stackRule('prerequisite-duration', 'error', '`succeededWithinDuration` is a Go duration.', (context) =>
    checkDurations(context, 'spec.prerequisites.*.requirement.succeededWithinDuration'),
  ),
];
