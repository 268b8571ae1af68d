import { formatPath, toYaml, withValueAt } from '@formwork/document';
import { createCatalog, definitionsFrom } from '@formwork/schemas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describePatch } from '../../src/crossplane/hints/patches.ts';
import { formatFieldPath, parseFieldPath } from '../../src/crossplane/patches/field-path.ts';
import { suggest, suggestComposites } from '../../src/crossplane/patches/suggest.ts';
import { packs } from '../../src/index.ts';
import {
  blockOf,
  explain,
  findingsAmong,
  findingsOf,
  findingsOfText,
  textsOf,
  yaml,
} from '../all-packs/support/inspect.ts';
import {
  BUCKET_CRD,
  bucket,
  combine,
  copy,
  KEEP_DAYS,
  patched,
  patchStep,
  pipeline,
  REGION,
  step,
  XRD,
} from './compositions.ts';
import { composition } from './objects.ts';

const catalog = createCatalog([XRD, BUCKET_CRD].flatMap((object) => definitionsFrom(object, packs, 'workspace', 'a')));

async function problemsOf(object, among = [XRD, BUCKET_CRD]) {
  return (await findingsAmong(object, among)).filter(({ severity }) => severity !== 'info');
}

describe('findings', () => {
  test("a slip in the composite's kind hides none in the paths", async () => {
    const object = withValueAt(patched(copy('spec.regoin', REGION)), ['spec', 'compositeTypeRef', 'kind'], 'Apps');
    const codes = (await problemsOf(object)).map(({ code }) => code);
    expect(codes.sort()).toEqual(['crossplane/composite-type', 'crossplane/source-path']);
  });

  test.each([
    ['a required field that no patch writes', 'forProvider: {}', 'required'],
    ['a misspelt field', 'forProvider: {region: eu, keepdays: 1}', 'unknown-field'],
    ['a wrong value that no patch replaces', 'forProvider: {region: e}', 'too-short'],
    ['a parameter that a rule demands', 'locked: true, forProvider: {region: eu}', 'rule'],
  ])('a base is refused for %s', async (_, spec, code) => {
    const object = patched(copy('spec.region', 'spec.forProvider.tags.a'), spec);
    expect(await problemsOf(object)).toMatchObject([{ code, severity: 'error', source: 'operator' }]);
  });

  test.each([
    ['transforms: [{type: string, string: {fmt: "%s"}}]', 'required'],
    ['type: FromComposite', 'enum'],
    ['policy: {mergeOptions: {keepMapValues: true}}', 'unknown-field'],
  ])('the function refuses a patch with %s', async (more, code) => {
    expect(await problemsOf(patched(copy('spec.region', REGION, more)))).toMatchObject([{ code, severity: 'error' }]);
  });

  test.each([
    ['spec.forProvider.regoin', REGION],
    ['spec.region', REGION],
    ['spec.forProvider.rules.0.zone', 'spec.forProvider.rules[0].zone'],
    ['metadata.labels.a.io/b', 'metadata.labels[a.io/b]'],
  ])('the quick fix of %s writes %s', async (path, value) => {
    expect(await problemsOf(patched(copy('spec.region', path)))).toMatchObject([{ quickFix: { edits: [{ value }] } }]);
  });

  test.each([
    ['kind', 'Apps', 'App'],
    ['kind', 'AppClaim', 'App'],
    ['apiVersion', 'a.io/v2', 'a.io/v1'],
    ['apiVersion', 'aa.io/v1', 'a.io/v1'],
  ])("the composite's %s %s should be %s", async (field, given, value) => {
    const object = withValueAt(patched(), ['spec', 'compositeTypeRef', field], given);
    expect(await problemsOf(object)).toMatchObject([
      { code: 'crossplane/composite-type', quickFix: { edits: [{ value }] } },
    ]);
  });

  test('a path with no near miss is told the fields that are there', async () => {
    const [{ message }] = await problemsOf(patched(copy('spec.flavour', REGION)));
    expect(message).toMatch(/no field "flavour" in spec\. It has .*region/);
  });

  test('without the XRD, paths into the composite earn only a note', async () => {
    const findings = await findingsOf([patched(copy('spec.gone', REGION)), BUCKET_CRD]);
    expect(findings.filter(({ code }) => code.startsWith('crossplane/'))).toMatchObject([
      { code: 'crossplane/composite-unknown', severity: 'info' },
    ]);
  });

  test('Resources mode is checked where a CRD serves it, with its own defaults', async () => {
    const open = 'type: object, x-kubernetes-preserve-unknown-fields: true';
    const crd = yaml(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
      metadata: {name: compositions.apiextensions.crossplane.io}, spec: {group: apiextensions.crossplane.io, scope: Cluster,
      names: {kind: Composition, plural: compositions}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema:
      {type: object, properties: {spec: {${open}, properties: {resources: {type: array, items: {${open},
        properties: {base: {${open}, x-kubernetes-embedded-resource: true}}}}}}}}}}]}}`);
    const patches = [
      copy('spec.days', REGION, 'transforms: [{type: string, string: {fmt: "%d"}}]'),
      copy('spec.day', KEEP_DAYS),
    ];
    const legacy = composition(`resources: [${bucket(patches, 'forProvider: {}')}]`);
    const problems = await problemsOf(legacy, [XRD, BUCKET_CRD, crd]);
    expect(problems.map(({ path }) => formatPath(path))).toEqual(['spec.resources[0].patches[1].fromFieldPath']);
    expect((await findingsOf([legacy])).map(({ code }) => code)).toContain('crossplane/resources-mode');
  });

  test.each(['\n', '\r\n'])("a template's fault is marked on its own line (%j)", async (lineEnd) => {
    const input = { apiVersion: 'gotemplating.fn.crossplane.io/v1beta1', kind: 'GoTemplate', source: 'Inline' };
    const text = `${toYaml(input)}inline:\n  template: | # why\n    a: 1\n\n    {{ range . }}\n    b: {{ . }}\n`;
    expect(await findingsOfText(text.replaceAll('\n', lineEnd))).toMatchObject([
      { line: 8, column: 5, message: 'Line 3 of this Go template: an {{ end }} is missing for range.' },
    ]);
  });
});

