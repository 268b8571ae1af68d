import { applyEdits, parseFile, toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { apiVersionOf, builtInSource, createCatalog, definitionsFromCrd, identify } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { discoverAll } from '../../src/cluster/discovery.ts';
import { clusterDefinitions } from '../../src/cluster/kubeconfig-definitions.ts';
import { resourcePath } from '../../src/cluster/resource-path.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';
import { branchCases } from './differential/branches.ts';
import { definitionStarts, ruleCases } from './differential/definitions.ts';
import { vary } from './differential/mutate.ts';
import { varyWithinSchema } from './differential/native-changes.ts';
import { NATIVE_OBJECTS } from './differential/native-objects.ts';
import { OLD_MANIFESTS } from './differential/old-manifests.ts';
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
      .filter(({ severity, code }) => severity === 'error' || code === 'unchecked' || code === 'feature-gate'),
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

/** The server panics on some malformed CRDs, and drops the connection. */
const CRASH = { accepted: false, answer: { message: 'The server gave no answer.' } };

/** Where Formwork and the server disagree, and how many of the objects the server took. */
async function compare(objects, definitions) {
  const errors = await errorsOf(objects, definitions);
  const result = { falseErrors: [], falsePasses: [], misplaced: [], accepted: 0 };
  for (const [i, object] of objects.entries()) {
    const { accepted, answer } = await send('POST', object).catch(() => CRASH);
    const shown = toJson(object).replace(`"apiVersion":"${apiVersion}",`, '').slice(0, 400);
    if (accepted) result.accepted++;
    // Only the cluster knows its feature gates.
    if (errors[i].length > 0 && errors[i].every(({ code }) => code === 'feature-gate')) continue;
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

/** Refusals that come from this cluster's own ranges, admission plugins and feature gates. */
const OF_THIS_CLUSTER = /is forbidden: |this cluster|healthCheckNodePort.*65535|failed to allocate|valid range/;

const builtIn = builtInSource(packs, { helpText: false });

async function nativeVariations(count, seed) {
  const catalog = createCatalog(await builtIn.load(NATIVE_OBJECTS.map(identify)));
  const starts = NATIVE_OBJECTS.map((object) => ({ object, schema: catalog.get(identify(object)).schema }));
  return varyWithinSchema(starts, count, seed);
}

test("takes the starting objects of the server's own kinds, as the server does", async () => {
  expect(await compare(NATIVE_OBJECTS, [])).toMatchObject({ falseErrors: [], accepted: NATIVE_OBJECTS.length });
});

test.each([
  ['built-in', CASES / 2],
  ['cluster', CASES / 8],
])("agrees with the API server's own checks, by %s schemas", async (source, count) => {
  const apiVersions = source === 'cluster' ? NATIVE_OBJECTS.map((object) => object.apiVersion) : [];
  const definitions = await clusterDefinitions({ kubeconfig: sandbox.kubeconfig }, apiVersions);
  const { falseErrors, falsePasses, accepted } = await compare(await nativeVariations(count, SEED), definitions);
  expect(falseErrors).toEqual([]);
  // The expressions of a webhook's conditions are not compiled.
  const missed = falsePasses.filter((miss) => !/matchConditions.*compilation failed/.test(miss));
  expect(missed.filter((miss) => !OF_THIS_CLUSTER.test(miss))).toEqual([]);
  expect(accepted / count).toBeGreaterThan(0.25);
  expect(accepted / count).toBeLessThan(0.75);
});

test("agrees with the API server on its own kinds' misspelt and mistyped fields", async () => {
  const starts = NATIVE_OBJECTS.map(({ apiVersion, kind, ...value }) => ({
    value,
    wrap: (fields) => ({ ...fields, apiVersion, kind }),
  }));
  const { falseErrors, falsePasses } = await compare(vary(starts, CASES / 4, SEED).slice(starts.length), []);
  expect([...falseErrors, ...falsePasses.filter((miss) => !OF_THIS_CLUSTER.test(miss))]).toEqual([]);
});

/** The refusals that docs/validation.md lists as not checked. */
const BEYOND_FORMWORK =
  /exceeds budget|compilation failed|must evaluate to|cel expression must|k8s-short-name|subresources\.status\./;

test('agrees with the API server on CRDs: their names, structure, defaults and rules', async () => {
  const objects = vary(definitionStarts, CASES / 2, SEED);
  const { falseErrors, falsePasses, accepted } = await compare(objects, []);
  expect(falseErrors).toEqual([]);
  expect(falsePasses.filter((miss) => !BEYOND_FORMWORK.test(miss))).toEqual([]);
  expect(accepted / objects.length).toBeGreaterThan(0.15);
  expect(accepted / objects.length).toBeLessThan(0.85);
});

test('refuses no rule that the API server compiles, and most that it does not', async () => {
  const objects = ruleCases(CASES / 4, SEED);
  const { falseErrors, falsePasses, accepted } = await compare(objects, []);
  expect(falseErrors).toEqual([]);
  expect(falsePasses.length / (objects.length - accepted)).toBeLessThan(0.06);
  expect(accepted / objects.length).toBeGreaterThan(0.15);
});

test('has a built-in schema for each kind that the server lets one create', async () => {
  const { kinds } = await discoverAll(sandbox.admin);
  const served = kinds.filter(({ apiVersion, verbs }) => verbs.includes('create') && !apiVersion.includes('example'));
  const listed = (await builtIn.list()).kinds.filter(({ origin }) => origin === 'core');
  expect(listed.map((key) => `${apiVersionOf(key)} ${key.kind}`).sort()).toEqual(
    served.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`).sort(),
  );
});

test.each(OLD_MANIFESTS)('migrates %s to what the server accepts, with its comments', async (_, text) => {
  const parsed = parseFile(text);
  const [{ findings }] = await createValidator({ packs, rules: [] }).validate([{ name: 'old.yaml', parsed }], {});
  expect(findings).toMatchObject([{ severity: 'error', code: 'removed-version' }]);
  const { file } = applyEdits(parsed, 0, findings[0].quickFix.edits);
  const commentsIn = (yaml) => yaml.match(/#.*/g).sort();
  expect(commentsIn(file.text)).toEqual(commentsIn(text));
  expect(await compare([file.documents[0].content.value], [])).toMatchObject({ accepted: 1, falseErrors: [] });
});

test('runs transition rules as the server does on an update', async () => {
  const { answer: live } = await send('POST', specimen({ immutable: 'a' }, { name: 'kept' }), {});
  for (const [immutable, expected] of Object.entries({ a: true, b: false })) {
    const edited = { ...live, spec: { immutable, flag: true } };
    const [errors] = await errorsOf([edited], fromCrds, () => live);
    expect([(await send('PUT', edited)).accepted, errors.length === 0]).toEqual([expected, expected]);
  }
});
