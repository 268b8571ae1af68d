import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, printTable, round, verdict } from '../figures.mjs';
import { loadSource } from '../load-source.mjs';
import { writeRepository } from '../repository-files.mjs';
import { goToField, heapMb, inNewPage, typeInto } from './drive.mjs';

const { startFormwork } = await loadSource('e2e/support/formwork.ts');

const EDITED = 'apps/app-0/base/deployment.yaml';
const REACHED = ['apps/app-0/prod', 'apps/app-0/staging'];
const IMAGE = ['spec', 'template', 'spec', 'containers', 0, 'image'];
const BUILT_VIEW = '[aria-label="Built"]';
const FURTHER_BUILDS_MS = 2000;
const LONGEST_OPENING_MS = 600_000;

/** The tab's whole process, which holds the worker too. */
async function tabMb(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const tabs = processInfo.filter(({ type }) => type === 'renderer');
  return Math.max(...tabs.map(({ id }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(id)])) / 1000));
}

async function showBuilt(page, target) {
  await page.getByRole('button', { name: /^Target: / }).click();
  await page.keyboard.type(target);
  await page.getByRole('option', { name: target }).click();
  await page.getByRole('region', { name: 'YAML' }).getByText('Built', { exact: true }).click();
  await page.locator(BUILT_VIEW).getByText('Deployment').waitFor();
}

function driveFolder(browser, url) {
  return inNewPage(browser, `${url}&file=${EDITED}`, async (page) => {
    const timeOf = async (holds) => {
      const time = await page.waitForFunction(holds, undefined, { timeout: LONGEST_OPENING_MS, polling: 50 });
      return time.jsonValue();
    };
    const opening = await timeOf(() => document.querySelector('[data-path^="/spec/"] input') && performance.now());
    const allBuilt = await timeOf(() => {
      const bar = document.querySelector('[aria-label="Problems"] > button');
      return bar && !bar.textContent.includes('Checking') && performance.now();
    });
    await showBuilt(page, REACHED[0]);
    const builtAgain = new Set();
    page.on(
      'request',
      (request) => request.url().endsWith('/builds') && builtAgain.add(request.postDataJSON().recipe.folder),
    );
    await page.evaluate((selector) => {
      addEventListener('keydown', ({ timeStamp }) => Object.assign(probe, { lastKey: timeStamp }), true);
      const view = () => document.querySelector(selector)?.textContent ?? '';
      new MutationObserver(() => {
        if (view().includes('qrst')) probe.built ??= probe.painted();
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }, BUILT_VIEW);
    const { paint } = await typeInto(page, await goToField(page, IMAGE));
    await page.waitForFunction(() => probe.built !== undefined);
    const builtView = await page.evaluate(async () => (await probe.built) - probe.lastKey);
    await sleep(FURTHER_BUILDS_MS);
    return { opening, allBuilt, paint, builtView, builtAgain, heap: await heapMb(page), tab: await tabMb(browser) };
  });
}

async function measure({ browser, rounds, scratch }, targetCount) {
  const folder = join(scratch, `folder-${targetCount}`);
  writeRepository(folder, targetCount);
  const formwork = await startFormwork([folder]);
  const results = [];
  try {
    for (let i = 0; i < rounds; i++) results.push(await driveFolder(browser, formwork.url));
  } finally {
    await formwork.stop();
  }
  const middle = (name) => Math.round(median(results.map((result) => result[name])));
  return {
    ...Object.fromEntries(['opening', 'allBuilt', 'builtView', 'heap', 'tab'].map((name) => [name, middle(name)])),
    paint: round(
      percentile(
        results.flatMap(({ paint }) => paint),
        0.95,
      ),
    ),
    builtAgain: [...new Set(results.flatMap(({ builtAgain }) => [...builtAgain]))].sort(),
  };
}

/** The usual is one app of ten files. */
export async function measureFolder(settings) {
  const [usual, small, large] = [
    await measure(settings, 2),
    await measure(settings, 100),
    await measure(settings, 1000),
  ];
  const row = (figure, isMet) => ({
    '10 files': figure(usual),
    '500 files': figure(small),
    '5,000 files': figure(large),
    target: verdict(isMet),
  });
  const linear = (name) => row((result) => result[name], large[name] <= 10 * small[name]);
  const each = (name, holds, figure = (value) => value) =>
    row((result) => figure(result[name]), holds(small[name]) && holds(large[name]));
  printTable('A folder in the page, with a target for every five files', {
    'first form, ms': linear('opening'),
    'every target built, ms': linear('allBuilt'),
    'page heap, MB': linear('heap'),
    'tab with its worker, MB': linear('tab'),
    'keystroke p95, ms': each('paint', (ms) => ms <= 2 * usual.paint),
    'last key to built view, ms': each('builtView', (ms) => ms <= 1000),
    'targets built again': each(
      'builtAgain',
      (folders) => String(folders) === String(REACHED),
      ({ length }) => length,
    ),
  });
}
