import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const MODULE = 'virtual:kubernetes-help';
const PACKAGES = ['kubernetes-models', '@kubernetes-models/apimachinery'];
const INTERFACE = /(?:\/\*\*((?:(?!\*\/).)*)\*\/\n)?export interface .*?\{\n(.*?)^\}/ms;
const FIELD = /\/\*\*((?:(?!\*\/).)*)\*\/\n\s*"([^"]+)"\??:/gs;

const readStructure = (file) => JSON.parse(readFileSync(join(root, 'packages/packs/src/core/schemas', file), 'utf8'));
const textOf = (comment) =>
  comment
    .replace(/^ *\* ?/gm, '')
    .replaceAll('\\*', '*')
    .trim();

const openingOf = (text) => text?.split(/(?<=\.)\s+(?=[A-Z])/)[0];

/** The comments of one declaration file by field name. The type's own is under the empty name. */
function commentsIn(file) {
  const [, own, body = ''] = INTERFACE.exec(readFileSync(file, 'utf8')) ?? [];
  const fields = [...body.matchAll(FIELD)].map(([, comment, field]) => [field, textOf(comment)]);
  return Object.fromEntries(own ? [['', textOf(own)], ...fields] : fields);
}

/** The declaration file of each type, by a name such as `corev1.probe`. */
function findDeclarations() {
  const files = new Map();
  for (const name of PACKAGES) {
    const folder = join(root, 'node_modules', name);
    for (const path of readdirSync(folder, { recursive: true })) {
      const [, group = 'core', version, type] = /(?:([a-z]+)[a-z\d.]*[/\\])?(v\d+)[/\\](\w+)\.d\.ts$/.exec(path) ?? [];
      if (type) files.set(`${group}${version}.${type}`.toLowerCase(), join(folder, path));
    }
  }
  return files;
}

const DAILY_KIND =
  /^(Apps|Batch|Rbac|Policy|Autoscaling)V|\.(Pod|Service|ServiceAccount|ConfigMap|Secret|Namespace|Ingress|NetworkPolicy)$/;

/** The types that the kinds of daily use are made of, and the rest. */
function splitTypes() {
  const types = readStructure('types.json');
  const daily = new Set(Object.keys(types).filter((name) => DAILY_KIND.test(name)));
  for (const name of daily)
    for (const [, used] of JSON.stringify(types[name]).matchAll(/"\$ref":"(.+?)"/g)) daily.add(used);
  const part = (isDaily) => Object.fromEntries(Object.entries(types).filter(([name]) => daily.has(name) === isDaily));
  return { 'daily-types': part(true), 'other-types': part(false) };
}

/**
 * A Vite plugin that serves the help text of Kubernetes' own kinds from a published package's type declarations.
 * The module holds how each kind's description opens, and a lazy import for each API group's fields.
 * It also serves `types.json` in two parts, so that a first form need not wait for all of it.
 */
export function kubernetesHelp() {
  let declarations;
  const helpFor = (type) => {
    declarations ??= findDeclarations();
    const file = declarations.get(type.toLowerCase());
    return file ? commentsIn(file) : {};
  };
  return {
    name: 'kubernetes-help',
    resolveId: { filter: { id: new RegExp(`^${MODULE}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}`) },
      handler(id) {
        const types = Object.keys(readStructure('types.json'));
        const [, group] = id.split('/');
        if (group?.endsWith('-types')) return `export default ${JSON.stringify(splitTypes()[group])};`;
        if (group) {
          const help = types.filter((type) => type.startsWith(`${group}.`)).map((type) => [type, helpFor(type)]);
          return `export default ${JSON.stringify(Object.fromEntries(help))};`;
        }
        const descriptions = readStructure('kinds.json').map(({ type }) => [type, openingOf(helpFor(type)[''])]);
        const groups = [...new Set(types.map((type) => type.split('.')[0]))];
        return [
          `export const kindDescriptions = ${JSON.stringify(Object.fromEntries(descriptions))};`,
          `export const helpByGroup = {${groups.map((name) => `${name}: () => import('${MODULE}/${name}')`)}};`,
        ].join('\n');
      },
    },
  };
}
