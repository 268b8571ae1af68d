import { parseFile, parseValue, toJson, withValueAt } from '@formwork/document';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RemoteObject } from '../../src/apply/remote-object.ts';
import type { WatchEvent } from '../../src/contract/apply.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';
import { startApp, type TestApp } from '../support/app.ts';
import { kubectlFor, secret, widget, widgetCrd } from './objects.ts';
import { playRun, randomRuns } from './random-edits.ts';
import { linesOf, userOf } from './user.ts';

let sandbox: Sandbox;
let server: TestApp;
let kubectl: ReturnType<typeof kubectlFor>;

beforeAll(async () => {
  sandbox = await startSandbox({ crds: [widgetCrd()], users: ['visitor', 'tenant'] });
  server = await startApp({ kubeconfig: sandbox.kubeconfig });
  kubectl = kubectlFor(sandbox);
});

afterAll(async () => {
  await server?.close();
  await sandbox?.stop();
});

const specOf = (name: string) => kubectl.get('widget', name).spec;
const writesLogged = (name: string) =>
  server.logs.map((line) => JSON.parse(line)).filter((line) => line.msg === 'write' && line.name === name);
const namespace = (name: string) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

async function openWidget(name: string, spec: object) {
  kubectl.run(['create', '-f', '-'], widget(name, spec));
  const user = userOf(server);
  return { user, base: await user.open('demo.example.com/v1', 'Widget', name) };
}

describe('apply', () => {
  test('previews, creates, changes and leaves alone, with one audit line for each write', async () => {
    const user = userOf(server);
    const preview = await user.preview([widget('plain', { size: 1, note: 'a' })]);
    expect(preview.report).toMatchObject({
      action: 'create',
      diff: { before: '', after: expect.stringContaining('tier: basic') },
    });
    expect(kubectl.has('widget', 'plain')).toBe(false);

    expect((await user.apply([widget('plain', { size: 1, note: 'a' })])).report).toMatchObject({
      state: 'applied',
      action: 'create',
    });
    const changed = await user.apply([widget('plain', { size: 2 })]);
    expect(changed.report).toMatchObject({ state: 'applied', action: 'change' });
    expect(specOf('plain')).toEqual({ size: 2, tier: 'basic' });
    expect((await user.apply([widget('plain', { size: 2 })])).report).toMatchObject({
      state: 'applied',
      action: 'none',
    });
    expect(writesLogged('plain')).toMatchObject([
      { user: 'admin', kind: 'Widget', action: 'create', outcome: 'applied' },
      { user: 'admin', kind: 'Widget', action: 'change', outcome: 'applied' },
    ]);

    expect((await user.apply([changed.report.replaced])).outcome).toBe('applied');
    expect(specOf('plain')).toEqual({ size: 1, note: 'a', tier: 'basic' });
  });

  test('an integer beyond 2^53 is exact in a diff, an apply, an opened object and an edit', async () => {
    const user = userOf(server);
    const big = widget('big', { seed: 9007199254740993n });
    expect((await user.preview([big])).report.diff.after).toContain('seed: 9007199254740993');
    await user.apply([big]);
    const base = await user.open('demo.example.com/v1', 'Widget', 'big');
    await user.apply([{ base, object: base.yaml.replace('9007199254740993', '9007199254740995') }]);
    expect(specOf('big').seed).toBe(9007199254740995n);
  });

  test('one refusal stops every write, and each is put at its field, dotted keys included', async () => {
    const { reports, outcome } = await userOf(server).apply([
      widget('innocent', { size: 1 }),
      widget('invalid', { size: -1, tags: { 'example.com/team': 'far too long' } }),
      widget('misspelt', { sizee: 1 }),
      widget('mistyped', { ports: [{ id: 'a' }, { id: 'b.c', port: 'x' }] }),
      widget('homeless', {}, { namespace: 'nowhere' }),
      { apiVersion: 'demo.example.com/v1', kind: 'Gadget', metadata: { name: 'a' } },
      widget('innocent', { size: 2 }),
      widget('../../secrets/x', {}),
      'kind: [',
    ]);
    expect(outcome).toBe('stopped');
    expect(kubectl.has('widget', 'innocent')).toBe(false);
    expect(reports.map((report) => report.findings.map((finding) => finding.path.join(' ')).sort())).toEqual([
      [],
      ['spec size', 'spec tags example.com/team'],
      ['spec sizee'],
      ['spec ports 1 port'],
      ['metadata namespace'],
      ['kind'],
      ['metadata name'],
      ['metadata name'],
      [''],
    ]);
  });

  test('a user without the right is told so', async () => {
    const { report } = await userOf(server, 'visitor').apply([widget('denied', {})]);
    expect(report.findings).toMatchObject([
      { code: 'cluster/forbidden', message: expect.stringContaining('Not allowed') },
    ]);
  });

  test('drops a null that a create would prune, with a warning, and keeps a nullable one', async () => {
    const { report } = await userOf(server).apply([widget('nulls', { note: null, opt: null })]);
    expect(report.findings).toMatchObject([{ severity: 'warning', path: ['spec', 'note'] }]);
    expect(specOf('nulls')).toEqual({ opt: null, tier: 'basic' });
  });

  test('generateName creates one object for each attempt, however often that is retried', async () => {
    const job = { ...widget('', {}), metadata: { generateName: 'run-', labels: { generated: 'yes' } } };
    const user = userOf(server);
    for (const attempt of ['first', 'first', 'second'])
      expect((await user.apply([job], { attempt })).outcome).toBe('applied');
    expect(kubectl.get('widgets', '-l', 'generated=yes').items).toHaveLength(2);
  });

  test("passes on the server's warnings", async () => {
    const { report } = await userOf(server).preview([
      { apiVersion: 'v1', kind: 'Endpoints', metadata: { name: 'old' } },
    ]);
    expect(report.findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('deprecated') }]);
  });

  test('a write holds only for the version that was checked', async () => {
    const remote = new RemoteObject(
      sandbox.admin,
      await sandbox.admin.resolve('demo.example.com/v1', 'Widget'),
      'raced',
      'default',
    );
    const create = remote.apply(widget('raced', { size: 1 }), undefined, false);
    await create('dry-run');
    await userOf(server).apply([widget('raced', { note: 'theirs' })]);
    await expect(create('real')).rejects.toMatchObject({ isRace: true });

    const live = await remote.get();
    kubectl.patch('widget', 'raced', { spec: { size: 7 } });
    await expect(remote.apply(widget('raced', { size: 1 }), live, true)('real')).rejects.toMatchObject({
      isRace: true,
    });
    await expect(remote.patch(live, { ...live, spec: {} })('real')).rejects.toMatchObject({ isRace: true });
    expect(specOf('raced')).toMatchObject({ note: 'theirs', size: 7 });
  });
});

