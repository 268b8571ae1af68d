import { toYaml, valueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import { builtInSource, kindKeyOf } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { expect, test } from 'vitest';
import { loadFormGuide } from '../../src/catalog/form-guides.ts';
import { controlAt } from '../../src/form/controls/registry.ts';
import { rootOf } from '../../src/form/controls/resource-body.tsx';
import { planFields } from '../../src/form/plan/plan-fields.ts';
import { newObject, startingName } from '../../src/form/references/new-object.ts';
import { typeName } from '../../src/form/references/type-name.ts';
import { pickEffect } from '../../src/form/shapes/toleration.tsx';
import { addField } from '../../src/form/state/edit-entries.ts';
import { setValue } from '../../src/form/state/edit-field.ts';
import { pickOption } from '../../src/form/state/pick-option.ts';
import { Place } from '../../src/form/state/place.ts';
import { Session } from '../../src/form/state/session.ts';
import { scratchSource } from '../../src/form/state/source.ts';
import { checkEveryField } from './every-field.ts';
import { drawnPointers } from './support.tsx';

const source = builtInSource(packs, { helpText: false });
const guided = (await source.list()).kinds.filter((kind) => guideFor(packs, kind)?.loadForm);
const definitions = await source.load(guided);
const POD = ['spec', 'template', 'spec'];

async function start(apiVersion, kind, name = startingName(kind)) {
  const key = kindKeyOf(apiVersion, kind);
  const definition = definitions.find((each) => each.kind === kind && each.version === key.version);
  const session = new Session(scratchSource(toYaml(await newObject(key, name))), controlAt);
  return { root: new Place(session, rootOf(key, definition)), definition };
}

/** Types the texts one after another as the whole name, and leaves the input. */
function rename(root, ...texts) {
  for (const text of texts) typeName(root.at('metadata', 'name'), text);
  root.session.endEditing();
}

const labelsOf = ({ value: { metadata, spec } }) =>
  [metadata.labels, spec.selector.matchLabels, spec.template.metadata.labels].map(({ app }) => app);
const rowsOf = (place) => planFields(place).rows.map((row) => row.name ?? place.field.choices[row.choice].label);

function pick(place, label) {
  const [choice] = place.field.choices;
  pickOption(
    place,
    choice,
    choice.options.find((option) => option.label === label),
  );
  place.session.endEditing();
}

test('a new Deployment opens on its replicas, image, port, environment and resources', async () => {
  const { root, definition } = await start('apps/v1', 'Deployment');
  const inContainer = ['image', 'ports/0/containerPort', 'env', 'resources/requests/cpu', 'resources/limits/memory'];
  const wanted = ['/spec/replicas', ...inContainer.map((name) => `/spec/template/spec/containers/0/${name}`)];
  expect(drawnPointers(definition, root.value).filter((pointer) => wanted.includes(pointer))).toEqual(wanted);
});

test('the labels and selector of a new object follow each renaming, even through an empty name', async () => {
  const { root } = await start('apps/v1', 'Deployment');
  rename(root, '', 'w', 'wb');
  rename(root, 'web');
  expect(labelsOf(root)).toEqual(['web', 'web', 'web']);
  rename(root, '');
  expect(labelsOf(root)).toEqual(['web', 'web', 'web']);
  rename(root, 'shop.v2');
  expect(labelsOf(root)).toEqual(['shop-v2', 'shop-v2', 'shop-v2']);
  expect(valueAt(root.value, [...POD, 'containers', 0, 'name'])).toBe('shop-v2');
});

test('a value that the user has changed, and the labels of an object that is not new, stay', async () => {
  const { root } = await start('apps/v1', 'Deployment');
  setValue(root.at('metadata', 'labels', 'app'), 'mine');
  rename(root, 'web');
  expect(labelsOf(root)).toEqual(['mine', 'web', 'web']);
  const { root: old } = await start('apps/v1', 'Deployment', 'shop');
  rename(old, 'store');
  expect([old.value.metadata.name, ...labelsOf(old)]).toEqual(['store', 'shop', 'shop', 'shop']);
});

test('a Service type brings its own fields, and takes away those that it refuses', async () => {
  const spec = (await start('v1', 'Service')).root.child('spec');
  expect(rowsOf(spec)).toEqual(['Type', 'selector', 'ports', 'clusterIP']);
  pick(spec, 'LoadBalancer');
  setValue(spec.child('loadBalancerSourceRanges'), ['10.0.0.0/8']);
  pick(spec, 'NodePort');
  expect(Object.keys(spec.value).sort()).toEqual(['ports', 'selector', 'type']);
  pick(spec, 'ExternalName');
  expect(spec.value).toEqual({ type: 'ExternalName' });
  expect(rowsOf(spec)).toEqual(['Type', 'externalName']);
});

test("probes and volumes are choices, and a mount offers the pod's volumes and claims", async () => {
  const { root } = await start('apps/v1', 'StatefulSet');
  const container = root.at(...POD, 'containers', 0);
  const offered = ({ field, path }) => field.hint.suggest({ object: root.value, path }).map(({ value }) => value);
  addField(container.child('livenessProbe'));
  pick(container.child('livenessProbe'), 'TCP');
  expect(container.value.livenessProbe).toEqual({ tcpSocket: {} });
  expect(offered(container.at('livenessProbe', 'tcpSocket', 'port'))).toEqual(['http']);
  const volume = root.at(...POD, 'volumes', 0);
  setValue(volume.parent, [{ name: 'cache', secret: { secretName: 'a' } }]);
  pick(volume, 'Empty directory');
  expect(volume.value).toEqual({ name: 'cache', emptyDir: {} });
  expect(offered(container.at('volumeMounts', 0, 'name'))).toEqual(['cache', 'data']);
  expect(volume.field.choices[0].options).toHaveLength(Object.keys(volume.field.schema.properties).length - 1);
});

test('a toleration of any taint says so when it gets an effect', async () => {
  const tolerations = (await start('v1', 'Pod')).root.at('spec', 'tolerations');
  setValue(tolerations, [{}, { key: 'gpu' }]);
  for (const index of [0, 1]) pickEffect(tolerations.child(index), 'NoSchedule');
  expect(tolerations.value).toEqual([
    { operator: 'Exists', effect: 'NoSchedule' },
    { key: 'gpu', effect: 'NoSchedule' },
  ]);
});

test('a table gives way to a list when a row does not fit it', async () => {
  const rules = (await start('rbac.authorization.k8s.io/v1', 'Role')).root.child('rules');
  expect(controlAt(rules).name).toBe('table');
  setValue(rules.at(0, 'verbs'), 'get');
  expect(controlAt(rules).name).toBe('list');
});

test('with its hints, each form still draws every field once', async () => {
  const kinds = ['StatefulSet', 'Service', 'Ingress', 'NetworkPolicy', 'HorizontalPodAutoscaler', 'ClusterRole'];
  const checked = definitions.filter(({ kind }) => kinds.includes(kind));
  await Promise.all(checked.map(loadFormGuide));
  expect(checked.flatMap((definition) => checkEveryField(definition).misses)).toEqual([]);
}, 30_000);
