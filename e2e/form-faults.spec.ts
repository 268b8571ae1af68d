import {
  addEntry,
  addField,
  choose,
  downloadObjects,
  downloadWidget,
  expand,
  form,
  input,
  openWidget,
  ownButton,
  runAction,
  type,
  widgetText,
} from './support/form.ts';
import { editorLines, field, openFiles } from './support/page.ts';
import { expect, test } from './support/test.ts';

const text = { type: 'string' };
const integer = { type: 'integer' };
const texts = { type: 'object', additionalProperties: text };
const open = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
const specOf = async (page) => (await downloadObjects(page))[0].spec;

test('changing one field of a commented file changes that value alone', async ({ page, formwork }) => {
  const spec = (size: number, zone: string) =>
    `spec:\n    # agreed with the storage team\n    size: ${size}   # per zone\n\n    zone: '${zone}'  # not east`;
  const file = (size: number, zone: string) => widgetText(spec(size, zone));
  await openWidget(page, formwork.url, object({ size: integer, zone: text }), spec(2, 'west'));
  await type(page, '/spec/size', '3');
  expect(await downloadWidget(page)).toBe(file(3, 'west'));
  await type(page, '/spec/zone', 'north');
  expect(await downloadWidget(page)).toBe(file(3, 'north'));

  // A run of typing is one step, and the input follows it back.
  await input(page, '/spec/zone').focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(input(page, '/spec/zone')).toHaveValue('west');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloadWidget(page)).toBe(file(2, 'west'));
});

test('opening writes nothing, and a value that is typed and cleared leaves no parents', async ({ page, formwork }) => {
  const backup = object(
    { keep: { ...integer, default: 7 }, target: object({ bucket: text }) },
    { required: ['target'] },
  );
  await openWidget(page, formwork.url, object({ backup }), 'spec: {}');
  await expand(page, '/spec/backup');
  await expect(input(page, '/spec/backup/keep')).toHaveAttribute('placeholder', '7 (default)');
  expect(await downloadWidget(page)).toBe(widgetText('spec: {}'));

  await type(page, '/spec/backup/target/bucket', 'logs');
  expect(await specOf(page)).toEqual({ backup: { target: { bucket: 'logs' } } });
  await type(page, '/spec/backup/target/bucket', '');
  expect(await downloadWidget(page)).toBe(widgetText('spec: {}'));

  await ownButton(page, '/spec/backup', 'Add Backup').click();
  expect(await specOf(page)).toEqual({ backup: {} });
  await runAction(page, '/spec/backup', 'Remove');
  expect(await specOf(page)).toEqual({});
});

test('an empty object that means something survives another edit', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, {
    'a.yaml': '{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: demo}, spec: {selfSigned: {}}}',
  });
  await addEntry(page, '/metadata/labels', 'team', 'web');
  expect((await downloadObjects(page))[0]).toMatchObject({ metadata: { labels: { team: 'web' } } });
  expect(await specOf(page)).toEqual({ selfSigned: {} });
});

test('zero, false, empty values, modes, dates and unshown data stay as written', async ({ page, formwork }) => {
  const schema = object({
    replicas: { ...integer, default: 1 },
    enabled: { type: 'boolean', default: true },
    suffix: { ...text, default: 'x' },
    hosts: { type: 'array', items: text },
    defaultMode: integer,
    release: text,
    at: text,
    op: text,
    port: { 'x-kubernetes-int-or-string': true },
    values: open,
    note: text,
  });
  const spec = (enabled: string, note: string) =>
    `spec: {replicas: 0, ${enabled}suffix: "", hosts: [], defaultMode: 0640, release: 2031-04-05, at: 12:30, op: =, port: "8443", values: {gateway: {trace: true}}, note: ${note}}`;
  await openWidget(page, formwork.url, schema, spec('enabled: false, ', 'a'));
  await expect(input(page, '/spec/replicas')).toHaveValue('0');
  await expect(field(page, '/spec/suffix')).toContainText('empty text');
  await expect(field(page, '/spec/defaultMode')).toContainText('0640 in octal');
  await type(page, '/spec/note', 'nginx');
  expect(await downloadWidget(page)).toBe(widgetText(spec('enabled: false, ', 'nginx')));
  await field(page, '/spec/enabled').getByRole('radio', { name: 'Default (true)' }).check();
  expect(await downloadWidget(page)).toBe(widgetText(spec('', 'nginx')));
});