describe('decisions', () => {
  test("a same-named document does not strip another user's fields unasked", async () => {
    await userOf(server).apply([widget('shared', { size: 1, note: 'theirs', tier: 'gold' })]);
    const user = userOf(server);
    const document = { object: widget('shared', { size: 2 }) };
    const { report } = await user.apply([document]);
    expect(report.questions).toMatchObject({
      object: ['unknown'],
      fields: [
        { reason: 'unseen', path: ['spec', 'note'], live: 'theirs' },
        { reason: 'unseen', path: ['spec', 'tier'], live: 'gold' },
      ],
    });
    expect(specOf('shared').note).toBe('theirs');
    await user.confirm(document, report);
    expect(specOf('shared')).toEqual({ size: 2, tier: 'basic' });
  });

  test("status and others' bookkeeping keep an object known; a changed spec or a new UID does not", async () => {
    const user = userOf(server);
    await user.apply([widget('known', { size: 1 })]);
    kubectl.patch('widget', 'known', { status: { phase: 'Up' } }, '--subresource=status');
    kubectl.patch('widget', 'known', { metadata: { annotations: { 'a.b/c': 'd' }, finalizers: ['a.b/c'] } });
    expect((await user.apply([widget('known', { size: 2 })])).outcome).toBe('applied');
    kubectl.patch('widget', 'known', { metadata: { finalizers: null }, spec: { note: 'theirs' } });
    expect((await user.apply([widget('known', { size: 3 })])).report.questions).toEqual({
      object: ['changed'],
      fields: [],
    });
    kubectl.run(['delete', 'widget', 'known']);
    await userOf(server).apply([widget('known', { size: 2 })]);
    expect((await user.apply([widget('known', { size: 3 })])).report.questions.object).toEqual(['unknown']);
  });

  test('a field that was applied, taken over by another manager and then deleted is said to stay', async () => {
    const user = userOf(server);
    await user.apply([widget('taken', { size: 1, note: 'a' }, { labels: { team: 'a' } })]);
    kubectl.patch('widget', 'taken', {
      metadata: { labels: { team: 'b', theirs: 'c' } },
      spec: { note: 'b', old: 'x' },
    });
    const { report } = await user.apply([widget('taken', { size: 1 })]);
    expect(report.questions.fields.map(({ reason, path }) => `${reason} ${path.at(-1)}`).sort()).toEqual([
      'kept note',
      'kept team',
    ]);
  });

  test('a conflict names the field and the manager, and a yes covers only what was shown', async () => {
    const user = userOf(server);
    await user.apply([widget('fought', { size: 1, tags: { 'a.b/c': 'one' } })]);
    kubectl.patch('widget', 'fought', { spec: { tags: { 'a.b/c': 'two' } } }, '--field-manager=tagger');
    const document = { object: widget('fought', { size: 1, tags: { 'a.b/c': 'one' } }) };
    const { report } = await user.apply([document]);
    expect(report.questions.fields).toMatchObject([
      { reason: 'conflict', path: ['spec', 'tags', 'a.b/c'], managers: ['tagger'], live: 'two', mine: 'one' },
    ]);

    const otherText = await user.confirm({ object: widget('fought', { size: 5, tags: { 'a.b/c': 'one' } }) }, report);
    expect(otherText.report.questions.object).toContain('outdated');
    kubectl.patch('widget', 'fought', { spec: { size: 9 } }, '--field-manager=scaler');
    const again = await user.confirm(document, report);
    expect(again.report.questions.fields.flatMap((field) => field.managers).sort()).toEqual(['scaler', 'tagger']);
    expect(specOf('fought').size).toBe(9);
    // The server lists managers in no fixed order.
    for (let i = 0; i < 40; i++)
      expect((await user.preview([document])).report.confirmation).toBe(again.report.confirmation);
    await user.confirm(document, again.report);
    expect(specOf('fought')).toMatchObject({ size: 1, tags: { 'a.b/c': 'one' } });
  });

  test('a deleted field that client-side kubectl owns is said to stay, and can be removed', async () => {
    const user = userOf(server);
    for (const name of ['stays', 'goes']) {
      kubectl.run(['apply', '-f', '-'], widget(name, { size: 1, old: 'x' }));
      const document = { object: widget(name, { size: 1 }) };
      const { report } = await user.apply([document]);
      expect(report.questions.fields).toMatchObject([
        { reason: 'kept', path: ['spec', 'old'], managers: ['kubectl-client-side-apply'] },
      ]);
      await user.confirm(document, report, { remove: name === 'goes' ? [report.questions.fields[0].id] : [] });
      expect((await user.apply([widget(name, { size: 1, note: 'next' })])).outcome).toBe('applied');
    }
    expect([specOf('stays').old, specOf('goes').old]).toEqual(['x', undefined]);
  });

  test("of a Deployment made by kubectl, only what was deleted is asked about, and none of the server's defaults", async () => {
    const deployment = (containers: object[]) => ({
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'web' },
      spec: {
        selector: { matchLabels: { app: 'web' } },
        template: { metadata: { labels: { app: 'web' } }, spec: { containers } },
      },
    });
    const app = { name: 'app', image: 'app:1', ports: [{ containerPort: 80 }] };
    kubectl.run(
      ['apply', '-f', '-'],
      deployment([
        { name: 'side', image: 'side:1' },
        { ...app, env: [{ name: 'A', value: 'b' }] },
      ]),
    );
    const user = userOf(server);
    const document = { object: deployment([{ ...app, image: 'app:2' }]) };
    const { report } = await user.apply([document]);
    const asked = report.questions.fields;
    expect(asked.map(({ reason, path }) => `${reason} ${path.slice(4).join('.')}`).sort()).toEqual([
      'conflict 0.image',
      'kept 0',
      'kept 1.env',
    ]);
    await user.confirm(document, report, { remove: asked.map((field) => field.id) });
    const { metadata, spec } = kubectl.get('deployment', 'web');
    expect(spec.template.spec.containers).toMatchObject([{ name: 'app', image: 'app:2' }]);
    expect([spec.template.spec.containers[0].env, metadata.generation]).toEqual([undefined, 2]);
    expect((await user.apply([deployment([{ ...app, image: 'app:3' }])])).outcome).toBe('applied');
  });
});

