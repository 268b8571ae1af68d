import { listAt, mapAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { numberAt } from '../../kit/walk.ts';
import { parseFieldPath } from '../patches/field-path.ts';
import { mergeValues, PatchError, readField, writeField } from './fields.ts';

const overlay = (under: Value, over: Value): Value => mergeValues(under, over, { keeps: false, appends: false });

function pathOf(text: string): Path {
  const path = parseFieldPath(text);
  if ('fault' in path) throw new PatchError(`${text} is no field path`);
  return path;
}

function wantedLabels(selector: Value | undefined, composite: Value): [string, Value][] {
  return listAt(selector, ['matchLabels']).flatMap((label): [string, Value][] => {
    const field = stringAt(label, ['valueFromFieldPath']) ?? '';
    const value =
      stringAt(label, ['type']) === 'Value' ? valueAt(label, ['value']) : readField(composite, pathOf(field));
    if (value !== undefined) return [[stringAt(label, ['key']) ?? '', value]];
    if (stringAt(label, ['fromFieldPathPolicy']) === 'Optional') return [];
    throw new PatchError(`a label needs ${field || 'a value'}, which is not set`);
  });
}

function select(selector: Value | undefined, composite: Value, configs: readonly Resource[]): Resource[] | undefined {
  const labels = wantedLabels(selector, composite);
  if (labels.length === 0) return [];
  const found = configs.filter(({ object }) =>
    labels.every(([key, value]) => valueAt(object, ['metadata', 'labels', key]) === value),
  );
  if (stringAt(selector, ['mode']) !== 'Multiple') {
    if (found.length > 1) throw new PatchError(`${found.length} EnvironmentConfigs match a selector of mode Single`);
    return found.length === 1 ? found : undefined;
  }
  const order = pathOf(stringAt(selector, ['sortByFieldPath']) || 'metadata.name');
  const keyOf = ({ object }: Resource): string | number => stringAt(object, order) ?? numberAt(object, order) ?? '';
  found.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  const isEnough = found.length >= (numberAt(selector, ['minMatch']) ?? 1);
  return isEnough ? found.slice(0, numberAt(selector, ['maxMatch'])) : undefined;
}

export interface LoadedEnvironment {
  readonly value: Value;
  readonly loaded: readonly Resource[];
  /** The indexes of the sources that these EnvironmentConfigs do not satisfy. A cluster may have more. */
  readonly missing: readonly number[];
}

/** What function-environment-configs makes of the environment so far. */
export function loadEnvironment(
  input: Value | undefined,
  { composite, environment }: { composite: Value; environment: Value },
  configs: readonly Resource[],
): LoadedEnvironment {
  const sources = listAt(input, ['spec', 'environmentConfigs']);
  const loaded: Resource[] = [];
  const missing: number[] = [];
  let value = overlay(mapAt(input, ['spec', 'defaultData']), environment);
  for (const [index, source] of sources.entries()) {
    const named = configs.find(({ name }) => name === stringAt(source, ['ref', 'name']));
    const bySelector = stringAt(source, ['type']) === 'Selector';
    const found = bySelector ? select(valueAt(source, ['selector']), composite, configs) : named && [named];
    if (!found) missing.push(index);
    for (const config of found ?? []) {
      const path = pathOf(stringAt(source, ['toFieldPath']) ?? '');
      value = overlay(value, writeField(undefined, path, mapAt(config.object, ['data'])));
      loaded.push(config);
    }
  }
  return { value, loaded, missing };
}
