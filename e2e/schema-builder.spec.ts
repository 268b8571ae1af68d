import { downloadObjects } from './support/form.ts';
import { downloadYaml, expectAccessible, field, openFiles, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

const XRD = `apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: stores.example.com
spec:
  group: example.com
  names: {kind: Store, plural: stores}
  versions:
    - name: v1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [region]
              properties:
                # Where the data lives.
                region:
                  type: string
                  example: eu-west-1 # the usual one
                size:
                  description: In GiB
`;
const SPEC = '/spec/versions/0/schema/openAPIV3Schema/properties/spec';

test("builds an XRD's schema by keyboard, beside the form that it defines", async ({ page, formwork }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const typeOf = (name) => page.getByLabel(`Type of ${name}`, { exact: true });
  const { keyboard } = page;
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(formwork.url);
  await openFiles(page, { 'stores.yaml': XRD });

  await test.step('a finding shows on its field', async () => {
    await expect(field(page, `${SPEC}/properties/size`)).toContainText('size needs a type');
    await typeOf('size').selectOption('integer');
    await expect(field(page, SPEC)).not.toContainText('needs a type');
  });

  await button('Beside its form').press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Schema builder' });
  const preview = dialog.getByRole('region', { name: 'The form that it defines' });

  await test.step('rename, add, reorder, and undo', async () => {
    await page.getByLabel('Key region').fill('zone');
    await keyboard.press('Tab');
    await expect(typeOf('zone')).toBeFocused();
    await expect(preview.getByLabel('Zone', { exact: true })).toBeVisible();

    await button('Add field to spec').press('Enter');
    await keyboard.type('backup');
    await keyboard.press('Enter');
    await expect(typeOf('backup')).toBeFocused();
    await keyboard.type('o');
    await keyboard.press('Alt+ArrowUp');
    await expect(typeOf('backup')).toBeFocused();

    await button('Actions for size').press('Enter');
    await page.getByRole('menuitem', { name: 'Remove' }).press('Enter');
    await expect(typeOf('size')).toBeHidden();
    await expect(typeOf('backup')).toBeFocused();
    await keyboard.press('ControlOrMeta+z');
    await button('Actions for size').press('Enter');
    await page.getByRole('menuitem', { name: 'Move into backup' }).press('Enter');
    await expect(typeOf('size')).toBeFocused();
  });

  await test.step('settings, and a rule with a slip', async () => {
    await page.getByLabel('size is required').press('Space');
    await button('Settings of size').press('Enter');
    const settings = page.getByRole('group', { name: 'Settings of size' });
    await settings.getByLabel('Minimum', { exact: true }).pressSequentially('10');
    await settings.getByLabel('Default', { exact: true }).pressSequentially('20');
    await settings.getByRole('button', { name: 'Add rule' }).first().press('Enter');
    await keyboard.type('self % 10 = 0');
    await expect(settings).toContainText('write == to compare');
    await expectAccessible(page);
    await settings.getByLabel('Rule', { exact: true }).fill('self % 10 == 0');
    await button('Settings of size').press('Enter');
  });

  await test.step('from an example', async () => {
    await dialog.getByRole('button', { name: 'From an example' }).press('Enter');
    await keyboard.insertText('zone: [');
    await button('Add its fields').press('Enter');
    await expect(dialog.getByRole('alert').first()).not.toBeEmpty();
    await page.getByLabel('Example object').fill('zone: 1\nports: [{port: 80}]');
    await button('Add its fields').press('Enter');
    await expect(field(preview, '/spec/ports')).toBeVisible();
  });

  await test.step('the form shows each field, however many there are', async () => {
    await dialog.getByRole('button', { name: 'From an example' }).press('Enter');
    await keyboard.insertText('{a: 1, b: 1, c: 1, d: 1, e: 1}');
    await button('Add its fields').press('Enter');
    await expect(field(preview, '/spec/e')).toBeVisible();
    await keyboard.press('ControlOrMeta+z');
    await expect(field(preview, '/spec/e')).toBeHidden();
  });

  await keyboard.press('Escape');
  await expect(button('Beside its form')).toBeFocused();
  await expect(problems(page)).not.toContainText('does not compile');
  const [{ spec }] = await downloadObjects(page);
  const built = spec.versions[0].schema.openAPIV3Schema.properties.spec;
  const rules = { 'x-kubernetes-validations': [{ rule: 'self % 10 == 0' }] };
  const size = { description: 'In GiB', type: 'integer', minimum: 10, default: 20, ...rules };
  expect(Object.entries(built.properties)).toEqual([
    ['zone', { type: 'string', example: 'eu-west-1' }],
    ['backup', { type: 'object', properties: { size }, required: ['size'] }],
    ['ports', { type: 'array', items: { type: 'object', properties: { port: { type: 'integer' } } } }],
  ]);
  expect(await downloadYaml(page)).toContain(XRD.slice(0, XRD.indexOf('size:')).replaceAll('region', 'zone'));
});