describe('refusals of built-in kinds', () => {
  const deployment = (name: string, more = {}) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: {
      selector: { matchLabels: { name } },
      template: { metadata: { labels: { name } }, spec: { containers: [{ name, image: 'a:1' }] } },
      ...more,
    },
  });

  test("one caused by another manager's field names that field", async () => {
    kubectl.run(['create', '-f', '-'], deployment('rolling'));
    const { report } = await userOf(server).apply([deployment('rolling', { strategy: { type: 'Recreate' } })]);
    expect(report.findings).toMatchObject([
      { severity: 'error', path: ['spec', 'strategy', 'rollingUpdate'] },
      { message: expect.stringContaining('spec.strategy.rollingUpdate (managed by kubectl-create)') },
    ]);
  });

  test('of an edit are put at their field, without the echo of the object', async () => {
    kubectl.run(['create', '-f', '-'], deployment('typos'));
    const user = userOf(server);
    const base = await user.open('apps/v1', 'Deployment', 'typos');
    const findings = async (line: string) =>
      (await user.preview([{ base, object: base.yaml.replace('replicas: 1', line) }])).report.findings;
    expect(await findings('replicass: 1')).toMatchObject([
      { code: 'cluster/unknown-field', path: ['spec', 'replicass'] },
    ]);
    expect(await findings('replicas: many')).toMatchObject([
      { path: ['spec', 'replicas'], message: expect.stringMatching(/^The cluster expected/) },
    ]);
    expect(await findings('replicas: -1')).toMatchObject([{ severity: 'error', path: ['spec', 'replicas'] }]);
    expect(await findings('replicas: 2')).toMatchObject([
      { severity: 'info', message: expect.stringContaining('spec.replicas (managed by kubectl-create)') },
    ]);
  });
});

