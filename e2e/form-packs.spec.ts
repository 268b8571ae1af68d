import { addEntry, addField, choose, downloadObjects, form, input, ownButton, type } from './support/form.ts';
import { expectAccessible, field, newResource, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

async function start(page, url: string, kind: string) {
  await page.goto(url);
  await newResource(page, kind);
}

/** The one object that was built, once the validator has nothing against it. */
async function built(page) {
  await expectAccessible(page);
  await expect(problems(page)).not.toContainText(/\d+ errors?/);
  return (await downloadObjects(page))[0];
}

test('a Stack from git, with a token and configuration', async ({ page, formwork }) => {
  await start(page, formwork.url, 'Stack');
  await type(page, '/spec/stack', 'acme/infra/prod');
  await type(page, '/spec/serviceAccountName', 'pulumi');
  await expect(form(page).locator('[data-choice="Revision"]')).toHaveCount(0);
  await choose(form(page), 'Source', 'Git');
  await type(page, '/spec/projectRepo', 'https://github.com/acme/infra.git');
  await choose(form(page), 'Revision', 'Commit');
  await choose(form(page), 'Revision', 'Branch or tag');
  await type(page, '/spec/branch', 'main');
  await addEntry(page, '/spec/envRefs', 'PULUMI_ACCESS_TOKEN');
  await type(page, '/spec/envRefs/PULUMI_ACCESS_TOKEN/secret/name', 'pulumi-api');
  await type(page, '/spec/envRefs/PULUMI_ACCESS_TOKEN/secret/key', 'token');
  await addEntry(page, '/spec/secretsRef', 'db:password');
  await choose(field(page, '/spec/secretsRef/db:password'), 'Value from', 'Literal');
  await type(page, '/spec/secretsRef/db:password/literal/value', 'CANARY-2');
  await type(page, '/spec/config', 'aws:region: eu-west-1');
  await field(page, '/spec/destroyOnFinalize').getByRole('radio', { name: 'True' }).check();

  expect(await form(page).innerHTML()).not.toContain('CANARY');
  expect((await built(page)).spec).toEqual({
    stack: 'acme/infra/prod',
    serviceAccountName: 'pulumi',
    projectRepo: 'https://github.com/acme/infra.git',
    branch: 'main',
    envRefs: { PULUMI_ACCESS_TOKEN: { type: 'Secret', secret: { name: 'pulumi-api', key: 'token' } } },
    secretsRef: { 'db:password': { type: 'Literal', literal: { value: 'CANARY-2' } } },
    config: { 'aws:region': 'eu-west-1' },
    destroyOnFinalize: true,
  });
});

test('a WatchOperation whose step has an input', async ({ page, formwork }) => {
  await start(page, formwork.url, 'WatchOperation');
  await type(page, '/spec/watch/apiVersion', 'v1');
  await type(page, '/spec/watch/kind', 'ConfigMap');
  await addEntry(page, '/spec/watch/matchLabels', 'reload', 'true');
  await input(page, '/spec/concurrencyPolicy').selectOption('Forbid');
  const pipeline = '/spec/operationTemplate/spec/pipeline';
  await ownButton(page, pipeline, 'Add step').click();
  await page.keyboard.type('restart');
  await type(page, `${pipeline}/0/functionRef/name`, 'function-python');
  await ownButton(page, `${pipeline}/0/input`, 'Add Input').click();
  await page.keyboard.type('Scr');
  await page.getByRole('option', { name: /^Script/ }).click();
  await page.getByLabel('Other fields').pressSequentially('script: |\nprint(1)');

  const script = {
    apiVersion: 'python.fn.crossplane.io/v1beta1',
    kind: 'Script',
    script: expect.stringMatching(/^print\(1\)\n?$/),
  };
  expect((await built(page)).spec).toEqual({
    watch: { apiVersion: 'v1', kind: 'ConfigMap', matchLabels: { reload: 'true' } },
    concurrencyPolicy: 'Forbid',
    operationTemplate: {
      spec: { pipeline: [{ step: 'restart', functionRef: { name: 'function-python' }, input: script }] },
    },
  });
});

test('a ManagedResourceDefinition with a schema', async ({ page, formwork }) => {
  await start(page, formwork.url, 'ManagedResourceDefinition');
  await type(page, '/metadata/name', 'buckets.storage.example.com');
  await type(page, '/spec/group', 'storage.example.com');
  await type(page, '/spec/names/kind', 'Bucket');
  await type(page, '/spec/names/plural', 'buckets');
  await input(page, '/spec/scope').selectOption('Namespaced');
  await input(page, '/spec/state').selectOption('Active');
  await ownButton(page, '/spec/versions', 'Add version').click();
  await page.keyboard.type('v1alpha1');
  await page.getByRole('button', { name: 'Add spec' }).click();
  await addField(page, '/spec/connectionDetails');
  await type(page, '/spec/connectionDetails/0/name', 'endpoint');
  await type(page, '/spec/connectionDetails/0/description', 'Where to connect');

  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object' } } };
  expect((await built(page)).spec).toEqual({
    group: 'storage.example.com',
    names: { kind: 'Bucket', plural: 'buckets' },
    scope: 'Namespaced',
    state: 'Active',
    versions: [{ name: 'v1alpha1', served: true, storage: true, schema: { openAPIV3Schema } }],
    connectionDetails: [{ name: 'endpoint', description: 'Where to connect' }],
  });
});

test('a StatusTransformation that surfaces an error', async ({ page, formwork }) => {
  await start(page, formwork.url, 'StatusTransformation');
  const hook = '/statusConditionHooks/0';
  await ownButton(page, '/statusConditionHooks', 'Add hook').click();
  await ownButton(page, `${hook}/matchers`, 'Add matcher').click();
  await ownButton(page, `${hook}/matchers/0/resources`, 'Add resource').click();
  await page.keyboard.type('^database$');
  await ownButton(page, `${hook}/matchers/0/conditions`, 'Add condition').click();
  const seen = { type: 'Synced', status: 'False', message: 'failed: (?P<Error>.+)' };
  for (const [name, text] of Object.entries(seen)) await type(page, `${hook}/matchers/0/conditions/0/${name}`, text);
  await ownButton(page, `${hook}/setConditions`, 'Add condition').click();
  const condition = { type: 'DatabaseReady', status: 'False', reason: 'Failed', message: '{{ .Error }}' };
  for (const [name, text] of Object.entries(condition))
    await type(page, `${hook}/setConditions/0/condition/${name}`, text);

  expect((await built(page)).statusConditionHooks).toEqual([
    { matchers: [{ resources: [{ name: '^database$' }], conditions: [seen] }], setConditions: [{ condition }] },
  ]);
});
