// Sets up and runs the suites named on the command line, or all that need no outside program.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { provideChromium } from './lib/provide-chromium.mjs';
import { provideFirefox } from './lib/provide-firefox.mjs';
import { provideKubernetes } from './lib/provide-kubernetes.mjs';
import { providePrograms } from './lib/provide-programs.mjs';
import { fail, root, run, toolPath } from './lib/run.mjs';

const SUITES = {
  unit: { needs: [], start: () => vitest('unit') },
  cluster: { needs: [provideKubernetes], start: () => vitest('cluster') },
  page: { needs: [provideChromium], start: () => playwright('page') },
  'page-cluster': { needs: [provideChromium, provideKubernetes], start: () => playwright('cluster') },
  programs: { needs: [providePrograms, provideKubernetes], start: () => vitest('programs') },
  'page-programs': {
    needs: [providePrograms, provideChromium, provideKubernetes],
    start: () => playwright('programs'),
  },
  firefox: { needs: [provideFirefox], start: () => playwright('firefox') },
};
const USUAL_SUITES = ['unit', 'cluster', 'page', 'page-cluster'];
const report = join(root, '.cache', 'test-report.json');

const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL_SUITES;
if (!names.every((name) => Object.hasOwn(SUITES, name))) fail(`The suites are: ${Object.keys(SUITES).join(', ')}.`);
ensureInstalled();
ensureBuilt();
const lacks = new Map();
for (const need of new Set(names.flatMap((name) => SUITES[name].needs))) lacks.set(need, await need());

const total = { passed: 0, failed: 0, skipped: 0 };
const notes = [];
for (const name of names) {
  const lack = SUITES[name].needs.map((need) => lacks.get(need)).find(Boolean);
  if (!lack) console.log(`\nSuite: ${name}`);
  const { ok, passed, failed, skipped } = lack
    ? { ok: true, passed: 0, failed: 0, skipped: [`the whole suite, because ${lack}`] }
    : SUITES[name].start();
  total.passed += passed;
  // A suite can fail with no failed test, as when a file does not load.
  total.failed += Math.max(failed, ok ? 0 : 1);
  total.skipped += skipped.length;
  if (!ok) notes.push(`Failed: ${name}`);
  notes.push(...skipped.map((what) => `Skipped in ${name}: ${what}`));
}

if (process.env.CI === 'true' && total.skipped > 0) {
  notes.push('Under CI=true, a skip is a failure.');
  Object.assign(total, { failed: total.failed + total.skipped, skipped: 0 });
}
const skips = total.skipped > 0 ? `, ${total.skipped} skipped` : '';
console.log(['', ...notes, `${total.passed} passed, ${total.failed} failed${skips}`].join('\n'));
process.exitCode = total.failed > 0 ? 1 : 0;

function vitest(project) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const { ok, results } = runReporting([toolPath('vitest'), 'run', '--project', project, ...reporters]);
  const tests = (results.testResults ?? []).flatMap((file) => file.assertionResults);
  const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed').map((test) => test.fullName);
  return { ok, passed: results.numPassedTests ?? 0, failed: results.numFailedTests ?? 0, skipped };
}

function playwright(project) {
  const args = [
    toolPath('@playwright/test', 'playwright'),
    'test',
    '-c',
    'e2e',
    `--project=${project}`,
    '--reporter=list,json',
  ];
  const { ok, results } = runReporting(args);
  const specsOf = (suite) => [...(suite.specs ?? []), ...(suite.suites ?? []).flatMap(specsOf)];
  const skipped = specsOf(results).filter(({ tests }) => tests.some(({ status }) => status === 'skipped'));
  const { expected = 0, unexpected = 0 } = results.stats ?? {};
  return { ok, passed: expected, failed: unexpected, skipped: skipped.map((spec) => spec.title) };
}

function runReporting(args) {
  mkdirSync(dirname(report), { recursive: true });
  rmSync(report, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const ok = run(process.execPath, args, { env, stdio: 'inherit' });
  return { ok, results: existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {} };
}