describe('bundles', () => {
  const inGroup = (group: string, spec: object, place: string) => ({
    ...widget('w', spec, { namespace: place }),
    apiVersion: `${group}/v1`,
  });

  test('a resource goes after its CRD and Namespace, and is checked against that CRD first', async () => {
    const user = userOf(server);
    const bundle = (size: number) => [
      inGroup('fresh.example.com', { size }, 'fresh'),
      widgetCrd('fresh.example.com'),
      namespace('fresh'),
    ];
    const wrong = await user.apply(bundle(-1));
    expect(wrong.report.findings[0]).toMatchObject({ severity: 'error', path: ['spec', 'size'] });
    expect(kubectl.has('namespace', 'fresh')).toBe(false);

    const preview = await user.preview(bundle(1));
    expect(preview.report).toMatchObject({
      state: 'deferred',
      findings: [{ message: expect.stringContaining('server cannot check') }],
    });
    const { events, outcome } = await user.apply(bundle(1));
    expect(outcome).toBe('applied');
    const steps = events.flatMap((event) =>
      event.state === 'applied' || (event.id === '0' && event.state === 'ready')
        ? `${event.object.kind} ${event.state}`
        : [],
    );
    expect(steps).toEqual(['Namespace applied', 'CustomResourceDefinition applied', 'Widget ready', 'Widget applied']);

    const upgraded = await user.apply([
      inGroup('fresh.example.com', { size: 1, added: 'x' }, 'fresh'),
      widgetCrd('fresh.example.com', { added: { type: 'string' } }),
    ]);
    expect(upgraded.outcome).toBe('applied');
    expect(kubectl.get('widgets.fresh.example.com', 'w', '-n', 'fresh').spec.added).toBe('x');
  });

  const named = (apiVersion: string, kind: string, name: string, rest = {}) => ({
    apiVersion,
    kind,
    metadata: { name },
    ...rest,
  });
  const pod = (name: string, spec = {}) =>
    named('v1', 'Pod', name, { spec: { containers: [{ name: 'app', image: 'app' }], ...spec } });
  const RBAC = 'rbac.authorization.k8s.io';

  test.each([
    ['reader', 'readers'],
    ['viewer', 'viewer'],
  ])('a namespace admin applies the Role %s with its RoleBinding %s', async (role, binding) => {
    kubectl.run(['create', 'namespace', role]);
    kubectl.run(['-n', role, 'create', 'role', 'own', '--verb=get,create,patch', '--resource=roles,rolebindings,pods']);
    kubectl.run(['-n', role, 'create', 'rolebinding', 'own', '--role=own', '--user=tenant']);
    const bundle = [
      named(`${RBAC}/v1`, 'RoleBinding', binding, {
        roleRef: { apiGroup: RBAC, kind: 'Role', name: role },
        subjects: [{ apiGroup: RBAC, kind: 'User', name: 'visitor' }],
      }),
      named(`${RBAC}/v1`, 'Role', role, { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] }),
    ];
    const user = userOf(server, 'tenant');
    const alone = await user.preview([bundle[0]], { namespace: role });
    expect(alone.report).toMatchObject({ state: 'refused', findings: [{ path: ['roleRef', 'name'] }] });
    expect((await user.preview(bundle, { namespace: role })).report).toMatchObject({
      state: 'deferred',
      findings: [{ message: expect.stringContaining(`until Role ${role} is applied`) }],
    });
    expect((await user.apply(bundle, { namespace: role })).outcome).toBe('applied');
    expect(kubectl.has('rolebinding', binding, '-n', role)).toBe(true);
  });

  test('a Pod goes after its Namespace, ServiceAccount, PriorityClass and RuntimeClass', async () => {
    const bundle = [
      pod('job', { serviceAccountName: 'job', priorityClassName: 'urgent', runtimeClassName: 'boxed' }),
      pod('plain'),
      named('node.k8s.io/v1', 'RuntimeClass', 'boxed', { handler: 'runsc' }),
      named('scheduling.k8s.io/v1', 'PriorityClass', 'urgent', { value: 7 }),
      named('v1', 'ServiceAccount', 'job'),
      namespace('batch'),
    ];
    expect((await userOf(server).apply(bundle, { namespace: 'batch' })).outcome).toBe('applied');
    expect(kubectl.get('pod', 'job', '-n', 'batch').spec.priority).toBe(7);
  });

  test('a refusal is not deferred for an object that only shares a name with what is missing', async () => {
    const { reports } = await userOf(server).apply([
      pod('twin', { serviceAccountName: 'twin' }),
      named('v1', 'Service', 'twin', { spec: { ports: [{ port: 80 }] } }),
      named('v1', 'ConfigMap', 'twin'),
      { ...named('v1', 'ServiceAccount', 'twin'), metadata: { name: 'twin', namespace: 'kube-public' } },
    ]);
    expect(reports.map((report) => report.state)).toEqual(['refused', 'ready', 'ready', 'ready']);
    expect(kubectl.has('service', 'twin')).toBe(false);
  });

  test('an activation policy is written before the wait for its ManagedResourceDefinition', async () => {
    const group = 'apiextensions.crossplane.io';
    const open = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
    const crdOf = (kind: string, plural: string) =>
      named('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.${group}`, {
        spec: {
          group,
          scope: 'Cluster',
          names: { kind, plural },
          versions: [
            {
              name: 'v1alpha1',
              served: true,
              storage: true,
              subresources: { status: {} },
              schema: { openAPIV3Schema: open },
            },
          ],
        },
      });
    const crd = widgetCrd('managed.example.com');
    const { name } = crd.metadata;
    // No Crossplane runs here, so the test does its part once the policy is there.
    const activate = () => {
      kubectl.run(['create', '-f', '-'], crd);
      const conditions = [{ type: 'Established', status: 'True' }];
      kubectl.patch(`managedresourcedefinitions.${group}`, name, { status: { conditions } }, '--subresource=status');
    };
    const { outcome } = await userOf(server).apply(
      [
        inGroup('managed.example.com', { size: 1 }, 'default'),
        named(`${group}/v1alpha1`, 'ManagedResourceDefinition', name, { spec: { ...crd.spec, state: 'Inactive' } }),
        named(`${group}/v1alpha1`, 'ManagedResourceActivationPolicy', 'widgets', { spec: { activate: [name] } }),
        crdOf('ManagedResourceDefinition', 'managedresourcedefinitions'),
        crdOf('ManagedResourceActivationPolicy', 'managedresourceactivationpolicies'),
      ],
      {},
      (event) => event.id === '2' && event.state === 'applied' && activate(),
    );
    expect(outcome).toBe('applied');
    expect(kubectl.has(name, 'w')).toBe(true);
  });

  test('what the late dry run refuses stops the rest, and each state is exact', async () => {
    const configMap = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } };
    // Only the cluster knows its range of addresses.
    const spec = { clusterIP: '192.0.2.1', ports: [{ port: 80 }] };
    const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'out-of-range' }, spec };
    const { reports } = await userOf(server).apply([configMap, service, namespace('late')], { namespace: 'late' });
    expect(reports.map((report) => report.state)).toEqual(['ready', 'refused', 'applied']);
    expect(kubectl.has('configmap', 'a', '-n', 'late')).toBe(false);
  });
});