describe('the form', () => {
  const offered = (object, ...path) =>
    suggest({ document: { object, path: ['spec', 'pipeline', 0, 'input', ...path] }, catalog }).map(
      ({ value }) => value,
    );

  test('offers the paths of the schema at each end of a patch', () => {
    const object = patched('{}, {type: ToCompositeFieldPath}');
    const at = (index, field) => offered(object, 'resources', 0, 'patches', index, field);
    expect(at(0, 'fromFieldPath')).toEqual(expect.arrayContaining(['spec.zones[0]', 'metadata.name']));
    expect(at(0, 'toFieldPath').slice(0, 2)).toEqual([KEEP_DAYS, REGION]);
    expect([at(1, 'fromFieldPath')[0], at(1, 'toFieldPath')[0]]).toEqual(['status.atProvider.arn', 'status.arn']);
    expect(at(0, 'toFieldPath')).not.toContain('status.atProvider.arn');
  });

  test('offers composite kinds, and neither claims nor other kinds', () => {
    const at = (field) => suggestComposites({ object: patched(), path: ['spec', 'compositeTypeRef', field], catalog });
    expect([at('kind'), at('apiVersion')]).toEqual([[{ value: 'App', note: 'a.io' }], [{ value: 'a.io/v1' }]]);
  });

  test.each([
    [copy('spec.region', REGION), 'spec.region → region'],
    [combine('%s%s', ['spec.a', 'spec.b'], 'metadata.name'), 'spec.a + spec.b → metadata.name'],
    ['{type: FromEnvironmentFieldPath, fromFieldPath: id, transforms: [{type: map}]}', 'environment id → id · map'],
  ])('reads a patch as one line (%#)', (patch, line) => {
    expect(describePatch(yaml(patch))).toBe(line);
  });

  test('a path that is offered reads back as itself', () => {
    const name = fc.stringMatching(/^[a-z][a-z./-]{0,5}$/);
    fc.assert(
      fc.property(name, fc.array(fc.oneof(name, fc.nat(1024))), (first, rest) => {
        expect(parseFieldPath(formatFieldPath([first, ...rest]))).toEqual([first, ...rest]);
      }),
      { seed: 3 },
    );
  });
});

