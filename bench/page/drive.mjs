import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { dump } from 'js-yaml';
import { installProbe } from './probe.mjs';

const LETTERS = [...'abcdefghijklmnopqrst'];
const PAUSE_MS = 90;
const SETTLE_MS = 700;

/** Each measurement gets a new browser profile: no cache, no drafts and no warmed-up code. */
export async function inNewPage(browser, url, work) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    await context.addInitScript(installProbe);
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    await page.goto(url);
    return await work(page);
  } finally {
    await context.close();
  }
}

/** Types as a quick typist does. The pause varies so that keys fall anywhere within a frame. */
async function type(page, keys, { watch, awaitsEach = false } = {}) {
  await page.evaluate(
    (selector) => Object.assign(probe, { watch: selector, paint: [], watched: [] }) && undefined,
    watch,
  );
  for (const [place, key] of keys.entries()) {
    await page.keyboard.press(key);
    if (awaitsEach) await page.evaluate(() => probe.watched.at(-1));
    await sleep(PAUSE_MS + ((place * 7) % 17));
  }
  return page.evaluate(async () => ({
    paint: await Promise.all(probe.paint),
    watched: await Promise.all(probe.watched),
  }));
}

export async function typeInto(page, input, options) {
  await input.press('End');
  const before = await input.inputValue();
  await sleep(SETTLE_MS);
  const times = await type(page, LETTERS, options);
  if ((await input.inputValue()) !== before + LETTERS.join('')) throw new Error('Keystrokes were lost.');
  return times;
}

export function driveBareInput(browser, url) {
  return inNewPage(browser, url, (page) => typeInto(page, page.locator('input')));
}

export function driveRjsf(browser, url, { objects: [object], path }, schema) {
  return inNewPage(browser, url, async (page) => {
    await sleep(SETTLE_MS);
    const firstForm = await page.evaluate(
      async (json) => {
        const given = JSON.parse(json);
        const start = performance.now();
        showForm(...given);
        return (await probe.painted()) - start;
      },
      JSON.stringify([schema, object]),
    );
    return { firstForm, ...(await typeInto(page, page.locator(`#root_${path.join('_')}`))) };
  });
}

async function openInFormwork(page, objects) {
  await page.getByRole('region', { name: 'cert-manager templates' }).waitFor();
  await sleep(SETTLE_MS);
  await page.evaluate(() => {
    probe.form = probe.once(document.body, () =>
      document.querySelector('[data-path^="/spec/"] input, [data-path^="/data/"]'),
    );
  });
  const buffer = Buffer.from(objects.map((object) => dump(object, { noRefs: true })).join('---\n'));
  await page.getByLabel('Open files').setInputFiles({ name: 'bench.yaml', mimeType: 'application/yaml', buffer });
  return page.evaluate(async () => {
    const shownAt = await probe.form;
    const loaded = performance.getEntriesByType('resource');
    const schemaAt = loaded.find(
      ({ name, responseEnd }) => name.includes('/definition?') && responseEnd < shownAt,
    )?.responseEnd;
    const scripts = loaded.filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < shownAt);
    // A built-in kind paints before a schema of --crds arrives, so for it the clock runs from the file.
    const isBuiltIn = !document.querySelector('h2').textContent.startsWith('Prometheus');
    return {
      opening: shownAt - probe.openedAt,
      firstForm: shownAt - (isBuiltIn ? probe.openedAt : schemaAt),
      scripts: scripts.map(({ name }) => name),
    };
  });
}

export async function goToField(page, path) {
  const wrapper = page.locator(`[data-path="/${path.join('/')}"]`);
  if (await wrapper.count()) return wrapper.locator('input, textarea').first();
  await page.keyboard.press('ControlOrMeta+k');
  const search = page.getByRole('dialog').locator('input');
  await search.fill(path.map((segment) => (typeof segment === 'number' ? `[${segment}]` : `.${segment}`)).join(''));
  await page.getByRole('dialog').getByRole('option').first().waitFor();
  await search.press('Enter');
  return page
    .locator(`[data-path="/${path.join('/')}"]`)
    .locator('input, textarea')
    .last();
}

export async function heapMb(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

export async function gzippedKb(urls) {
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export function driveFormwork(browser, url, { objects, path }) {
  return inNewPage(browser, url, async (page) => {
    const opened = await openInFormwork(page, objects);
    await page.locator('.view-line').first().waitFor();
    await page.getByText('Checking…').waitFor({ state: 'hidden' });
    const { paint, watched: yaml } = await typeInto(page, await goToField(page, path), { watch: '.view-lines' });
    // A slash makes the name invalid and Backspace mends it, so every key changes the findings.
    await (await goToField(page, ['metadata', 'name'])).press('End');
    await sleep(SETTLE_MS);
    const toggles = LETTERS.slice(0, 5).flatMap(() => ['/', 'Backspace']);
    const { watched: findings } = await type(page, toggles, {
      watch: '[aria-label="Problems"] > button',
      awaitsEach: true,
    });
    return { ...opened, paint, yaml, findings, heap: await heapMb(page) };
  });
}
