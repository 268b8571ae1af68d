import { parseFile, toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { createCatalog, definitionsFromCrd, identify } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clusterDefinitions } from '../../src/cluster/kubeconfig-definitions.ts';
import { resourcePath } from '../../src/cluster/resource-path.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';
import { branchCases } from './differential/branches.ts';
import { vary } from './differential/mutate.ts';
import { NATIVE_OBJECTS } from './differential/native-objects.ts';
import { CRDS, FIELDS, METADATA, WHOLE_OBJECTS } from './differential/specimens.ts';

const SEED = Number(process.env.FORMWORK_SEED ?? 1);
const CASES = Number(process.env.FORMWORK_CASES ?? 2000);

const apiVersion = 'demo.example.com/v1';
const fromCrds = CRDS.flatMap((crd) => definitionsFromCrd(crd, 'flag', 'specimens'));
const specimen = (spec, metadata = { name: 'a' }) => ({ apiVersion, kind: 'Specimen', metadata, spec });
const fieldStarts = Object.entries(FIELDS).flatMap(([name, { values }]) =>
  values.map((value) => ({ value, wrap: (varied) => specimen({ [name]: varied }) })),
);

const forks = branchCases(CASES / 2, SEED);

let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox({ crds: [...CRDS, forks.definition] });
});
afterAll(() => sandbox?.stop());

async function errorsOf(objects, definitions, live) {
  const files = objects.map((object, i) => ({ name: `${i}.json`, parsed: parseFile(toJson(object)) }));
  const reports = await createValidator({ packs, rules: [] }).validate(files, { definitions, live });
  return reports.map(({ findings }) =>
    findings
      .filter(({ source }) => ['yaml', 'schema', 'cel'].includes(source))
      .filter(({ severity, code }) => severity === 'error' || code === 'unchecked'),
  );
}

async function send(method, object, query = { dryRun: 'All', fieldValidation: 'Strict' }) {
  const served = await sandbox.admin.resolve(object.apiVersion, object.kind);
  const name = method === 'PUT' ? object.metadata.name : undefined;
  const path = resourcePath(served, served.namespaced ? 'default' : undefined, name);
  const { status, text } = await sandbox.admin.send({ method, path, query, body: toJson(object) });
  return { accepted: status < 300, answer: JSON.parse(text) };
}

/** Whether a finding stands at the field that the server names, inside it, or on the object that holds it. */
function isNear(path, field) {
  // The server may blame the name that it made from a prefix.
  const [ours, theirs] = [path.join('.').replace('generateName', 'name'), field.replace('generateName', 'name')].map(
    (text) => text.split(/[.[\]]+/).filter(Boolean),
  );
  return ours.length >= theirs.length - 1 && theirs.every((step, i) => step === (ours[i] ?? step));
}

/** Where Formwork and the server disagree, and how many of the objects the server took. */
async function compare(objects, definitions) {
  const errors = await errorsOf(objects, definitions);
  const result = { falseErrors: [], falsePasses: [], misplaced: [], accepted: 0 };
  for (const [i, object] of objects.entries()) {
    const { accepted, answer } = await send('POST', object);
    const shown = toJson(object).replace(`"apiVersion":"${apiVersion}",`, '').slice(0, 400);
    if (accepted) result.accepted++;
    if (accepted && errors[i].length > 0) result.falseErrors.push(`${shown} ${errors[i][0].message}`);
    if (!accepted && errors[i].length === 0) result.falsePasses.push(`${shown} ${answer.message.slice(0, 300)}`);
    const fields = (answer.details?.causes ?? []).map(({ field }) => field).filter((field) => /^\w/.test(field ?? ''));
    if (
      errors[i].length > 0 &&
      fields.length > 0 &&
      !fields.some((field) => errors[i].some(({ path }) => isNear(path, field)))
    ) {
      result.misplaced.push(`${shown} ${errors[i][0].path.join('.')}, not ${fields}`);
    }
  }
  return result;
}

async function expectAgreement(objects, definitions) {
  const { accepted, ...misses } = await compare(objects, definitions);
  expect(misses).toEqual({ falseErrors: [], falsePasses: [], misplaced: [] });
  expect(accepted / objects.length).toBeGreaterThan(0.15);
  expect(accepted / objects.length).toBeLessThan(0.85);
}

test('agrees with the API server on the values of fields', async () => {
  await expectAgreement(vary(fieldStarts, CASES, SEED), fromCrds);
});

test('agrees with the API server on metadata, status and the root of an object', async () => {
  const starts = [
    ...METADATA.map((value) => ({ value, wrap: (metadata) => specimen({}, metadata) })),
    ...Object.entries(WHOLE_OBJECTS).flatMap(([kind, values]) =>
      values.map((value) => ({ value, wrap: (fields) => ({ ...fields, apiVersion, kind }) })),
    ),
  ];
  await expectAgreement(vary(starts, CASES / 2, SEED), fromCrds);
});

test('names the branch of a failed oneOf or anyOf that the API server names', async () => {
  await expectAgreement(forks.objects, definitionsFromCrd(forks.definition, 'flag', 'forks'));
});

test('agrees as well by the schemas that the cluster publishes', async () => {
  const published = await clusterDefinitions({ kubeconfig: sandbox.kubeconfig }, [apiVersion]);
  // OpenAPI does not say which field the scale subresource reads.
  const objects = vary(fieldStarts, CASES / 4, SEED + 1).filter(({ spec }) => !('replicas' in spec));
  await expectAgreement(objects, published);
});

test.each(['cluster', 'built-in'])("gives the server's own kinds no false error, by %s schemas", async (source) => {
  const apiVersions = source === 'cluster' ? NATIVE_OBJECTS.map((object) => object.apiVersion) : [];
  const definitions = await clusterDefinitions({ kubeconfig: sandbox.kubeconfig }, apiVersions);
  const catalog = createCatalog([...definitions, ...packs.flatMap((pack) => pack.definitions ?? [])]);
  const known = NATIVE_OBJECTS.filter((object) => catalog.get(identify(object)));
  const starts = known.map(({ apiVersion, kind, ...value }) => ({
    value,
    wrap: (fields) => ({ ...fields, apiVersion, kind }),
  }));
  const { falseErrors, accepted } = await compare(vary(starts, CASES / 4, SEED), definitions);
  expect(falseErrors).toEqual([]);
  expect(accepted).toBeGreaterThan(known.length);

  const mistyped = known.map((object) => ({ ...object, specc: {} }));
  expect(await compare(mistyped, definitions)).toMatchObject({ falsePasses: [], accepted: 0 });
});

test('runs transition rules as the server does on an update', async () => {
  const { answer: live } = await send('POST', specimen({ immutable: 'a' }, { name: 'kept' }), {});
  for (const [immutable, expected] of Object.entries({ a: true, b: false })) {
    const edited = { ...live, spec: { immutable, flag: true } };
    const [errors] = await errorsOf([edited], fromCrds, () => live);
    expect([(await send('PUT', edited)).accepted, errors.length === 0]).toEqual([expected, expected]);
  }
});
