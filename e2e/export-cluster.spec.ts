import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { chooseFromMenu, downloaded, downloadYaml, openFiles, problems } from './support/page.ts';
import { certificate, configMap } from './support/samples.ts';
import { expect, test } from './support/test.ts';

// In the cluster project because kubectl comes with the API server's binaries.
const kubectl = join(process.env.KUBEBUILDER_ASSETS ?? '', 'kubectl');

test('kubectl kustomize builds the exported zip', async ({ page, formwork }, info) => {
  await page.goto(formwork.url);
  await openFiles(page, {
    'two.yaml': `${certificate('web')}---\nreplicas: 2\n`,
    'my list.json': JSON.stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'listed' } }],
    }),
    'typed.yaml': 'apiVersion: v1\nkind: ConfigMapList\nitems:\n- metadata:\n    name: typed\n',
    'kustomization.yaml': configMap('misnamed').replaceAll('\n', '\r\n'),
  });
  const { bytes } = await downloaded(page, () => chooseFromMenu(page, 'Export', 'Zip with a kustomization.yaml'));
  const folder = info.outputPath('zip');
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const built = execFileSync(kubectl, ['kustomize', folder], {
    encoding: 'utf8',
    env: { KUBECONFIG: join(folder, 'none') },
  });
  expect(built.match(/(?<=^ {2}name: ).*/gm)?.sort()).toEqual(['listed', 'misnamed', 'typed', 'web']);
});

test('kubectl reads the joined file, which holds the manifests and names the rest', async ({
  page,
  formwork,
}, info) => {
  await page.goto(formwork.url);
  await openFiles(page, {
    'flow.yaml': '{apiVersion: v1, kind: ConfigMap, metadata: {name: flow}}\n',
    'a.yaml': `${configMap('a')}---\napiVersion: function-status-transformer.fn.crossplane.io/v1beta1\nkind: StatusTransformation\nstatusConditionHooks: []\n`,
    'config.yaml': 'apiVersion: v1\nkind: Config\nusers:\n- name: me\n  user:\n    token: CANARY\n',
  });
  await expect(problems(page)).not.toContainText('Checking');
  const path = info.outputPath('resources.yaml');
  writeFileSync(path, await downloadYaml(page));
  const read = execFileSync(kubectl, ['label', '--local', '-f', path, 'a=b', '-o', 'name'], {
    encoding: 'utf8',
    env: { KUBECONFIG: info.outputPath('none') },
  });
  expect(read).toBe('configmap/flow\nconfigmap/a\n');
  await expect(page.getByText(/StatusTransformation in a.yaml: .*config.yaml: It is a kubeconfig/s)).toBeVisible();
});
