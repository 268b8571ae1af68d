import { downloadObjects, input, type } from './support/form.ts';
import { downloadYaml, openFiles, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('a double click on Create adds one key pair, which is unfinished until it is filled in', async ({ page }) => {
  const issuer =
    'apiVersion: cert-manager.io/v1\nkind: Issuer\nmetadata:\n  name: ca\nspec:\n  ca:\n    secretName: pair\n';
  await openFiles(page, { 'a.yaml': issuer });
  await page.getByRole('button', { name: 'Create Secret pair' }).dblclick();
  const unfinished = problems(page).getByRole('listitem').filter({ hasText: 'Fill in' });
  await expect(unfinished).toHaveCount(2);
  await page.getByRole('button', { name: 'Fill it in' }).click();
  await type(page, '/stringData/tls.crt', 'a');
  await expect(unfinished).toHaveCount(1);
  expect(await downloadObjects(page)).toMatchObject([
    { kind: 'Issuer' },
    { type: 'kubernetes.io/tls', stringData: { 'tls.crt': 'a', 'tls.key': '' } },
  ]);
});

test('picking an object of another namespace writes that namespace, in the same undo step', async ({ page }) => {
  const text = `apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: view, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects:
  - kind: ServiceAccount
    name: default
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: runner, namespace: ci}
`;
  await openFiles(page, { 'a.yaml': text });
  await input(page, '/subjects/0/name').click();
  await page.getByRole('option', { name: 'runner in namespace ci' }).click();
  expect((await downloadObjects(page))[0].subjects).toEqual([
    { kind: 'ServiceAccount', name: 'runner', namespace: 'ci' },
  ]);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloadYaml(page)).toBe(text);
});
