import { expect, test } from 'vitest';
import { headlineOf, verdictCountsOf } from '../../src/cluster/panel/wording.ts';
import { answerQuestions } from '../../src/cluster/run/answer-row.ts';
import { hasOpenChoice } from '../../src/cluster/run/row-state.ts';
import { confirmRun, retryRun, startRun } from '../../src/cluster/run/start-run.ts';
import { useRun } from '../../src/cluster/run/store.ts';
import { addFiles } from '../../src/workspace/actions.ts';
import { WITHHELD } from '../../src/workspace/withheld.ts';
import { firstFile, startPage } from './support.ts';

const secret = (name, value) =>
  `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\nstringData:\n  pw: "${value}"\n`;
const report = ({ id }, state, more = {}) => ({ type: 'object', id, state, action: 'change', findings: [], ...more });
const END = { type: 'end' };
const run = () => useRun.getState().run;
const add = (text, origin = {}) => addFiles([{ name: 'a.yaml', text, ...origin }]);

test('a withheld value blocks the run, and its document is never sent', async () => {
  const { calls } = startPage((_, { documents }) => [report(documents[0], 'ready'), END]);
  add(`${secret('a', WITHHELD)}---\n${secret('b', 'x')}`);
  await startRun('apply');
  expect(calls).toMatchObject([{ route: 'cluster/preview', body: { documents: [{ yaml: secret('b', 'x') }] } }]);
  expect([headlineOf(run()), verdictCountsOf(run())]).toEqual(['Nothing was applied', 'Blocked: 1 · Not applied: 1']);
});

test('an emptied value needs a choice of its own, which goes with the confirmation', async () => {
  const questions = { object: [], fields: [{ reason: 'emptied', id: 'pw' }] };
  const { calls } = startPage((route, { documents }) => [
    report(documents[0], route === 'cluster/apply' ? 'applied' : 'undecided', { questions, confirmation: 'c' }),
    END,
  ]);
  add(secret('a', ''));
  await startRun('apply');
  expect(hasOpenChoice(run().rows[0])).toBe(true);
  answerQuestions(run().rows[0], ['pw'], true);
  expect(hasOpenChoice(run().rows[0])).toBe(false);
  await confirmRun();
  expect(calls.at(-1)).toMatchObject({
    route: 'cluster/apply',
    body: { documents: [{ decision: { confirmation: 'c', theirs: ['pw'] } }] },
  });
});

test('an answer that is cut short leaves the rest uncertain, and the retry sends only that', async () => {
  const { calls } = startPage((_, { documents }) => [
    report(documents[0], 'applied'),
    ...(documents.length > 1 ? [] : [END]),
  ]);
  add(`${secret('a', 'x')}---\n${secret('b', 'x')}`);
  await startRun('apply');
  expect(verdictCountsOf(run())).toBe('Changed: 1 · May be applied: 1');
  await retryRun();
  expect(calls[1].body).toMatchObject({ attempt: calls[0].body.attempt, documents: [{ yaml: secret('b', 'x') }] });
  expect(headlineOf(run())).toBe('Applied 2 resources');
});

test('after an edit is applied, its text is the base of the next', async () => {
  const { calls } = startPage((_, { documents }) => [report(documents[0], 'applied', { edited: { uid: 'u' } }), END]);
  add(secret('a', 'new'), { live: { context: 'dev', cluster: 'https://dev', uid: 'u', text: secret('a', WITHHELD) } });
  await startRun('apply');
  expect(JSON.parse(calls[0].body.documents[0].base.yaml).stringData).toEqual({ pw: null });
  expect(firstFile().live.text).toBe(secret('a', 'new'));
});
