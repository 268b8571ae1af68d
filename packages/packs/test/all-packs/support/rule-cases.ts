import { formatPath } from '@formwork/document';
import { describe, expect, test } from 'vitest';
import { declaredRules, findingsAmong } from './inspect.ts';

/** The errors and warnings of one object, each as its code and the path that it stands at. */
async function problemsOf(object, among) {
  const findings = await findingsAmong(object, among);
  return findings.filter(({ severity }) => severity !== 'info').map(({ code, path }) => [code, formatPath(path)]);
}

/** For each rule of a pack, `breaks` pairs an object with how its finding's path ends, and `passes` are near misses. `among` are other objects that they need. */
export function testRules(pack, cases) {
  test(`every ${pack} rule about one object has cases`, () => {
    const ids = declaredRules
      .filter(({ id, source }) => source === 'operator' && id.startsWith(`${pack}/`))
      .map(({ id }) => id);
    expect(Object.keys(cases).map((name) => `${pack}/${name}`)).toEqual(expect.arrayContaining(ids));
  });

  describe.each(Object.entries(cases))(`${pack}/%s`, (name, { breaks, passes, beside = [], among = [] }) => {
    test.each(breaks.map(([object, end]) => [end, object]))('is reported at %s (%#)', async (end, object) => {
      const problems = (await problemsOf(object, among)).filter(([code]) => !beside.includes(code));
      expect(problems.map(([code, path]) => [code, path.slice(-end.length)])).toEqual([[`${pack}/${name}`, end]]);
    });

    test.each(passes)('lets a near miss pass (%#)', async (object) => {
      expect((await problemsOf(object, among)).filter(([code]) => !beside.includes(code))).toEqual([]);
    });
  });
}
