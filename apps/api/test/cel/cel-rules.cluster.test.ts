import { toJson } from '@formwork/document';
import { checkCelRules } from '@formwork/schemas/cel';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { properties, spec, verdicts } from '../../../../packages/schemas/test/cel/expressions.ts';
import { installCrds } from '../../src/sandbox/install-crds.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';
import { probes } from './probes.ts';

const GROUP = 'demo.example.com';
const object = (fields, rules = []) => ({ type: 'object', properties: fields, 'x-kubernetes-validations': rules });

let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox?.stop());

/** Installs a kind, and gives the means to write objects of it. */
async function define(kind, schema) {
  const plural = `${kind.toLowerCase()}s`;
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schema } }];
  const refusals = await installCrds(sandbox.admin, [
    {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${plural}.${GROUP}` },
      spec: { group: GROUP, scope: 'Cluster', names: { kind, plural }, versions },
    },
  ]);
  if (refusals.length > 0) throw new Error(refusals.join());
  return async (content, old) => {
    const sent = { apiVersion: `${GROUP}/v1`, kind, metadata: old?.metadata ?? { name: 'one' }, ...content };
    const path = ['apis', GROUP, 'v1', plural, ...(old ? ['one'] : [])];
    const query = old ? { dryRun: 'All' } : {};
    const { status, text } = await sandbox.admin.send({
      method: old ? 'PUT' : 'POST',
      path,
      query,
      body: toJson(sent),
    });
    expect([200, 201, 422], text).toContain(status);
    const answer = JSON.parse(text);
    return { answer, causes: answer.details?.causes ?? [], findings: checkCelRules(schema, sent, old) };
  };
}

/** What stands between the marks of a message, by the number of its rule. A rule that broke has the same message. */
function outcomes(messages, broke) {
  return Object.fromEntries(
    messages.map(({ message, ...rest }) => {
      const [, id, value] = /<(\d+)(?:=(.*))?>/.exec(message) ?? [undefined, message];
      return [id, value ?? (broke({ message, ...rest }) ? 'breaks' : 'fails')];
    }),
  );
}
const serverOutcomes = (causes) => outcomes(causes, ({ message }) => /(evaluating|for) rule: /.test(message));
const ourOutcomes = (findings) => outcomes(findings, ({ code }) => code === 'rule-error');

it.concurrent('gives every listed expression its listed verdict, as Formwork does', async () => {
  const cases = Object.entries(verdicts).flatMap(([verdict, rules]) => rules.map((rule) => ({ rule, verdict })));
  const rules = cases.map(({ rule }, id) => ({ rule, message: `<${id}>` }));
  const { causes, findings } = await (await define('Verdict', object({ spec: object(properties, rules) })))({ spec });
  const [server, ours] = [serverOutcomes(causes), ourOutcomes(findings)];
  const results = cases.map((each, id) => ({ ...each, server: server[id] ?? 'holds', ours: ours[id] ?? 'holds' }));
  expect(results.filter((result) => result.server !== result.verdict || result.ours !== result.verdict)).toEqual([]);
});

it.concurrent.each(probes.map((probe, index) => ({ ...probe, index })))(
  'computes what Formwork does for probe $index',
  async ({ inputs, expressions, format, index }) => {
    // Each rule fails, so that its message carries the expression's value, or falls back where that is an error.
    const rules = expressions.map((expression, id) => ({
      rule: 'false',
      message: `<${id}>`,
      messageExpression: `'<${id}=%s>'.format([${expression}])`,
    }));
    const value = { type: 'string', maxLength: 64, ...(format && { format }), 'x-kubernetes-validations': rules };
    const create = await define(`Probe${index}`, object({ value }));
    const differences = [];
    for (const input of inputs) {
      const { causes, findings } = await create({ value: input });
      const [server, ours] = [serverOutcomes(causes), ourOutcomes(findings)];
      expect(Object.keys(server), input).toEqual(Object.keys(expressions));
      for (const [id, expression] of expressions.entries()) {
        if (server[id] !== ours[id]) differences.push(`${expression} on "${input}": ${server[id]}, not ${ours[id]}`);
      }
    }
    expect(differences).toEqual([]);
  },
);

it.concurrent('refuses the updates that Formwork refuses, at the same fields', async () => {
  const ruled = (type, rule, more) => ({ type, 'x-kubernetes-validations': [{ rule, ...more }] });
  const size = ruled('integer', 'self >= oldSelf');
  const disk = { ...object({ name: { type: 'string' }, size }), required: ['name'] };
  const fields = {
    disks: {
      type: 'array',
      maxItems: 9,
      items: disk,
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['name'],
    },
    zones: {
      ...ruled('array', 'self == oldSelf'),
      maxItems: 9,
      items: { type: 'integer' },
      'x-kubernetes-list-type': 'set',
    },
    quotas: { type: 'object', maxProperties: 9, additionalProperties: size },
    phase: ruled('integer', 'oldSelf.hasValue() || self == 0', { optionalOldSelf: true }),
    owner: { type: 'string' },
  };
  const keepsOwner = { rule: 'has(self.owner) || !has(oldSelf.owner)', fieldPath: '.owner' };
  const write = await define('Update', object({ spec: object(fields, [keepsOwner]) }));
  const start = {
    disks: [
      { name: 'a', size: 1 },
      { name: 'b', size: 9 },
    ],
    zones: [1, 2],
    quotas: { a: 5 },
    owner: 'me',
  };
  const { answer: old } = await write({ spec: start });

  const changes = [
    [
      {
        disks: [
          { name: 'b', size: 9 },
          { name: 'a', size: 2 },
          { name: 'c', size: 0 },
        ],
      },
      [],
    ],
    [{ disks: [{ name: 'b', size: 5 }] }, ['spec.disks.0.size']],
    [{ zones: [2, 1], quotas: { b: 1 }, phase: 0 }, []],
    [{ zones: [1, 3], quotas: { a: 4 }, phase: 1 }, ['spec.phase', 'spec.quotas.a', 'spec.zones']],
    [{ owner: undefined }, ['spec.owner']],
  ];
  for (const [change, refused] of changes) {
    const { causes, findings } = await write({ spec: JSON.parse(JSON.stringify({ ...start, ...change })) }, old);
    expect(causes.map(({ field }) => field.replace(/\[(.*?)\]/g, '.$1')).sort()).toEqual(refused);
    expect(findings.map(({ path }) => path.join('.')).sort()).toEqual(refused);
  }
});

it.each(['cel.bind(x, 1, x > 0)', 'math.abs(1) > 0', "base64.encode(b'a') != ''", '[2, 1].sort() == [1, 2]'])(
  'takes no new CRD that uses %s',
  (rule) => expect(define('Lacking', object({}, [{ rule }]))).rejects.toThrow('undeclared reference'),
);
