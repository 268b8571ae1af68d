import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Opens files, given as contents by name, through the real file input. */
export async function openFiles(page: Page, files: Record<string, string | Buffer>) {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/yaml',
    buffer: Buffer.from(content),
  }));
  await page.getByLabel('Open files').setInputFiles(payloads);
  await expect(page.getByRole('region', { name: 'YAML' })).toContainText(payloads[0].name.replace(/\.\w+$/, ''));
}

export async function newResource(page: Page, kind: string) {
  await page
    .getByRole('button', { name: /^(New|Add) resource/ })
    .first()
    .click();
  await page.getByLabel('Search kinds').fill(kind);
  await page
    .getByRole('option', { name: new RegExp(`^${kind} `) })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: kind })).toBeVisible();
}

/** A field's wrapper, by its JSON Pointer. */
export function field(page: Page, pointer: string) {
  return page.locator(`[data-path=${JSON.stringify(pointer)}]`);
}

export function problems(page: Page) {
  return page.getByRole('region', { name: 'Problems' });
}

export function resourceList(page: Page) {
  return page.getByRole('navigation', { name: 'Resources' });
}

export function editorLines(page: Page) {
  return page.getByRole('region', { name: 'YAML' }).locator('.view-lines');
}

export async function downloaded(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function downloadYaml(page: Page) {
  const { bytes } = await downloaded(page, () => page.getByRole('button', { name: 'Download YAML' }).click());
  return bytes.toString();
}

/** Everything that the page has put into IndexedDB, localStorage and sessionStorage. */
export function browserStorage(page: Page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const all = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await settled(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(await settled(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(all, (_, value) => (typeof value === 'bigint' ? String(value) : value));
  });
}

/** Runs axe in light and in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    await page.evaluate(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter((a) => a instanceof CSSTransition)
          .map((a) => a.finished),
      ),
    );
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
}

/** Puts the keyboard at the end of the first line of the editor that holds the text. */
export async function clickLineEnd(page: Page, text: string) {
  await editorLines(page).locator('.view-line', { hasText: text }).first().click();
  await page.keyboard.press('End');
}

export async function chooseFromMenu(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}
