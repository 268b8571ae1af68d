import { startCatalog, WIDGET_SCHEMA } from '../apps/api/test/support/catalog.ts';
import { type } from './support/form.ts';
import { startFormwork } from './support/formwork.ts';
import { field, openFiles, problems, resourceList } from './support/page.ts';
import { expect, test } from './support/test.ts';

const commented = (kind: string, address: string) =>
  `# yaml-language-server: $schema=${address}\napiVersion: example.com/v1\nkind: ${kind}\nmetadata: {name: a}\nspec: {size: 1}\n`;

test('schemas come from an open file at once, from a host after a click, and from a given catalog in the picker', async ({
  page,
}, { outputDir }) => {
  const given = await startCatalog({
    '/index.json': '{"projects":[{"groups":[{"g":"example.com","kinds":[["cog",["v1"],0,"Cog",{"n":["cg"]}]]}]}]}',
    '/catalog/example.com/cog_v1.json': WIDGET_SCHEMA,
  });
  const files = { '/widget.json': (response) => response.writeHead(503).end() };
  const named = await startCatalog(files);
  const formwork = await startFormwork(['--schema-location', `${given.url}/catalog`], {
    XDG_CACHE_HOME: outputDir,
    HTTPS_PROXY: given.url,
  });
  try {
    await page.goto(formwork.url);
    await openFiles(page, {
      'a.yaml': commented('Widget', `${named.url}/widget.json`),
      'b.yaml': commented('Gizmo', './gizmo.json'),
      'gizmo.json': WIDGET_SCHEMA,
    });
    await expect(problems(page).getByRole('listitem')).toHaveText([/schema: Widget\./]);
    expect(named.requests).toEqual([]);
    const button = problems(page).getByRole('button', { name: /^Fetch schemas/ });
    await expect(button).toHaveText(`Fetch schemas from ${named.host}`);
    await button.click();
    await expect(problems(page)).toContainText('it answered 503');

    Object.assign(files, { '/widget.json': WIDGET_SCHEMA });
    await problems(page).getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText(`Schema: ${named.host}`)).toBeVisible();
    await type(page, '/spec/size', '11');
    await expect(problems(page)).toContainText('Too big.');
    await page.reload();
    await expect(field(page, '/spec/size')).toBeVisible();

    const add = resourceList(page).getByRole('button', { name: 'Add resource' });
    await add.click();
    await page.getByLabel('Search kinds').press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await add.click();
    await page.getByLabel('Search kinds').fill('cg');
    await expect(page.getByRole('option').first()).toContainText('Cog');
    await page.keyboard.press('Enter');
    await expect(page.getByText(`Schema: ${given.host}`)).toBeVisible();
  } finally {
    await formwork.stop();
    given.stop();
    named.stop();
  }
});