test('keys with dots, slashes and special names stay flat, and can be renamed', async ({ page, formwork }) => {
  await openWidget(
    page,
    formwork.url,
    object({ tags: texts }),
    'spec: {tags: {example.com/team: a, "x~1y": b, "0": c, "a[0]": d, __proto__: e}}',
  );
  for (const key of ['example.com~1team', 'x~01y', '0', 'a[0]', '__proto__'])
    await type(page, `/spec/tags/${key}`, 'z');
  await page.getByLabel('Key a[0]').fill('0');
  await expect(field(page, '/spec/tags')).toContainText('Already there');
  await page.getByLabel('Key a[0]').fill('b.c');
  await page.keyboard.press('Tab');
  await expect(input(page, '/spec/tags/b.c')).toBeFocused();
  expect(await downloadWidget(page)).toBe(
    widgetText('spec: {tags: {example.com/team: z, "x~1y": z, "0": z, b.c: z, __proto__: z}}'),
  );
});

test('text that YAML would misread is quoted, as a value and as a key', async ({ page, formwork }) => {
  const words = ['no', 'on', 'y', '089', '1_000', '1e3'];
  await openWidget(page, formwork.url, object({ words: { type: 'array', items: text }, tags: texts }), 'spec: {}');
  await input(page, '/spec/words').focus();
  await page.keyboard.type(words.join('\n'));
  await addEntry(page, '/spec/tags', 'on', 'off');
  expect(await specOf(page)).toEqual({ words, tags: { on: 'off' } });
});

test('numbers are exact, and a half-typed one writes nothing', async ({ page, formwork }) => {
  const schema = object({ seed: integer, ratio: { type: 'number' }, port: { 'x-kubernetes-int-or-string': true } });
  await openWidget(page, formwork.url, schema, 'spec:\n  seed: 9007199254740993');
  await expect(input(page, '/spec/seed')).toHaveValue('9007199254740993');
  await type(page, '/spec/seed', '9007199254740995');
  await input(page, '/spec/ratio').pressSequentially('-1.50e');
  await expect(input(page, '/spec/ratio')).toHaveValue('-1.50e');
  expect(await specOf(page)).toEqual({ seed: 9007199254740995n });
  for (const [typed, port] of [
    ['8443', 8443],
    ['web', 'web'],
    ['25%', '25%'],
    ['0.5', '0.5'],
  ]) {
    await type(page, '/spec/port', typed);
    expect((await specOf(page)).port).toBe(port);
  }
});

test('values of the wrong shape are shown and flagged, and broken YAML makes the form read-only', async ({
  page,
  formwork,
}) => {
  const ports = { type: 'array', items: object({ name: text, port: integer }) };
  await openWidget(
    page,
    formwork.url,
    object({ ports, more: ports, tls: object({ on: text }) }),
    'spec:\n  more: 5\n  tls: null\n  ports:\n    - name: web\n    -',
  );
  await expect(field(page, '/spec/ports/1')).toContainText('null');
  await expect(field(page, '/spec/more').getByRole('img', { name: 'error' })).toBeVisible();
  await type(page, '/spec/ports/1/name', 'api');
  await type(page, '/spec/tls/on', 'x');
  await type(page, '/spec/more', '[{port: 1}]');
  await expect(field(page, '/spec/more/0')).toBeVisible();
  expect(await specOf(page)).toEqual({
    more: [{ port: 1 }],
    tls: { on: 'x' },
    ports: [{ name: 'web' }, { name: 'api' }],
  });

  await editorLines(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\n]: "');
  await expect(input(page, '/spec/ports/0/name')).toBeDisabled();
  await expect(input(page, '/spec/ports/0/name')).toHaveValue('web');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(input(page, '/spec/ports/0/name')).toBeEnabled();
});