describe('editing a live object', () => {
  test('status and other fields may change meanwhile; a clash shows both values and the manager', async () => {
    const { user, base } = await openWidget('edited', { size: 1, note: 'a', old: 'x' });
    expect(base.yaml).not.toMatch(/managedFields|uid|resourceVersion|generation|creationTimestamp/);
    kubectl.patch('widget', 'edited', { status: { phase: 'Up' } }, '--subresource=status');
    kubectl.patch('widget', 'edited', { spec: { note: 'theirs' } });
    const saved = base.yaml.replace('size: 1', 'size: 2').replace('  old: x\n', '');
    expect((await user.apply([{ base, object: saved }])).outcome).toBe('applied');
    expect(specOf('edited')).toEqual({ size: 2, note: 'theirs', tier: 'basic' });

    kubectl.patch('widget', 'edited', { spec: { size: 7 } }, '--field-manager=scaler');
    const document = {
      base: { ...base, yaml: saved },
      object: `# mine\n${saved.replace('size: 2', 'size: 3').replace('basic', 'gold')}`,
    };
    const { report } = await user.apply([document]);
    expect(report.questions.fields).toMatchObject([
      { reason: 'clash', path: ['spec', 'size'], mine: '3', live: '7', managers: ['scaler'] },
    ]);
    const yielded = await user.confirm(document, report, { theirs: [report.questions.fields[0].id] });
    expect(specOf('edited')).toEqual({ size: 7, note: 'theirs', tier: 'gold' });
    expect(yielded.report.edited.yaml).toBe(document.object.replace('size: 3', 'size: 7'));
  });

  test("going back to the replaced version keeps others' labels, annotations and finalizers", async () => {
    const metadata = { labels: { app: 'shop' }, annotations: { team: 'a' }, finalizers: ['example.com/keep'] };
    kubectl.run(['create', '-f', '-'], widget('back', { size: 1 }, metadata));
    const user = userOf(server);
    const base = await user.open('demo.example.com/v1', 'Widget', 'back');
    const yaml = base.yaml.replace('size: 1', 'size: 2');
    const { report } = await user.apply([{ base, object: yaml }]);
    expect((await user.apply([{ base: { ...base, yaml }, object: report.replaced }])).outcome).toBe('applied');
    expect(kubectl.get('widget', 'back')).toMatchObject({ metadata, spec: { size: 1 } });
  });

  test('names the manager of a list that is owned as a whole', async () => {
    kubectl.run(['create', 'role', 'reader', '--verb=get', '--resource=pods']);
    const user = userOf(server);
    const base = await user.open('rbac.authorization.k8s.io/v1', 'Role', 'reader');
    const { report } = await user.preview([{ base, object: base.yaml.replace('- get', '- list') }]);
    expect(report.findings).toMatchObject([{ message: expect.stringContaining('rules (managed by kubectl-create)') }]);
  });

  test('merges a keyed list item by item', async () => {
    const { user, base } = await openWidget('listed', {
      ports: [
        { id: 'a', port: 1 },
        { id: 'b', port: 2 },
      ],
    });
    kubectl.patch('widget', 'listed', {
      spec: {
        ports: [
          { id: 'new', port: 9 },
          { id: 'a', port: 1 },
          { id: 'b', port: 2 },
        ],
      },
    });
    await user.apply([{ base, object: widget('listed', { tier: 'basic', ports: [{ id: 'b', port: 3 }] }) }]);
    expect(specOf('listed').ports).toEqual([
      { id: 'new', port: 9 },
      { id: 'b', port: 3 },
    ]);
  });

  test('a live edit followed by an apply does not conflict with itself', async () => {
    const user = userOf(server);
    await user.apply([widget('both', { size: 1, note: 'a' })]);
    const [firstReceipt] = user.receipts.values();
    const base = await user.open('demo.example.com/v1', 'Widget', 'both');
    const edit = await user.apply([{ base, object: widget('both', { size: 2, note: 'b', tier: 'basic' }) }]);
    expect(kubectl.get('widget', 'both').metadata.managedFields.map((entry) => entry.manager)).toContain(
      'formwork-edit',
    );
    const receipts = [{ ...edit.report.receipt, fields: firstReceipt.fields }];
    expect((await user.apply([{ receipts, object: widget('both', { size: 3 }) }])).outcome).toBe('applied');
    expect(specOf('both')).toEqual({ size: 3, tier: 'basic' });
  });

  test('a renamed object is a new one, without server fields, and a taken name is asked about', async () => {
    const { user, base } = await openWidget('original', { size: 1 });
    const renamed = { base, object: base.yaml.replace('name: original', 'name: copy') };
    expect((await user.apply([renamed])).report).toMatchObject({
      state: 'applied',
      action: 'create',
      findings: [{ code: 'cluster/copy' }],
    });
    const taken = await user.apply([{ base, object: renamed.object.replace('size: 1', 'size: 2') }]);
    expect(taken.report.questions.object).toEqual(['name-taken']);

    const exported = toJson({ ...kubectl.get('widget', 'original'), status: { phase: 'Up' } }).replace(
      '"original"',
      '"exported"',
    );
    expect((await user.apply([exported])).outcome).toBe('applied');
    expect(kubectl.get('widget', 'exported').status).toBeUndefined();
  });

  test('asks when the object was deleted, or deleted and made again', async () => {
    const { user, base } = await openWidget('fleeting', { size: 1 });
    const document = { base, object: base.yaml.replace('size: 1', 'size: 2') };
    kubectl.run(['delete', 'widget', 'fleeting']);
    expect((await user.apply([document])).report.questions.object).toEqual(['deleted']);
    kubectl.run(['create', '-f', '-'], widget('fleeting', { size: 1 }));
    expect((await user.apply([document])).report.questions.object).toEqual(['recreated']);
  });
});

