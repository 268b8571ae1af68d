import { listAt, stringAt, type Value, valueAt } from '@formwork/document';
import { counted, someOf } from '@formwork/schemas';
import { summaryOf } from '../kit/hints.ts';

/** Such as `Synced=False`. */
export function describeCondition(condition: Value | undefined): string {
  return [stringAt(condition, ['type']), stringAt(condition, ['status'])].filter(Boolean).join('=');
}

/** Such as `database: Synced=False`. */
export function describeMatcher(matcher: Value): string {
  const names = listAt(matcher, ['resources']).flatMap((item) => stringAt(item, ['name']) ?? []);
  if (valueAt(matcher, ['includeCompositeAsResource']) === true) names.push('the composite');
  return [someOf(names), someOf(listAt(matcher, ['conditions']).map(describeCondition))].filter(Boolean).join(': ');
}

export function describeHook(hook: Value): string {
  const conditions = listAt(hook, ['setConditions']).map((item) => describeCondition(valueAt(item, ['condition'])));
  const events = listAt(hook, ['createEvents']).length;
  const effects = summaryOf(someOf(conditions), events > 0 && counted(events, 'event'));
  return [someOf(listAt(hook, ['matchers']).map(describeMatcher), 1), effects].filter(Boolean).join(' → ');
}
