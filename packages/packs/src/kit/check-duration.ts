import type { RuleContext } from '@formwork/schemas';
import { inHours, parseDuration } from './duration.ts';
import { change } from './quick-fixes.ts';
import { walkStrings } from './walk.ts';

/** Reports each string at the pattern that is no Go duration. An empty one cannot be decoded either. */
export function checkDurations({ resource, report }: RuleContext, pattern: string): void {
  for (const { path, value } of walkStrings(resource.object, pattern)) {
    if (parseDuration(value) !== undefined) continue;
    const hours = inHours(value);
    if (hours) report(path, `A duration has no unit above hours. Write ${hours}.`, change(path, hours));
    else report(path, 'Write a duration as numbers with the units h, m or s, such as 1h30m.');
  }
}
