import { isMap, valueAt } from '@formwork/document';
import { listWords, type ObjectRule, type RuleContext } from '@formwork/schemas';
import { change } from '../../kit/quick-fixes.ts';
import { isSet, walk, walkStrings } from '../../kit/walk.ts';
import {
  DEFAULT_MATCHER_TYPE,
  EVENT_TYPES,
  MATCHER_TYPES,
  STATUSES,
  SYSTEM_CONDITIONS,
  TARGETS,
} from '../vocabulary.ts';
import { HOOK, inputRule } from './input-rule.ts';

/** Reports each string at a pattern below a hook that is not one of the known ones, and fixes a slip of case. */
function checkKnown(context: RuleContext, pattern: string, known: readonly string[], effect: string): void {
  for (const { path, value } of walkStrings(context.resource.object, `${HOOK}.${pattern}`)) {
    if (known.includes(value)) continue;
    const offered = known.filter(Boolean);
    const meant = offered.find((word) => word.toLowerCase() === value.toLowerCase());
    const quickFix = meant ? change(path, meant) : undefined;
    context.report(path, `${effect} Use ${listWords(offered, 'or')}.`, quickFix);
  }
}

export const valueRules: readonly ObjectRule[] = [
  inputRule('event-type', 'error', "An event's `type` is `Normal` or `Warning`.", (context) =>
    checkKnown(context, 'createEvents.*.event.type', EVENT_TYPES, 'The function fails on this type.'),
  ),

  inputRule('matcher-type', 'warning', "A matcher's `type` is one of the four that the function knows.", (context) =>
    checkKnown(context, 'matchers.*.type', ['', ...MATCHER_TYPES.keys()], `This acts as ${DEFAULT_MATCHER_TYPE}.`),
  ),

  inputRule('status-value', 'warning', 'A `status` is `True`, `False` or `Unknown`.', (context) => {
    checkKnown(context, 'setConditions.*.condition.status', ['', ...STATUSES], 'This is set as Unknown.');
    checkKnown(context, 'matchers.*.conditions.*.status', STATUSES, 'No condition has this status.');
  }),

  inputRule('target', 'warning', 'A `target` is `Composite` or `CompositeAndClaim`.', (context) => {
    for (const list of ['setConditions', 'createEvents']) {
      checkKnown(context, `${list}.*.target`, ['', ...TARGETS], 'This acts as Composite.');
    }
  }),

  inputRule(
    'never-matches',
    'warning',
    'A hook has matchers, and each has conditions and something to select.',
    ({ resource, report }) => {
      for (const { path, value } of walk(resource.object, HOOK)) {
        if (!isSet(valueAt(value, ['matchers']))) report(path, 'A hook with no matchers never fires. Add one.');
      }
      for (const { path, value } of walk(resource.object, `${HOOK}.matchers.*`)) {
        if (!isSet(valueAt(value, ['resources'])) && valueAt(value, ['includeCompositeAsResource']) !== true) {
          report(path, 'This matcher selects nothing, so it never matches. Add a resource, or include the composite.');
        } else if (!isSet(valueAt(value, ['conditions']))) {
          report(path, 'A matcher with no conditions never matches. Add one; a type alone always matches.');
        }
      }
    },
  ),

  inputRule(
    'condition-incomplete',
    'warning',
    'A condition to set has a `type`, a `status` and a `reason`.',
    ({ resource, report }) => {
      for (const { path, value } of walk(resource.object, `${HOOK}.setConditions.*`)) {
        const missing = ['type', 'status', 'reason'].filter((part) => !isSet(valueAt(value, ['condition', part])));
        if (!isMap(value) || missing.length === 0) continue;
        report([...path, 'condition'], `Give this condition a ${missing.join(' and a ')}.`);
      }
    },
  ),

  inputRule(
    'system-condition',
    'warning',
    'Crossplane discards the conditions `Ready`, `Synced`, `Healthy`, `UpToDate` and `Responsive`.',
    ({ resource, report }) => {
      for (const { path, value } of walkStrings(resource.object, `${HOOK}.setConditions.*.condition.type`)) {
        if (!SYSTEM_CONDITIONS.includes(value)) continue;
        report(
          path,
          `Crossplane sets ${value} itself and discards this. Use a type of your own, such as Database${value}.`,
        );
      }
    },
  ),
];
