import { parseFile, parseValue } from '@formwork/document';
import { identify, indexResources } from '@formwork/schemas';
import { listRules } from '@formwork/schemas/list-rules';
import { createValidator } from '@formwork/schemas/validation';
import { explainResource } from '../../../src/explainers.ts';
import { packs } from '../../../src/index.ts';
import { rules } from '../../../src/rules.ts';

const validator = createValidator({ packs, rules });

export const declaredRules = listRules(packs, rules);

export const NOW = Date.parse('2031-01-01T00:00:00Z');

export function yaml(text) {
  const result = parseValue(text);
  if (!result.ok) throw new Error(`${result.problem.message} in ${text}`);
  return result.value;
}

const reportsOf = (text, live?, definitions = []) =>
  validator.validate([{ name: 'a.yaml', parsed: parseFile(text) }], { definitions, live });
const textOf = (objects) => objects.map((object) => JSON.stringify(object)).join('\n---\n');

export async function findingsOfText(text, live?, definitions?) {
  return (await reportsOf(text, live, definitions)).flatMap((report) => report.findings);
}

export function findingsOf(objects, live?) {
  return findingsOfText(textOf(objects), live);
}

/** The findings of one object only, which stands among the others. */
export async function findingsAmong(object, others) {
  return (await reportsOf(textOf([object, ...others])))[0].findings;
}

/** The explanations of the first object, among the others. Each object's id is its index. */
export function explain(objects, more = {}) {
  const resources = objects.map((object, index) => ({ ...identify(object), id: String(index), object }));
  const [resource] = resources;
  const context = { resource, workspace: indexResources(resources), inputs: {}, now: NOW, ...more };
  return explainResource(context);
}

export function blockOf(explanations, id, type) {
  return explanations.find((explanation) => explanation.id === id)?.blocks.find((block) => block.type === type);
}

export const textsOf = (table) => table.rows.map((row) => row.map(({ text }) => text));
