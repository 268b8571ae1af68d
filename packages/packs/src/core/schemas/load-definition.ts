/// <reference path="./kubernetes-help.d.ts" />
import { type Help, helpByGroup } from 'virtual:kubernetes-help';
import { isMap, mapAt, stringAt, type ValueMap } from '@formwork/document';
import { type KindDefinition, type KindKey, kindId, nativeSchema } from '@formwork/schemas';
import kinds from './kinds.json';
import { summaryOf } from './list-kinds.ts';
import types from './types.json';

/** A type and all that it refers to. */
function typesUnder(root: string): string[] {
  const names = new Set([root]);
  const visit = (schema: ValueMap): void => {
    const reference = stringAt(schema, ['$ref']);
    if (reference) names.add(reference);
    Object.values(schema).filter(isMap).forEach(visit);
  };
  for (const name of names) visit(mapAt(types, [name]));
  return [...names];
}

function withText(schema: ValueMap, description: string | undefined): ValueMap {
  return description ? { ...schema, description } : schema;
}

function describe(name: string, help: Help): ValueMap {
  const type = mapAt(types, [name]);
  const fields = Object.keys(mapAt(type, ['properties'])).map((field) => [
    field,
    withText(mapAt(type, ['properties', field]), help[name]?.[field]),
  ]);
  return withText(fields.length > 0 ? { ...type, properties: Object.fromEntries(fields) } : type, help[name]?.['']);
}

async function typesWithHelp(root: string): Promise<ValueMap> {
  const names = typesUnder(root);
  const needed = Object.entries(helpByGroup).filter(([group]) => names.some((name) => name.startsWith(`${group}.`)));
  const parts = await Promise.all(needed.map(async ([, load]) => (await load()).default));
  const help: Help = Object.assign({}, ...parts);
  return Object.fromEntries(names.map((name) => [name, describe(name, help)]));
}

const loaded = new Map<string, KindDefinition>();

export async function loadDefinition(key: KindKey, helpText: boolean): Promise<KindDefinition | undefined> {
  const entry = kinds.find((kind) => kindId(kind) === kindId(key));
  if (!entry) return undefined;
  const { type, statusSubresource } = entry;
  const components = helpText ? await typesWithHelp(type) : types;
  const id = `${type} ${helpText}`;
  const definition = loaded.get(id) ?? {
    ...summaryOf(entry),
    schema: nativeSchema(components, type),
    statusSubresource,
    native: true,
  };
  loaded.set(id, definition);
  return definition;
}
