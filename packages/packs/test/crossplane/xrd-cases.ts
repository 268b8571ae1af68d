import { yaml } from '../all-packs/support/inspect.ts';
import { MRD_CASES } from './mrd-cases.ts';
import { CLAIM, mrd, version, xrd } from './objects.ts';

/** The XRD that says what a ManagedResourceDefinition does. */
function asXrd({ metadata, spec }) {
  const versions = spec.versions.map(({ storage, ...rest }) => ({ ...rest, referenceable: storage }));
  return { ...xrd('v2'), metadata, spec: { ...spec, versions } };
}

const like = ({ breaks, passes, beside }) => ({
  breaks: breaks.map(([object, end]) => [asXrd(object), end]),
  passes: passes.map(asXrd),
  beside: beside?.map((code) => code.replace('mrd-', 'xrd-')),
});

const rooted = (schema) => mrd('', [{ ...version(), schema: { openAPIV3Schema: yaml(`{${schema}}`) } }]);
const spec = (schema) => asXrd(rooted(`properties: {spec: {${schema}}}`));
const field = (schema) => spec(`properties: {a: {${schema}}}`);
const ruled = (rule) => spec(`properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: "${rule}"}]`);

const SHARED = ['name', 'group', 'names', 'version-name', 'column', 'scale', 'conversion', 'webhook-client'];

/** As with `MRD_CASES`, a real API server confirms these. */
export const XRD_CASES = {
  ...Object.fromEntries(SHARED.map((name) => [`xrd-${name}`, like(MRD_CASES[`mrd-${name}`])])),
  'xrd-one-referenceable': like(MRD_CASES['mrd-one-storage']),
  'xrd-deprecation': { ...like(MRD_CASES['mrd-deprecation']), beside: ['too-long'] },
  'xrd-claim-names': {
    breaks: [
      [xrd('v1', 'claimNames: {kind: XApp, plural: apps}'), 'claimNames.kind'],
      [xrd('v1', 'claimNames: {kind: App, plural: 3d}'), 'claimNames.plural'],
    ],
    passes: [xrd('v1', CLAIM)],
    beside: ['deprecated-version'],
  },
  'xrd-schema': {
    breaks: [
      [asXrd(mrd('', [version('schema: {}')])), 'openAPIV3Schema'],
      [field('description: untyped'), 'a.type'],
      [field('type: string, required: true'), 'a.required'],
      [field('type: string, pattern: "(?!a)"'), 'a.pattern'],
      [field('type: integer, maximum: 3, default: 4'), 'a.default'],
      [field('type: object, required: [b], properties: {b: {type: string, default: c}}, default: {}'), 'default.b'],
      ...['self.a >', 'self.b > 0', "self.a == 'x'", 'self.a', 'a > 0'].map((rule) => [ruled(rule), '[0].rule']),
    ],
    // Crossplane gives the root and spec their types, adds fields, and leaves out what stands beside spec and status.
    passes: [spec(''), asXrd(rooted('properties: {other: {}}')), ruled('self.a > 0 || has(self.crossplane)')],
  },
};

export const KEYWORD_CASES = {
  breaks: [
    [field('type: string, const: b'), 'a.const'],
    [field('Type: string'), 'a.Type'],
    [rooted('type: object, descripton: a'), 'descripton'],
  ],
  passes: [field('type: string, example: b')],
};

/** The API server takes all of these. */
export const UNUSABLE_CASES = {
  'xrd-served': {
    breaks: [[asXrd(mrd('', [{ ...version(), served: false }])), 'served']],
    passes: [spec('')],
  },
  'xrd-required': {
    breaks: [
      [spec('required: [regoin], properties: {region: {type: string}}'), 'spec.required[0]'],
      [field('type: array, items: {type: object, required: [b]}'), 'items.required[0]'],
    ],
    passes: [
      spec('required: [crossplane]'),
      field('type: array, required: [b], items: {type: string}'),
      field('type: object, required: [b], additionalProperties: {type: string}'),
    ],
  },
};
