import { parseFile, toJson } from '@formwork/document';
import { definitionsFromCrd } from '../../src/index.ts';
import { createValidator } from '../../src/validation/index.ts';

export const GROUP = 'demo.example.com';
export const text = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

export function crdOf(spec, { kind = 'Widget', version = {}, scope = 'Namespaced' } = {}) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: object({ spec }) };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${GROUP}` },
    spec: {
      group: GROUP,
      scope,
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, schema, ...version }],
    },
  };
}

/** The spec stands on line 5. */
export const widget = (spec, name = 'a', kind = 'Widget') =>
  `apiVersion: ${GROUP}/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\nspec: ${typeof spec === 'string' ? spec : toJson(spec)}\n`;

export const filesOf = (texts) => Object.entries(texts).map(([name, yaml]) => ({ name, parsed: parseFile(yaml) }));

/** The findings of every document in the text. */
export async function findingsIn(yaml, { crds = [], packs = [], rules = [], live = undefined } = {}) {
  const definitions = crds.flatMap((crd) => definitionsFromCrd(crd, 'flag', 'crds.yaml'));
  const reports = await createValidator({ packs, rules }).validate(filesOf({ 'a.yaml': yaml }), { definitions, live });
  return reports.flatMap(({ findings }) => findings);
}

export const check = (schema, spec) => findingsIn(widget(spec), { crds: [crdOf(schema)] });

export const brief = (findings) =>
  findings.map(({ severity, source, code, path }) => `${severity} ${source} ${code} ${path.join('.')}`);
