import { choose, downloadObjects, form, input, ownButton, type, typeAcross } from './support/form.ts';
import { expectAccessible, field, newResource, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

const pod = '/spec/template/spec';
const container = `${pod}/containers/0`;

test('a Deployment with a probe and a volume, renamed twice', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await newResource(page, 'Deployment');
  await expect(input(page, '/metadata/name')).toBeFocused();
  await page.keyboard.type('wbe');
  await type(page, `${container}/image`, 'nginx:1.27');
  await type(page, '/metadata/name', 'web');
  await ownButton(page, `${container}/env`, 'Add variable').click();
  await page.keyboard.type('MODE');
  await ownButton(page, `${container}/readinessProbe`, 'Add Readiness probe').click();
  await choose(field(page, `${container}/readinessProbe`), 'Check', 'TCP');
  await input(page, `${container}/readinessProbe/tcpSocket/port`).click();
  await page.getByRole('option', { name: /^http/ }).click();
  await ownButton(page, `${pod}/volumes`, 'Add volume').click();
  await page.keyboard.type('cache');
  await choose(field(page, `${pod}/volumes/0`), 'Source', 'Empty directory');
  await ownButton(page, `${container}/volumeMounts`, 'Add mount').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await typeAcross(page, '', '/cache');
  await ownButton(page, `${container}/volumeMounts/0`, /^More fields/).click();
  await field(page, `${container}/volumeMounts/0/readOnly`).getByRole('radio', { name: 'True' }).check();

  await expect(problems(page)).not.toContainText(/\d+ errors?/);
  await expectAccessible(page);
  const [{ spec }] = await downloadObjects(page);
  expect(spec).toMatchObject({
    selector: { matchLabels: { app: 'web' } },
    template: { metadata: { labels: { app: 'web' } }, spec: { volumes: [{ name: 'cache', emptyDir: {} }] } },
  });
  expect(spec.template.spec.containers[0]).toMatchObject({
    image: 'nginx:1.27',
    env: [{ name: 'MODE' }],
    readinessProbe: { tcpSocket: { port: 'http' } },
    volumeMounts: [{ name: 'cache', mountPath: '/cache', readOnly: true }],
  });
});

test("a Role's rules are a table, and a schedule reads in words", async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await newResource(page, 'Role');
  await expect(form(page).getByRole('columnheader')).toHaveText(['API groups', 'Resources', 'Verbs']);
  await ownButton(page, '/rules', 'Add rule').click();
  await page.keyboard.type('apps');
  await input(page, '/rules/1/resources/0').click();
  await page.getByRole('option', { name: /^statefulsets apps/ }).click();
  await type(page, '/rules/1/verbs/0', 'patch');
  await input(page, '/rules/1/apiGroups/1').click();
  await page.getByRole('option', { name: /^core/ }).click();
  await expectAccessible(page);
  const [{ rules }] = await downloadObjects(page);
  expect(rules[1]).toEqual({ apiGroups: ['apps', ''], resources: ['statefulsets'], verbs: ['patch'] });

  await newResource(page, 'CronJob');
  await type(page, '/spec/schedule', '30 8 * * 1-5');
  await expect(field(page, '/spec/schedule').getByRole('status')).toHaveText('At 08:30, Monday through Friday');
});
