import { parseFile, toJson, type ValueMap } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import { describeValues, type Held } from './describe-values.ts';

const text = (description = ''): ValueMap => ({ type: 'string', description });
const listOf = (items: ValueMap, description = ''): ValueMap => ({ type: 'array', items, description });

const dependency: ValueMap = {
  required: ['name'],
  properties: {
    name: text(),
    version: text('A version, or a range such as ~1.2.'),
    repository: text('A URL, or file:// and a path from this folder.'),
    condition: text('The value that switches it on, such as redis.enabled.'),
    alias: text('Another name for it, and for its key among the values.'),
    tags: listOf(text(), 'It is switched on with any of these.'),
  },
};

const CHART: ValueMap = {
  required: ['apiVersion', 'name', 'version'],
  properties: {
    apiVersion: { enum: ['v2', 'v1'], description: 'With v1, the dependencies stand in requirements.yaml.' },
    name: text(),
    version: text("The chart's own version, such as 1.4.0. Raise it with each change."),
    appVersion: text('The version of what it deploys.'),
    description: text(),
    type: { enum: ['application', 'library'], description: 'A library only lends templates to other charts.' },
    kubeVersion: text('The Kubernetes versions that it runs on, such as >=1.30.0-0.'),
    dependencies: listOf(dependency, 'Charts that are installed with this one.'),
    maintainers: listOf({ required: ['name'], properties: { name: text(), email: text(), url: text() } }),
    keywords: listOf(text()),
    home: text("The project's URL."),
    sources: listOf(text(), 'The URLs of its source code.'),
    icon: text('The URL of an SVG or PNG image.'),
    deprecated: { type: 'boolean' },
    annotations: { additionalProperties: text() },
  },
};

/** The fields of a `Chart.yaml`. */
export function describeChart(held: Held): Field {
  return describeValues(held, { path: [], schema: 'chart', isDefaults: true }, () => parseFile(toJson(CHART)));
}
