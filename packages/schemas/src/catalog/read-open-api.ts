import { isMap, listAt, mapAt, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { type KindDefinition, type KindKey, kindKeyOf } from '../model/kind.ts';
import type { Schema } from '../model/schema.ts';
import { firstSentence } from '../wording.ts';
import { CrdError, readSchema } from './read-schema.ts';

interface DiscoveredResource {
  /** The plural, or `plural/subresource`. */
  readonly name: string;
  readonly kind: string;
  readonly namespaced: boolean;
}

const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };
const GVK = 'x-kubernetes-group-version-kind';

/** The kinds of one group and version, from its `/openapi/v3` document and its discovery list. */
export function definitionsFromOpenApi(
  openApi: Value,
  resources: readonly DiscoveredResource[],
  apiVersion: string,
  origin: string,
): KindDefinition[] {
  const components = mapAt(openApi, ['components', 'schemas']);
  const resolveNative = createResolver(components, true);
  const resolveCustom = createResolver(components, false);
  const resourceNames = new Set(resources.map(({ name }) => name));
  const componentNames = nameComponents(components, apiVersion);

  return resources.flatMap(({ name: plural, kind, namespaced }) => {
    const component = componentNames.get(kind);
    if (plural.includes('/') || !component) return [];
    const key = kindKeyOf(apiVersion, kind);
    const native = component !== customComponentName(key);
    try {
      const schema = readSchema((native ? resolveNative : resolveCustom)(component), []);
      const about = firstSentence(schema.description);
      const statusSubresource = resourceNames.has(`${plural}/status`);
      const source = 'cluster' as const;
      return { ...key, plural, namespaced, source, origin, schema, statusSubresource, native, ...(about && { about }) };
    } catch (error) {
      if (error instanceof CrdError) return [];
      throw error;
    }
  });
}

/** The schema of a Go type, from the components of an OpenAPI document. */
export function nativeSchema(components: ValueMap, name: string): Schema {
  return readSchema(createResolver(components, true)(name), []);
}

function nameComponents(components: ValueMap, apiVersion: string): Map<string, string> {
  const { group, version } = kindKeyOf(apiVersion, '');
  const names = new Map<string, string>();
  for (const [name, schema] of Object.entries(components)) {
    for (const key of listAt(schema, [GVK])) {
      const kind = stringAt(key, ['kind']);
      if (kind && stringAt(key, ['group']) === group && stringAt(key, ['version']) === version) names.set(kind, name);
    }
  }
  return names;
}

/** The server names a CRD's schema for its group, reversed, and a native one for its Go package. */
function customComponentName({ group, version, kind }: KindKey): string {
  return [...group.split('.').reverse(), version, kind].join('.');
}

function createResolver(components: ValueMap, native: boolean): (name: string) => ValueMap {
  const resolved = new Map<string, ValueMap>();

  function resolve(name: string): ValueMap {
    const known = resolved.get(name);
    if (known) return known;
    // Whatever refers back to this schema, while it is being resolved, is left open.
    resolved.set(name, { ...OPEN, 'x-formwork-unchecked': true });
    const schema = { ...convert(mapAt(components, [name]), name), ...(native && { 'x-formwork-type': name }) };
    resolved.set(name, schema);
    return schema;
  }

  function convert(node: ValueMap, name?: string): ValueMap {
    const { $ref, [GVK]: _kinds, ...own } = node;
    const schema: Record<string, Value> = own;
    // Go's zero values are published as defaults, though the server applies none of them.
    if (native && isGoZeroValue(schema.default)) delete schema.default;

    const target = ($ref ?? valueAt(node, ['allOf', 0, '$ref']))?.toString().split('/').at(-1);
    if (target !== undefined) {
      delete schema.allOf;
      // A CRD's only references are to `metadata`, which has checks of its own.
      return { ...(native ? resolve(target) : { type: 'object' }), ...schema };
    }

    for (const key of ['items', 'additionalProperties']) {
      const child = schema[key];
      if (isMap(child)) schema[key] = convert(child);
    }
    if (isMap(schema.properties)) {
      const fields = Object.entries(schema.properties);
      schema.properties = Object.fromEntries(fields.map(([key, child]) => [key, isMap(child) ? convert(child) : OPEN]));
    }
    return native ? asCrdWouldSay(schema, name) : schema;
  }

  return resolve;
}

export function isGoZeroValue(value: Value | undefined): boolean {
  return isMap(value) ? Object.keys(value).length === 0 : !value;
}

/** Restates the idioms of native schemas in the terms of a CRD. */
function asCrdWouldSay(schema: ValueMap, name: string | undefined): ValueMap {
  const { oneOf, format, type, ...rest } = schema;
  if (name?.endsWith('.Quantity')) return { ...rest, 'x-kubernetes-int-or-string': true, format: 'quantity' };
  if (format === 'int-or-string') return { ...rest, 'x-kubernetes-int-or-string': true };
  const shapeless = (type ?? 'object') === 'object' && !rest.properties && !rest.additionalProperties;
  return shapeless ? { ...schema, ...OPEN } : schema;
}