describe('the edit after an apply', () => {
  const CONTAINER = ['spec', 'template', 'spec', 'containers', 0];

  /** Moves the base as the page does: to the text that was applied. */
  async function editor(apiVersion: string, kind: string, name: string) {
    const user = userOf(server);
    let base = await user.open(apiVersion, kind, name);
    const send = async (object: string) => {
      const { report } = await user.apply([{ base, object }]);
      if (report.edited) base = { ...base, yaml: object };
      return report;
    };
    const withValue = (path, value) => toJson(withValueAt(parseValue(base.yaml).value, path, value));
    return { user, send, withValue, base: () => base, set: (path, value) => send(withValue(path, value)) };
  }

  function deploymentEditor(name: string) {
    kubectl.run(['create', 'deployment', name, '--image=app', '--port=80']);
    return editor('apps/v1', 'Deployment', name);
  }

  const containerOf = (name: string) => kubectl.get('deployment', name).spec.template.spec.containers[0];
  const portsOf = (name: string) => containerOf(name).ports.map(({ containerPort }) => containerPort);

  test('a port that was added with no protocol can be removed, by hand or by going back', async () => {
    kubectl.run(['create', 'service', 'clusterip', 'front', '--tcp=80']);
    const { set, send, base } = await editor('v1', 'Service', 'front');
    const opened = base().yaml;
    for (const back of [() => opened, (added) => added.replaced]) {
      const added = await set(['spec', 'ports', 1], { name: 'https', port: 443 });
      expect(await send(back(added))).toMatchObject({ state: 'applied', action: 'change' });
      expect(kubectl.get('service', 'front').spec.ports).toMatchObject([{ port: 80 }]);
    }
  });

  test("what the server filled in or respelt is no one else's change", async () => {
    const { set } = await deploymentEditor('respelt');
    await set([...CONTAINER, 'ports', 1], { containerPort: 9090 });
    await set([...CONTAINER, 'ports', 1], { containerPort: 9091 });
    expect(portsOf('respelt')).toEqual([80, 9091]);
    for (const memory of ['2048Mi', '3000Mi'])
      expect((await set([...CONTAINER, 'resources'], { limits: { memory } })).state).toBe('applied');
    expect(containerOf('respelt').resources.limits.memory).toBe('3000Mi');
    for (const type of ['Recreate', 'RollingUpdate', 'Recreate'])
      expect((await set(['spec', 'strategy'], { type })).state).toBe('applied');
  });

  test('two changes of one port number clash', async () => {
    const { user, base, withValue } = await deploymentEditor('renumbered');
    const patch = [{ op: 'replace', path: `/${CONTAINER.join('/')}/ports/0/containerPort`, value: 9090 }];
    kubectl.run(['patch', 'deployment', 'renumbered', '--type=json', '-p', toJson(patch)]);
    const document = { base: base(), object: withValue([...CONTAINER, 'ports', 0, 'containerPort'], 8080) };
    const { report } = await user.apply([document]);
    expect(report.questions.fields).toMatchObject([
      { reason: 'clash', live: expect.stringContaining('9090'), mine: expect.stringContaining('8080') },
    ]);
    await user.confirm(document, report);
    expect(portsOf('renumbered')).toEqual([8080]);
  });

  test.each(['an edit', 'an apply'])('in %s, an answer covers only the value that was shown', async (way) => {
    const name = way.replace(' ', '-');
    const { user, base, withValue } = await deploymentEditor(name);
    const document = { base: way === 'an edit' ? base() : undefined, object: withValue(['spec', 'replicas'], 2) };
    kubectl.run(['scale', 'deployment', name, '--replicas=5']);
    const { report } = await user.apply([document]);
    kubectl.run(['scale', 'deployment', name, '--replicas=20']);
    const again = (await user.confirm(document, report)).report;
    expect(again.questions).toMatchObject({ object: expect.arrayContaining(['outdated']), fields: [{ live: '20' }] });
    expect(kubectl.get('deployment', name).spec.replicas).toBe(20);
    expect((await user.confirm(document, again)).outcome).toBe('applied');
  });

  test("a refresh brings others' changes into the text, and keeps its edits and comments", async () => {
    const { user, base } = await openWidget('refreshed', { size: 1, note: 'a' });
    const yaml = base.yaml.replace('size: 1', 'size: 2 # mine');
    const refresh = () => user.refresh('demo.example.com/v1', 'Widget', 'refreshed', { base: base.yaml, yaml });
    kubectl.patch('widget', 'refreshed', { spec: { note: 'b' } });
    expect((await refresh()).refreshed).toEqual({ yaml: yaml.replace('note: a', 'note: b'), clashes: [] });
    kubectl.patch('widget', 'refreshed', { spec: { size: 7 } });
    expect((await refresh()).refreshed.clashes).toEqual(['spec.size']);
  });

  test.each([
    ['Deployment', false],
    ['Deployment', true],
    ['Service', false],
    ['Service', true],
  ])(
    'random runs of edits to a %s (second writer: %s) lose nothing, and ask only of clashes',
    async (kind, contested) => {
      let clashes = 0;
      for (const [index, steps] of randomRuns(kind, contested).entries())
        clashes += await playRun(sandbox, userOf(server), kind, `random-${contested}-${index}`, steps);
      expect(clashes > 0).toBe(contested);
    },
  );
});

