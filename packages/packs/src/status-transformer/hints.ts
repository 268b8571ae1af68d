import { stringAt, type Value, valueAt } from '@formwork/document';
import type { Hints } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../kit/hints.ts';
import { describeCondition, describeHook, describeMatcher } from './summaries.ts';
import { DEFAULT_MATCHER_TYPE, EVENT_TYPES, MATCHER_TYPES, STATUSES, TARGETS } from './vocabulary.ts';

const PARTS = ['type', 'status', 'reason', 'message'];

function withReason(condition: Value | undefined): string {
  return summaryOf(describeCondition(condition), stringAt(condition, ['reason']));
}

export const hints: Hints = {
  '': { common: ['statusConditionHooks'] },
  ...under('statusConditionHooks', {
    '': { label: 'Hooks', itemName: 'hook' },
    '*': { common: ['matchers', 'setConditions', 'createEvents'], summary: describeHook },
    '*.matchers': { itemName: 'matcher' },
    '*.matchers.*': { common: ['resources', 'conditions', 'type'], summary: describeMatcher },
    '*.matchers.*.type': {
      label: 'Matches when',
      default: DEFAULT_MATCHER_TYPE,
      presets: [...MATCHER_TYPES].map(([value, label]) => ({ label, value })),
    },
    '*.matchers.*.includeCompositeAsResource': { label: 'Include the composite' },
    '*.matchers.*.resources': { itemName: 'resource' },
    '*.matchers.*.resources.*': { common: ['name'], summary: (value) => summaryOf(stringAt(value, ['name'])) },
    '*.matchers.*.resources.*.name': { label: 'Name pattern', placeholder: '^database$' },
    '*.matchers.*.conditions': { itemName: 'condition' },
    '*.matchers.*.conditions.*': { common: PARTS, summary: withReason },
    '*.matchers.*.conditions.*.type': { presets: presetsOf('Synced', 'Ready') },
    '*.matchers.*.conditions.*.status': { presets: presetsOf(...STATUSES) },
    '*.matchers.*.conditions.*.reason': {
      presets: presetsOf('ReconcileError', 'ReconcileSuccess', 'Available', 'Unavailable', 'Creating', 'Deleting'),
    },
    '*.matchers.*.conditions.*.message': { label: 'Message pattern', placeholder: 'failed: (?P<Error>.+)' },
    '*.setConditions': { label: 'Conditions to set', itemName: 'condition' },
    '*.setConditions.*': {
      common: ['condition', 'target'],
      initial: { condition: {} },
      summary: (value) =>
        summaryOf(withReason(valueAt(value, ['condition'])), valueAt(value, ['force']) === true && 'forced'),
    },
    '*.setConditions.*.condition': { common: PARTS, summary: withReason },
    '*.setConditions.*.condition.status': { presets: presetsOf(...STATUSES) },
    '*.createEvents': { label: 'Events to record', itemName: 'event' },
    '*.createEvents.*': {
      common: ['event', 'target'],
      initial: { event: {} },
      summary: (value) => withReason(valueAt(value, ['event'])),
    },
    '*.createEvents.*.event': { common: ['type', 'reason', 'message'], summary: withReason },
    '*.createEvents.*.event.type': { default: 'Normal', presets: presetsOf(...EVENT_TYPES) },
    '*.*.*.target': { default: 'Composite', presets: presetsOf(...TARGETS) },
  }),
};
