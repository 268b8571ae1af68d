/// <reference path="./kubernetes-help.d.ts" />
import { type Help, helpByGroup } from 'virtual:kubernetes-help';
import dailyTypes from 'virtual:kubernetes-help/daily-types';
import { isMap, mapAt, stringAt, type ValueMap } from '@formwork/document';
import { type KindDefinition, type KindKey, kindId, nativeSchema } from '@formwork/schemas';
import kinds from './kinds.json';
import { kindSummaryOf } from './list-kinds.ts';

async function typesFor(root: string): Promise<ValueMap> {
  if (Object.hasOwn(dailyTypes, root)) return dailyTypes;
  return { ...dailyTypes, ...(await import('virtual:kubernetes-help/other-types')).default };
}

/** A type and all that it refers to. */
function typesUnder(root: string, types: ValueMap): string[] {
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

function describe(name: string, types: ValueMap, help: Help): ValueMap {
  const type = mapAt(types, [name]);
  const fields = Object.keys(mapAt(type, ['properties'])).map((field) => [
    field,
    withText(mapAt(type, ['properties', field]), help[name]?.[field]),
  ]);
  return withText(fields.length > 0 ? { ...type, properties: Object.fromEntries(fields) } : type, help[name]?.['']);
}

async function typesWithHelp(root: string, types: ValueMap): Promise<ValueMap> {
  const names = typesUnder(root, types);
  const needed = Object.entries(helpByGroup).filter(([group]) => names.some((name) => name.startsWith(`${group}.`)));
  const parts = await Promise.all(needed.map(async ([, load]) => (await load()).default));
  const help: Help = Object.assign({}, ...parts);
  return Object.fromEntries(names.map((name) => [name, describe(name, types, help)]));
}

const loaded = new Map<string, KindDefinition>();

export async function loadDefinition(key: KindKey, helpText: boolean): Promise<KindDefinition | undefined> {
  const entry = kinds.find((kind) => kindId(kind) === kindId(key));
  if (!entry) return undefined;
  const { type, statusSubresource } = entry;
  const types = await typesFor(type);
  const components = helpText ? await typesWithHelp(type, types) : types;
  const id = `${type} ${helpText}`;
  const definition = loaded.get(id) ?? {
    ...kindSummaryOf(entry),
    schema: nativeSchema(components, type),
    statusSubresource,
    native: true,
  };
  loaded.set(id, definition);
  return definition;
}
