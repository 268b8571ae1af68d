// Puppeteer drives Firefox here, since Playwright sends a WebDriver BiDi command that Firefox ESR lacks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launch, type Page } from 'puppeteer-core';
import { startFormwork } from './support/formwork.ts';
import { certificate, configMap } from './support/samples.ts';

/** Puppeteer's fresh profile turns off updates and telemetry. These stop the rest of Firefox's own traffic. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
};
const NAME = '[data-path="/metadata/name"] input';
const YAML = '[aria-label="YAML"] .view-lines';

const test = base.extend<{ firefox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use, info) => {
    const downloads = { 'browser.download.folderList': 2, 'browser.download.dir': info.outputPath() };
    const browser = await launch({
      browser: 'firefox',
      executablePath: process.env.FORMWORK_FIREFOX,
      defaultViewport: { width: 1440, height: 900 },
      extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, ...downloads },
    });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

/** What an element shows, or an input holds. */
function expectShown(page: Page, selector: string) {
  const read = (wanted: string) => {
    const element = document.querySelector(wanted);
    return element instanceof HTMLInputElement ? element.value : (element?.textContent ?? '').replaceAll('\u00a0', ' ');
  };
  return expect.poll(() => page.evaluate(read, selector));
}

async function typeAtEnd(page: Page, selector: string, text: string) {
  await page.locator(selector).click();
  await page.keyboard.press('End');
  await page.keyboard.type(text);
}

async function pressWithControl(page: Page, key: 's' | 'z') {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

test('files are opened, edited in the form and the YAML, checked, saved and downloaded', async ({
  firefox: page,
}, info) => {
  const folder = info.outputPath('repo');
  mkdirSync(folder, { recursive: true });
  const onDisk = configMap('a # first').replaceAll('\n', '\r\n');
  const picked = certificate('web', '  isCa: true # by mistake\n');
  writeFileSync(join(folder, 'a.yaml'), onDisk);
  writeFileSync(info.outputPath('picked.yaml'), picked);
  const server = await startFormwork([folder]);
  try {
    await page.goto(server.url);
    await typeAtEnd(page, NAME, 'b');
    await pressWithControl(page, 's');
    await expect.poll(() => readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe(onDisk.replace('name: a', 'name: ab'));

    await (await page.$('input[aria-label="Open files"]')).uploadFile(info.outputPath('picked.yaml'));
    await expectShown(page, '[aria-label="Problems"]').toContain('isCA');
    await typeAtEnd(page, NAME, 'site');
    await expectShown(page, YAML).toContain('name: website');
    await typeAtEnd(page, `${YAML} ::-p-text(website)`, 's');
    await expectShown(page, NAME).toBe('websites');
    await pressWithControl(page, 'z');
    await expectShown(page, NAME).toBe('website');

    await page.locator('[role="tab"]::-p-text(Graph)').click();
    await expectShown(page, '[role="tabpanel"]').toContain('Certificate website');
    await page.reload();
    await expectShown(page, YAML).toContain('name: website');
    await page.locator('[aria-label="Download YAML"]').click();
    await expect(() =>
      expect(readFileSync(info.outputPath('resources.yaml'), 'utf8')).toContain(
        picked.replace('name: web', 'name: website'),
      ),
    ).toPass({ timeout: 15_000 });
  } finally {
    await server.stop();
  }
});
