import type { Schema } from '@formwork/schemas';
import { anyValue, dateTime, int64, mapOf, object, string } from '../../kit/build-schema.ts';
import { conditionFields, conditions } from '../../kit/conditions.ts';
import { projectFields } from './object-templates.ts';

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';

const strictConditions = conditions(['lastTransitionTime', 'message', 'reason', 'status', 'type'], {
  ...conditionFields,
  type: {
    ...conditionFields.type,
    maxLength: 316,
    pattern: `^(${LABEL}(\\.${LABEL})*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$`,
  },
  reason: {
    ...conditionFields.reason,
    minLength: 1,
    maxLength: 1024,
    pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$',
  },
  message: { ...conditionFields.message, maxLength: 32768 },
  observedGeneration: { ...conditionFields.observedGeneration, minimum: 0 },
});

const update = {
  name: string('The Update object that carries it out.'),
  generation: int64('Which generation of the Stack it is for.'),
  reconcileRequest: string('The request annotation that asked for it, if any.'),
};

const results = {
  outputs: mapOf('What the program exported, with secrets masked.', anyValue('')),
  lastUpdate: object('The run that finished most recently.', {
    ...update,
    type: string('Such as up, preview or destroy.'),
    state: string('succeeded or failed.'),
    message: string('What Pulumi said about it.'),
    failures: int64('How many tries in a row have failed.'),
    lastAttemptedCommit: string('The revision that it ran.'),
    lastSuccessfulCommit: string('The newest revision that ran well.'),
    lastResyncTime: dateTime('When it finished.'),
    permalink: string('Its page in Pulumi Cloud.'),
  }),
};

const ABOUT = 'What the operator last did with this Stack.';

export const alphaStackStatus: Schema = object(ABOUT, results);

export const stackStatus: Schema = object(ABOUT, {
  conditions: strictConditions,
  currentUpdate: object('The run in progress.', { ...update, commit: string('The revision that it runs.') }),
  ...results,
  observedGeneration: int64('The newest generation that the operator has seen.'),
  observedReconcileRequest: string('The newest request annotation that it has seen.'),
  projectInfo: object('Kept so that the stack can be destroyed without its source.', projectFields, {
    required: ['name', 'runtime'],
  }),
});