describe('Explain', () => {
  const app = (spec, kind = 'App') =>
    yaml(`{apiVersion: a.io/v1, kind: ${kind}, metadata: {name: shop}, spec: {${spec}}}`);
  const run = (object, among, inputs = {}) => explain([object, XRD, ...among], { catalog, inputs });
  const rowsOf = (explanations, id) => textsOf(blockOf(explanations, id, 'table'));
  const composedSpec = (explanations) => blockOf(explanations, 'composed-bucket', 'verdict')?.object.spec;

  test('shows each value with its patch, defaults included, and says which patches do nothing', () => {
    const patches = [copy('spec.days', KEEP_DAYS), copy('spec.size', REGION)];
    const explanations = run(patched(patches), [app('region: us')]);
    expect(rowsOf(explanations, 'composed-bucket')).toEqual([
      [REGION, 'eu', 'Base'],
      [KEEP_DAYS, '7', 'From spec.days'],
    ]);
    expect(blockOf(explanations, 'composed-bucket', 'sentences').sentences[0].text).toContain('spec.size is not set');
  });

  test('takes a claim, a sample, or what was entered', () => {
    const object = patched([copy('spec.region', REGION), copy('spec.claimRef.name', 'spec.forProvider.tags.claim')]);
    expect(composedSpec(run(object, [app('region: us', 'AppClaim')])).forProvider).toEqual({
      region: 'us',
      tags: { claim: 'shop' },
    });
    expect(composedSpec(run(object, [])).forProvider).toEqual({ region: 'example-region' });
    const inputs = { composite: 'paste', 'composite-paste': toYaml(app('region: ap')) };
    expect(composedSpec(run(object, [app('region: us')], inputs)).forProvider).toEqual({ region: 'ap' });
  });

  test.each([
    ['Replace', { a: 'new' }],
    ['MergeObjects', { a: 'old', b: 'old' }],
    ['ForceMergeObjects', { a: 'new', b: 'old' }],
  ])('writes by the policy %s', (policy, tags) => {
    const patch = copy('spec.tags', 'spec.forProvider.tags', `policy: {toFieldPath: ${policy}}`);
    const explanations = run(patched(patch, 'forProvider: {tags: {a: old, b: old}}'), [app('tags: {a: new}')]);
    expect(composedSpec(explanations).forProvider.tags).toEqual(tags);
  });

  test('appends without repeats, and expands a wildcard over what is there', () => {
    const patches = [
      copy('spec.zones', 'spec.zones', 'policy: {toFieldPath: ForceMergeObjectsAppendArrays}'),
      copy('spec.region', 'spec.rules[*].zone'),
    ];
    const explanations = run(patched(patches, 'zones: [a], rules: [{zone: x}, {}]'), [
      app('region: us, zones: [a, b]'),
    ]);
    expect(composedSpec(explanations)).toEqual({ zones: ['a', 'b'], rules: [{ zone: 'us' }, {}] });
  });

  test.each([
    ['7', '{type: string, string: {type: Format, fmt: "%d|%s"}}', '%!d(float64=7)|%!s(MISSING)'],
    ['2000000', '{type: string, string: {type: Format, fmt: "%v"}}', '2e+06'],
    ['7.9', '{type: convert, convert: {toType: int}}, {type: string, string: {type: Format, fmt: "%03d"}}', '007'],
    ['7', '{type: math, math: {type: Multiply, multiply: 3}}, {type: math, math: {type: ClampMax, clampMax: 20}}', 20],
    ['1Ki', '{type: convert, convert: {toType: float64, format: quantity}}', 1024],
    ['"[1]"', '{type: convert, convert: {toType: array, format: json}}', [1]],
    ['{b: 1, a: "<"}', '{type: string, string: {type: Convert, convert: ToJson}}', '{"a":"\\u003c","b":1}'],
    ['Wikipedia', '{type: string, string: {type: Convert, convert: ToAdler32}}', '300286872'],
    ['é', '{type: string, string: {type: Convert, convert: ToBase64}}', 'w6k='],
    ['[a, b]', '{type: string, string: {type: Join, join: {separator: ", "}}}', 'a, b,'],
    ['eu-1', '{type: string, string: {type: Regexp, regexp: {match: "-(.)", group: 1}}}', '1'],
    ['eu-1', '{type: match, match: {patterns: [{type: regexp, regexp: ^us, result: 1}], fallbackTo: Input}}', 'eu-1'],
  ])('transforms %s by %s', (value, transforms, result) => {
    const object = patched(copy('spec.extra.a', 'spec.out', `transforms: [${transforms}]`));
    expect(composedSpec(run(object, [app(`extra: {a: ${value}}`)])).out).toEqual(result);
  });

  test('a failing patch composes nothing, and a required source holds its resource back', () => {
    const failing = run(patched(copy('spec.region', REGION, 'transforms: [{type: map, map: {eu: a}}]')), [
      app('region: us'),
    ]);
    expect(rowsOf(failing, 'compose')).toEqual([['pt', 'Fails, so nothing is composed: the map has no key "us".']]);
    expect(composedSpec(failing)).toBeUndefined();
    const waiting = run(patched(copy('spec.size', REGION, 'policy: {fromFieldPath: Required}')), [app('')]);
    expect(blockOf(waiting, 'composed-bucket', 'sentences').sentences[0].text).toContain('not created until spec.size');
  });

  test('loads the environment, patches an earlier step, and names the steps that it cannot simulate', () => {
    const load =
      '{apiVersion: environmentconfigs.fn.crossplane.io/v1beta1, kind: Input, spec: {environmentConfigs: [{ref: {name: a}}]}}';
    const again = `{name: bucket, patches: [${copy('region', REGION, 'type: FromEnvironmentFieldPath')}]}, {name: acl}`;
    const object = pipeline(step('env', load), patchStep(bucket()), step('kcl'), patchStep(again, '', 'again'));
    const config = yaml(
      '{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: a}, data: {region: sa}}',
    );
    const explanations = run(object, [config]);
    expect(composedSpec(explanations).forProvider.region).toBe('sa');
    expect(rowsOf(explanations, 'compose').map(([, outcome]) => /cannot be simulated/i.test(outcome))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('patches back from resources that are pasted', () => {
    const existing =
      'metadata: {annotations: {crossplane.io/composition-resource-name: bucket}}\nstatus: {atProvider: {arn: x}}';
    const object = patched(copy('status.atProvider.arn', 'status.arn', 'type: ToCompositeFieldPath'));
    expect(rowsOf(run(object, [], { existing }), 'written-back')).toEqual([['status.arn', 'x', 'From arn']]);
  });
});
