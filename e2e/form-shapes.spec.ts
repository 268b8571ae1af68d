import { everyShape } from './support/every-shape.ts';
import {
  addEntry,
  addField,
  downloadObjects,
  downloadWidget,
  expand,
  form,
  input,
  openWidget,
  ownButton,
  paste,
  runAction,
  type,
  typeAcross,
  widgetText,
} from './support/form.ts';
import { expectAccessible, field } from './support/page.ts';
import { expect, test } from './support/test.ts';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const PEM = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n';
const specOf = async (page) => (await downloadObjects(page))[0].spec;

test('selectors, affinity and tolerations read as sentences', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, everyShape, 'spec: {}');
  await expand(page, '/spec/selector');
  await addEntry(page, '/spec/selector/matchLabels', 'app', 'web');
  await ownButton(page, '/spec/selector', 'Add condition').click();
  await page.keyboard.type('tier');
  await type(page, '/spec/selector/matchExpressions/0/values/0', 'db');
  await input(page, '/spec/selector/matchExpressions/0/operator').selectOption({ label: 'exists' });

  await addField(page, '/spec/affinity');
  await page.keyboard.press('Enter');
  await typeAcross(page, 'must run on\nzone', '', 'a\nb');
  await ownButton(page, '/spec/affinity', 'Add rule').click();
  await page.getByRole('option', { name: 'Prefers to run apart from certain pods' }).click();
  const apart = `/spec/affinity/podAntiAffinity/${PREFERRED}/0`;
  await addEntry(page, `${apart}/podAffinityTerm/labelSelector/matchLabels`, 'app', 'web');
  await type(page, `${apart}/weight`, '80');

  await addField(page, '/spec/tolerations');
  await page.keyboard.type('gpu');
  await type(page, '/spec/tolerations/0/value', 'yes');
  await runAction(page, '/spec/tolerations/0', /Toleration seconds/);
  await page.keyboard.type('30');

  const pods = { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app: 'web' } } };
  const nodeAffinity = {
    [REQUIRED]: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator: 'In', values: ['a', 'b'] }] }] },
  };
  expect(await specOf(page)).toEqual({
    selector: { matchLabels: { app: 'web' }, matchExpressions: [{ key: 'tier', operator: 'Exists' }] },
    affinity: { nodeAffinity, podAntiAffinity: { [PREFERRED]: [{ weight: 80, podAffinityTerm: pods }] } },
    tolerations: [{ key: 'gpu', value: 'yes', tolerationSeconds: 30 }],
  });
  await expectAccessible(page);

  await field(page, apart)
    .getByRole('button', { name: /^Remove Preferred/ })
    .click();
  expect((await specOf(page)).affinity).toEqual({ nodeAffinity });
  await field(page, '/spec/affinity').getByRole('button', { name: 'Affinity', exact: true }).click();
  await expect(field(page, '/spec/affinity')).toContainText('Must run on nodes where zone is in a, b');
});

test('amounts, variables, references, lists, maps and encoded text have controls of their own', async ({
  page,
  formwork,
}) => {
  await openWidget(page, formwork.url, everyShape, 'spec: {}');
  await expand(page, '/spec/resources');
  await type(page, '/spec/resources/requests/cpu', '250m');
  await expect(field(page, '/spec/resources/requests/cpu')).toContainText('0.25 cores');
  await addEntry(page, '/spec/resources/limits', 'example.com/gpu', '1');
  await addField(page, '/spec/storageSize');
  await page.keyboard.type('10');
  await page.getByRole('option', { name: '10Gi' }).click();
  await addField(page, '/spec/timeout');
  await page.keyboard.type('2');
  await page.getByRole('option', { name: '2 days' }).click();

  await addField(page, '/spec/env');
  await typeAcross(page, 'MODE', '', 'fast');
  await ownButton(page, '/spec/env', /^Add variable/).click();
  await page.keyboard.type('REGION');
  await input(page, '/spec/env/1/valueFrom').selectOption({ label: 'from ConfigMap' });
  await type(page, '/spec/env/1/valueFrom/configMapKeyRef/name', 'settings');
  await type(page, '/spec/env/1/valueFrom/configMapKeyRef/key', 'region');
  await addField(page, '/spec/passwordSecretRef');
  await page.keyboard.type('db');
  await expect(page.getByRole('button', { name: 'Create Secret db' })).toBeVisible();
  await type(page, '/spec/passwordSecretRef/key', 'password');

  await addField(page, '/spec/hosts');
  await paste(page, 'a.example.com, b.example.com\nc.example.com');
  await addField(page, '/spec/tags');
  await paste(page, 'team=web\ntier: gold\n');
  await addField(page, '/spec/notes');
  await page.keyboard.type('one');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('two');
  await expect(field(page, '/spec/notes')).toContainText('<img src=x onerror=alert(1)>');
  await addField(page, '/spec/caBundle');
  await page
    .getByLabel('File for CA bundle')
    .setInputFiles({ name: 'ca.pem', mimeType: 'text/plain', buffer: Buffer.from(PEM) });
  await expect(input(page, '/spec/caBundle')).toHaveValue(PEM);

  expect(await specOf(page)).toEqual({
    resources: { requests: { cpu: '250m' }, limits: { 'example.com/gpu': 1 } },
    storageSize: '10Gi',
    timeout: '48h',
    env: [
      { name: 'MODE', value: 'fast' },
      { name: 'REGION', valueFrom: { configMapKeyRef: { name: 'settings', key: 'region' } } },
    ],
    passwordSecretRef: { name: 'db', key: 'password' },
    hosts: ['a.example.com', 'b.example.com', 'c.example.com'],
    tags: { team: 'web', tier: 'gold' },
    notes: 'one\ntwo',
    caBundle: btoa(PEM),
  });
  await expectAccessible(page);
});