describe('Secrets', () => {
  const CANARY = /CANARY|Q0FOQVJZ/;

  test('an empty value reads as empty, and blanks a live one only after a question of its own', async () => {
    kubectl.run(['create', '-f', '-'], secret('filled', { stringData: { pw: 'CANARY-1', pin: 'CANARY-2' } }));
    const user = userOf(server);
    const document = { object: secret('filled', { stringData: { pw: '', pin: '', fresh: '' } }) };
    const { report } = await user.apply([document]);
    const asked = { reason: 'emptied', live: '••••••', mine: '(empty)', managers: ['kubectl-create'] };
    expect(report.questions.fields).toMatchObject([
      { ...asked, path: ['stringData', 'pin'] },
      { ...asked, path: ['stringData', 'pw'] },
    ]);
    expect(report.diff.after).toMatch(/fresh: \(empty\)\s+pin: \(empty\)/);
    await user.confirm(document, report, { theirs: [report.questions.fields[1].id] });
    expect(kubectl.get('secret', 'filled').data).toEqual({ pw: btoa('CANARY-1'), pin: '', fresh: '' });

    // A Secret that is known, and Formwork's own, is no safer to blank.
    await user.apply([secret('own', { stringData: { pw: 'a' } })]);
    const keyless = { object: secret('own', {}) };
    const all = (await user.apply([keyless])).report;
    const one = (await user.apply([secret('own', { stringData: { pw: '' } })])).report;
    for (const { questions } of [all, one])
      expect(questions).toMatchObject({ object: [], fields: [{ reason: 'emptied' }] });
    await user.confirm(keyless, all, { theirs: all.questions.fields.map(({ id }) => id) });
    expect(kubectl.get('secret', 'own').data).toEqual({ pw: btoa('a') });
  });

  test('a binary value survives an edit, and a key removed from stringData goes', async () => {
    const user = userOf(server);
    await user.apply([secret('mixed', { data: { blob: '//4AgQ==' }, stringData: { a: '1', b: '2' } })]);
    await user.apply([secret('mixed', { data: { blob: '//4AgQ==' }, stringData: { a: '1' } })]);
    const base = await user.open('v1', 'Secret', 'mixed');
    await user.apply([{ base, object: `${base.yaml}stringData:\n  c: "3"\n` }]);
    expect(kubectl.get('secret', 'mixed').data).toEqual({ blob: '//4AgQ==', a: 'MQ==', c: 'Mw==' });
  });

  test('a base whose values were withheld still tells a kept key from a removed one', async () => {
    kubectl.run(['create', '-f', '-'], secret('restored', { stringData: { kept: '1', gone: '2' } }));
    const user = userOf(server);
    const opened = await user.open('v1', 'Secret', 'restored');
    const base = { ...opened, yaml: opened.yaml.replace(/M.==/g, 'null') };
    const object = { ...parseFile(opened.yaml).documents[0].content.value, data: { kept: 'MQ==' } };
    expect((await user.apply([{ base, object: { ...object, data: { kept: null } } }])).report.state).toBe('refused');
    expect((await user.apply([{ base, object }])).outcome).toBe('applied');
    expect(kubectl.get('secret', 'restored').data).toEqual({ kept: 'MQ==' });
  });

  test('a refresh fills withheld values in again, and keeps a key that is not applied yet', async () => {
    kubectl.run(['create', '-f', '-'], secret('reloaded', { stringData: { pw: '1' } }));
    const user = userOf(server);
    const opened = await user.open('v1', 'Secret', 'reloaded');
    const [base, added] = [opened.yaml.replace('MQ==', '<withheld>'), 'stringData:\n  pin: "2"\n'];
    const { refreshed } = await user.refresh('v1', 'Secret', 'reloaded', { base, yaml: base + added });
    expect(refreshed).toEqual({ yaml: opened.yaml + added, clashes: [] });
  });

  test('values are in no diff, question, refusal, receipt or log until revealed', async () => {
    kubectl.run(
      ['apply', '-f', '-'],
      secret('canary', { stringData: { pw: 'CANARY-0', same: 'CANARY-S', old: 'CANARY-O' } }),
    );
    const user = userOf(server);
    const document = secret('canary', { stringData: { pw: 'CANARY-1', same: 'CANARY-S' } });
    const preview = await user.preview([document]);
    expect(preview.report.diff.after).toMatch(/pw: .*new value.*\n\s+same: "?•+"?\n/);
    expect(preview.report.questions.fields).toMatchObject([
      { reason: 'conflict', path: ['stringData', 'pw'] },
      { reason: 'kept' },
    ]);
    const base = await user.open('v1', 'Secret', 'canary');
    const refused = await user.apply([
      secret('number', { stringData: { pw: 'CANARY-1', pin: 1234 } }),
      secret('unencoded', { data: { pw: 'CANARY-1!' } }),
      secret('typed', { type: 'kubernetes.io/dockerconfigjson', stringData: { '.dockerconfigjson': 'CANARY-1' } }),
      { base, object: `${base.yaml}immutable: CANARY-S\n` },
    ]);
    expect(refused.reports.map((report) => report.state)).toEqual(Array(4).fill('refused'));
    const { replaced, ...applied } = (await user.confirm({ object: document }, preview.report)).report;
    expect(applied.state).toBe('applied');
    expect(JSON.stringify([preview.events, refused.events, applied, server.logs])).not.toMatch(CANARY);
    expect(replaced).toMatch(CANARY);
    expect((await user.preview([document], { reveal: true })).report.diff.after).toMatch(CANARY);
  });
});

