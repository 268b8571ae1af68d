import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { input } from './support/form.ts';
import { startFormwork } from './support/formwork.ts';
import { expect, test } from './support/test.ts';

const INGRESS = 'apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata:\n  name: shop\n';
const rules = (host: string) => `  rules:
    - host: ${host}
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}
`;

const FILES = {
  'base/kustomization.yaml': 'resources: [ingress.yaml, app.yaml]\n',
  'base/ingress.yaml': `${INGRESS}spec:\n${rules('base.example.com')}`,
  'base/app.yaml': `apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  selector: {app: shop}
  ports: [{port: 80}]
---
apiVersion: v1
kind: Pod
metadata: {name: shop, labels: {app: shop}}
spec:
  containers: [{name: shop, image: shop, ports: [{containerPort: 80}]}]
`,
  'live/kustomization.yaml': 'namePrefix: live-\nresources: [../base]\npatches: [{path: host.yaml}]\n',
  'live/host.yaml': `${INGRESS}spec:\n  tls: [{hosts: [shop.example.com], secretName: shop-tls}]\n${rules('shop.example.com')}`,
};

test('Explain and the actions read an object as its target builds it', async ({ page }) => {
  const folder = test.info().outputPath('repository');
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const server = await startFormwork([folder]);
  try {
    await page.goto(`${server.url}&file=base/ingress.yaml&tab=explain`);
    await expect(page.getByRole('textbox', { name: 'URL' })).toHaveValue('https://shop.example.com/');
    await expect(page.getByRole('row', { name: /^Pods/ })).toContainText('Pod live-shop, on port 80');
    await expect(page.getByRole('button', { name: 'Add TLS' })).toBeHidden();
    await page.getByRole('button', { name: 'shop.example.com, Prefix /' }).click();
    await expect(page).toHaveURL(/file=live\/host\.yaml/);
    await expect(input(page, '/spec/rules/0/host')).toHaveValue('shop.example.com');
  } finally {
    await server.stop();
  }
});