test('an embedded resource gets the form of its own kind', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, everyShape, 'spec: {}');
  await ownButton(page, '/spec/template', 'Add Template').click();
  await page.keyboard.type('ClusterIss');
  await page.getByRole('option', { name: /^ClusterIssuer/ }).click();
  await field(page, '/spec/template').getByRole('radio', { name: 'Self-signed' }).check();
  expect(await specOf(page)).toEqual({
    template: { apiVersion: 'cert-manager.io/v1', kind: 'ClusterIssuer', spec: { selfSigned: {} } },
  });
});

test('items move with their comments, are duplicated and removed, all from the keyboard', async ({
  page,
  formwork,
}) => {
  const [build, ship] = ['    # slow\n    - name: build', '    - name: ship # last'];
  const spec = (...stages: string[]) => `spec:\n  stages:\n${stages.join('\n')}`;
  await openWidget(page, formwork.url, everyShape, spec(build, ship));
  await input(page, '/spec/stages/0/name').focus();
  await page.keyboard.press('Alt+ArrowDown');
  await expect(input(page, '/spec/stages/1/name')).toBeFocused();
  expect(await downloadWidget(page)).toBe(widgetText(spec(ship, build)));

  await page.getByRole('button', { name: 'Actions for Stages 1' }).press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Move down' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(input(page, '/spec/stages/1/name')).toBeFocused();
  expect(await downloadWidget(page)).toBe(widgetText(spec(ship, ship, build)));

  await runAction(page, '/spec/stages/1', 'Remove');
  await expect(input(page, '/spec/stages/1/name')).toBeFocused();
  await expect(input(page, '/spec/stages/1/name')).toHaveValue('build');
});

test('field search creates the parents of a field, opens them and focuses it', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, everyShape, 'spec: {}');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search fields' }).fill('topologyKey');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(input(page, `/spec/affinity/podAffinity/${REQUIRED}/0/topologyKey`)).toBeFocused();
  await page.keyboard.type('rack');
  expect(await specOf(page)).toEqual({ affinity: { podAffinity: { [REQUIRED]: [{ topologyKey: 'rack' }] } } });
});

test('a shape gives way to plain fields for a value that it cannot show', async ({ page, formwork }) => {
  await openWidget(
    page,
    formwork.url,
    everyShape,
    'spec: {selector: {matchLabel: {app: web}}, tolerations: [{key: [a]}]}',
  );
  await expect(input(page, '/spec/selector/matchLabel')).toHaveValue('app: web');
  await expect(field(page, '/spec/tolerations/0/key').getByRole('img', { name: 'error' })).toBeVisible();

  await form(page).getByRole('button', { name: 'Selector', exact: true }).click();
  await expect(field(page, '/spec/selector')).toContainText('1 problem');
  await expect(field(page, '/spec/selector/matchLabel')).toHaveCount(0);
});

test('the reference shows the whole schema', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, everyShape, 'spec: {}');
  await page.getByRole('tab', { name: 'Reference' }).click();
  await page.getByRole('button', { name: /^storageSize/ }).click();
  await expect(page.getByRole('definition').filter({ hasText: '[KMGTPE]i' })).toBeVisible();
  await page.getByRole('button', { name: 'Show raw schema' }).last().click();
  await expect(page.getByLabel('Raw schema')).toHaveValue(/x-kubernetes-int-or-string: true/);
  await expectAccessible(page);
  await page.getByLabel('Filter fields').fill('tolerationSeconds');
  await expect(page.getByRole('button', { name: /^spec\.tolerations\[\]\.tolerationSeconds/ })).toBeVisible();
});
