import cronstrue from 'cronstrue';
import { parseCron, splitZone, withoutShorthand } from './cron.ts';
import { describeDuration } from './duration.ts';

/** Such as `At 02:00, Monday through Friday`. Nothing for text that is no schedule in the dialect of `parseCron`. */
export function describeSchedule(text: string): string | undefined {
  const parsed = parseCron(text);
  if (!parsed.ok) return undefined;
  const { schedule } = parsed;
  if ('every' in schedule) return `Every ${describeDuration(schedule.every).replace(/^1 (?=\w+$)/, '')}`;
  const fields = withoutShorthand(splitZone(text).body).trim();
  const isDaily = /^\d+ \d+ \* \* \*$/.test(fields);
  try {
    const words = cronstrue.toString(fields, { use24HourTimeFormat: true, verbose: isDaily });
    return schedule.timeZone ? `${words} (${schedule.timeZone})` : words;
  } catch {
    // Go takes a few spellings that the library does not, such as +5.
    return undefined;
  }
}
