import { apiVersionOf, builtInSource } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { describeSchedule } from '../../src/kit/describe-schedule.ts';
import { findingsOfText } from '../all-packs/support/inspect.ts';

const { kinds } = await builtInSource(packs, { helpText: false }).list();

test.each(kinds.filter((kind) => kind.origin === 'core' && guideFor(packs, kind)?.loadForm))(
  'a new $kind of $version lacks nothing but an image',
  async (key) => {
    const name = `a.${'long-'.repeat(8)}name`;
    const fields = (await guideFor(packs, key).loadForm()).start(name, key.version);
    const metadata = { ...fields.metadata, name: 'web' };
    const text = JSON.stringify({ apiVersion: apiVersionOf(key), kind: key.kind, ...fields, metadata });
    const findings = await findingsOfText(text.replace('"image":""', '"image":"nginx:1.27"'));
    expect(findings.filter(({ source }) => source !== 'reference')).toEqual([]);
  },
);

test.each([
  ['0 2 * * *', 'At 02:00, every day'],
  ['*/15 * * * *', 'Every 15 minutes'],
  ['0 0 1 * mon', 'At 00:00, on day 1 of the month, and on Monday'],
  ['@weekly', 'At 00:00, only on Sunday'],
  ['@every 1h', 'Every hour'],
  ['CRON_TZ=Europe/Paris 30 8 * * 1-5', 'At 08:30, Monday through Friday (Europe/Paris)'],
  ['0 0 2 * * *', undefined],
  ['0 25 * * *', undefined],
  ['+5 0 * * *', undefined],
])('the schedule %s reads as %s', (schedule, words) => {
  expect(describeSchedule(schedule)).toBe(words);
});