test('conditions and Events stream in, on one connection for many objects', async () => {
  const names = ['w0', 'w1', 'w2', 'w3', 'w4', 'w5'];
  const { reports } = await userOf(server).apply([...names.map((name) => widget(name, {})), namespace('watched')]);
  const objects = reports.map(({ object }) => ({ id: object.name, object }));
  const leave = new AbortController();
  const seen: WatchEvent[] = [];
  const reading = (async () => {
    for await (const line of linesOf<WatchEvent>(server, 'watch', { context: 'sandbox', objects }, leave.signal))
      seen.push(line);
  })().catch(() => {});
  const saw = (event: object) =>
    expect.poll(() => seen, { timeout: 10_000 }).toContainEqual(expect.objectContaining(event));

  await saw({ id: 'watched', phase: 'Active' });
  const condition = { type: 'Ready', status: 'False', reason: 'Pending', message: 'No zone' };
  kubectl.patch('widget', 'w3', { status: { conditions: [condition] } }, '--subresource=status');
  await saw({ id: 'w3', conditions: [{ ...condition, outdated: false }] });
  const involvedObject = { kind: 'Widget', name: 'w3', namespace: 'default', uid: reports[3].receipt.uid };
  kubectl.run(['create', '-f', '-'], {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: 'e' },
    involvedObject,
    type: 'Warning',
    reason: 'Failed',
    message: 'Try later',
  });
  await saw({ id: 'w3', event: expect.objectContaining({ warning: true, message: 'Try later' }) });
  kubectl.patch('widget', 'w3', { metadata: { finalizers: ['example.com/keep'] } });
  kubectl.run(['delete', 'widget', 'w3', '--wait=false']);
  await saw({ id: 'w3', deleting: ['example.com/keep'] });
  const { report } = await userOf(server).preview([widget('w3', {})]);
  expect(report.findings).toMatchObject([{ code: 'cluster/being-deleted' }]);
  kubectl.patch('widget', 'w3', { metadata: { finalizers: null } });
  await expect.poll(() => seen.at(-1), { timeout: 10_000 }).toEqual({ type: 'status', id: 'w3', conditions: [] });
  leave.abort();
  await reading;
});

test('the API server killed in the middle of 50 objects: each state is exact, and the retry converges', async () => {
  const user = userOf(server);
  const bundle = Array.from({ length: 50 }, (_, i) => widget(`many-${i}`, { size: i }, { labels: { many: 'yes' } }));
  const first = await user.apply(
    bundle,
    {},
    (event) => event.id === '20' && event.state === 'applied' && sandbox.killApiServer(),
  );
  await sandbox.restartApiServer();
  expect(first.outcome).toBe('stopped');
  const states = first.reports.map((report) => report.state);
  expect(states.join(' ')).toMatch(/^(applied )+uncertain( ready)+$/);
  const stored = () => kubectl.get('widgets', '-l', 'many=yes').items;
  await expect.poll(() => stored().length, { timeout: 20_000 }).toBeGreaterThan(20);
  const existing = new Set(stored().map((item) => item.metadata.name));
  for (const [i, state] of states.entries())
    if (state !== 'uncertain') expect(existing.has(`many-${i}`)).toBe(state === 'applied');
  expect(writesLogged(`many-${states.indexOf('uncertain')}`)).toMatchObject([{ user: 'admin', outcome: 'uncertain' }]);

  expect((await user.apply(bundle)).outcome).toBe('applied');
  expect(
    stored()
      .map((item) => [item.metadata.name, item.spec.size, item.metadata.generation])
      .sort(),
  ).toEqual(bundle.map((item) => [item.metadata.name, item.spec.size, 1]).sort());
});
