import { type } from './support/form.ts';
import { startFormwork } from './support/formwork.ts';
import { downloadYaml, field, openFiles, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

const OLD_DEPLOYMENT = `apiVersion: extensions/v1beta1 # from the old chart
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: nginx
`;

test("an old Deployment migrates in one click, and then gets a form and the server's verdict", async ({ page }) => {
  const formwork = await startFormwork(['--kubernetes-version', '1.36']);
  try {
    await page.goto(formwork.url);
    await openFiles(page, { 'web.yaml': `${OLD_DEPLOYMENT}  minReadySeconds: 5\n  newField: true\n` });
    await expect(problems(page)).toContainText('was removed in Kubernetes 1.16. Use apps/v1.');
    await problems(page).getByRole('button', { name: 'Migrate to apps/v1' }).click();

    await expect(problems(page)).toContainText('it may be new in 1.36');
    // No hint speaks of this field, so its help is Kubernetes' own.
    await expect(field(page, '/spec/minReadySeconds')).toContainText(/number of seconds/);
    expect(await downloadYaml(page)).toContain('apiVersion: apps/v1 # from the old chart');
    await type(page, '/spec/replicas', '-1');
    await expect(problems(page)).toContainText('replicas must be 0 or more.');
  } finally {
    await formwork.stop();
  }
});
