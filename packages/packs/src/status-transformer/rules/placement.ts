import { stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { OPERATIONS } from '../../crossplane/kinds.ts';
import { walkSteps } from '../../crossplane/steps.ts';
import { isStatusTransformation } from '../vocabulary.ts';
import { inputRule } from './input-rule.ts';

export const placementRules: readonly ObjectRule[] = [
  inputRule('standalone', 'warning', "A StatusTransformation does nothing outside a step's `input`.", (context) => {
    if (context.embedded) return;
    context.report(['kind'], "This does nothing by itself. Make it the input of a step in a Composition's pipeline.");
  }),
  {
    id: 'status-transformer/composition-only',
    severity: 'error',
    kinds: OPERATIONS,
    summary: 'The function runs in Compositions only, so an Operation that calls it fails.',
    check({ resource, report }) {
      for (const { path, value } of walkSteps(resource)) {
        const named = stringAt(value, ['functionRef', 'name'])?.endsWith('function-status-transformer');
        if (!named && !isStatusTransformation(valueAt(value, ['input']))) continue;
        report(path, 'function-status-transformer cannot run in an Operation. Move this step to a Composition.');
      }
    },
  },
];
