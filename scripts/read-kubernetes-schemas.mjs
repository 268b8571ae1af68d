// Rewrites the structure of Kubernetes' own kinds from a throwaway API server of the release on this machine.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root, say } from './lib/run.mjs';

const FOLDER = join(root, 'packages/packs/src/core/schemas');
const UNUSED_KEYWORD = /^(description|x-kubernetes-(unions|patch-.*|group-version-kind))$/;

/** `io.k8s.api.core.v1.Probe` becomes `CoreV1.Probe`. */
function shortName(reference) {
  const [group, version, type] = reference.split('.').slice(-3);
  return `${[group, version].map((word) => word[0].toUpperCase() + word.slice(1)).join('')}.${type}`;
}

const mapValues = (map, change) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));

/** A schema without its prose and without the zero values that Go publishes as defaults. */
function structureOf({ $ref, allOf, items, additionalProperties, properties, default: given, ...keywords }, follow) {
  const reference = $ref ?? allOf?.[0].$ref;
  return {
    ...(reference && { $ref: follow(reference.split('/').at(-1)) }),
    ...Object.fromEntries(Object.entries(keywords).filter(([key]) => !UNUSED_KEYWORD.test(key))),
    ...(given && typeof given !== 'object' && { default: given }),
    ...(items && { items: structureOf(items, follow) }),
    ...(additionalProperties && { additionalProperties: structureOf(additionalProperties, follow) }),
    ...(properties && { properties: mapValues(properties, (field) => structureOf(field, follow)) }),
  };
}

async function readStructure(get) {
  const kinds = [];
  const types = {};
  const paths = Object.keys((await get('openapi/v3')).paths).filter((path) => /^(api|apis\/[^/]+)\/v\w+$/.test(path));
  for (const path of paths.sort()) {
    const { schemas } = (await get(`openapi/v3/${path}`)).components;
    const follow = (reference) => {
      const name = shortName(reference);
      // A CRD's schema nests without end, so it is left open.
      types[name] ??= name.endsWith('.JSONSchemaProps') ? { type: 'object' } : structureOf(schemas[reference], follow);
      return name;
    };
    const { groupVersion, resources } = await get(path);
    const [version, group = ''] = groupVersion.split('/').reverse();
    for (const { name: plural, kind, namespaced, shortNames, verbs } of resources) {
      if (plural.includes('/') || !verbs.includes('create')) continue;
      const isKind = (key) => key.group === group && key.version === version && key.kind === kind;
      const reference = Object.keys(schemas).find((name) =>
        schemas[name]['x-kubernetes-group-version-kind']?.some(isKind),
      );
      const statusSubresource = resources.some(({ name }) => name === `${plural}/status`);
      kinds.push({ group, version, kind, plural, shortNames, namespaced, statusSubresource, type: follow(reference) });
    }
  }
  return { kinds, types };
}

const { module } = await runnerImport(join(root, 'apps/api/src/sandbox/start-sandbox.ts'));
const sandbox = await module.startSandbox();
try {
  const get = async (path) => JSON.parse((await sandbox.admin.send({ path: path.split('/') })).text);
  const { kinds, types } = await readStructure(get);
  // One entry a line, so that a new release reads as a short diff.
  const typeLines = Object.keys(types)
    .sort()
    .map((name) => `"${name}":${JSON.stringify(types[name])}`);
  writeFileSync(join(FOLDER, 'kinds.json'), `[\n${kinds.map((kind) => JSON.stringify(kind)).join(',\n')}\n]\n`);
  writeFileSync(join(FOLDER, 'types.json'), `{\n${typeLines.join(',\n')}\n}\n`);
  say(`Wrote ${kinds.length} kinds and ${typeLines.length} types of Kubernetes ${(await get('version')).gitVersion}.`);
} finally {
  await sandbox.stop();
}