test('only the misspelt field is flagged, and what the schema leaves open gets a YAML editor', async ({
  page,
  formwork,
}) => {
  const schema = object({
    size: integer,
    extra: { ...open, properties: { a: text } },
    opt: { type: 'boolean', nullable: true },
  });
  await openWidget(page, formwork.url, schema, 'spec: {extra: {a: x, b: [1]}, opt: null, sizee: 1}');
  await expect(field(page, '/spec/sizee').getByRole('img', { name: 'error' })).toBeVisible();
  await expect(form(page).getByRole('img', { name: /error|warning/ })).toHaveCount(1);
  await expect(field(page, '/spec/opt').getByRole('radio', { name: 'Null' })).toBeChecked();

  await input(page, '/spec/extra/b').fill('[1, 2');
  await expect(field(page, '/spec/extra/b')).toContainText('Not written yet');
  await input(page, '/spec/extra/b').fill('[1, 2]');
  await addField(page, '/spec/extra/c');
  await page.keyboard.type('k: v');
  await field(page, '/spec/sizee')
    .getByRole('button', { name: /^Rename/ })
    .click();
  expect(await specOf(page)).toEqual({ extra: { a: 'x', b: [1, 2], c: { k: 'v' } }, opt: null, size: 1 });
});

test('a oneOf is a picker that swaps the branch in one step', async ({ page, formwork }) => {
  const branches = [{ required: ['git'] }, { required: ['image'] }];
  const schema = object(
    { name: text, git: { type: 'object' }, image: text },
    { oneOf: [{ not: { anyOf: branches } }, ...branches] },
  );
  await openWidget(page, formwork.url, schema, 'spec: {name: a, git: {}}');
  const label = await form(page).locator('[data-choice]').getAttribute('data-choice');
  await choose(form(page), label, 'Image');
  expect(await specOf(page)).toEqual({ name: 'a', image: '' });
  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloadWidget(page)).toBe(widgetText('spec: {name: a, git: {}}'));
  await expect(field(page, '/spec/image')).toHaveCount(0);
  await choose(form(page), label, 'None');
  expect(await specOf(page)).toEqual({ name: 'a' });
});

test('10,000 fields and a map of 5,000 mount only what is in sight, and can be searched', async ({
  page,
  formwork,
}) => {
  const many = (count: number, prefix: string, value: unknown) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, value]));
  const schema = object({
    ...many(50, 'group', object(many(10, 'part', object(many(20, 'leaf', text))))),
    data: texts,
  });
  const spec = { data: many(5000, 'key', 'v'), ...many(5, 'group', many(10, 'part', many(20, 'leaf', 'v'))) };
  await openWidget(page, formwork.url, schema, `spec: ${JSON.stringify(spec, null, 2).replaceAll('\n', '\n  ')}`);
  await expect(field(page, '/spec/data/key0')).toBeVisible();
  expect(await page.locator('[data-path]').count()).toBeLessThan(60);

  await page.getByLabel('Filter Data').fill('key4999');
  await input(page, '/spec/data/key4999').fill('last');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search fields' }).fill('.spec.group49.part9.leaf19');
  await page.keyboard.press('Enter');
  await expect(input(page, '/spec/group49/part9/leaf19')).toBeFocused();
  await page.keyboard.type('deep');
  expect(await page.locator('[data-path]').count()).toBeLessThan(60);
  expect(await specOf(page)).toEqual({
    ...spec,
    data: { ...spec.data, key4999: 'last' },
    group49: { part9: { leaf19: 'deep' } },
  });
});

test('the small YAML editor says that it does not keep a comment', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, { properties: { values: open } }, 'spec:\n  values: {a: 1}');
  await input(page, '/spec/values').fill('a: "#1"');
  await expect(field(page, '/spec/values')).not.toContainText('not kept');
  await input(page, '/spec/values').fill('a: "#1" # why');
  await expect(field(page, '/spec/values')).toContainText('Comments typed here are not kept');
});

test('a required object that needs nothing inside can be added empty', async ({ page, formwork }) => {
  const schema = { required: ['storage'], properties: { storage: { type: 'object', properties: { size: text } } } };
  await openWidget(page, formwork.url, schema, 'spec: {}');
  await field(page, '/spec/storage').getByRole('button', { name: 'Add it empty' }).click();
  expect(await downloadWidget(page)).toBe(widgetText('spec:\n  storage: {}'));
});
