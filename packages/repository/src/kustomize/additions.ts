import { fromJson, isList, isMap, listAt, mapAt, toJson, type Value, type ValueMap } from '@formwork/document';

/** The fields that a deployer adds to a kustomization, as a recipe holds them. */
export function additionsOf(fields: Readonly<Record<string, Value | undefined>>): string {
  const entries = Object.entries(fields).filter((entry): entry is [string, Value] => (entry[1] ?? '') !== '');
  return toJson(Object.fromEntries(entries));
}

/** Edits a kustomization as Flux and Argo CD do before they build: lists and maps grow, and other values are replaced. */
export function withAdditions(kustomization: ValueMap, additions = '{}'): ValueMap {
  const added = Object.entries(mapAt(fromJson(additions), [])).map(([key, value]): [string, Value] => {
    if (isMap(value)) return [key, { ...mapAt(kustomization, [key]), ...value }];
    const own = listAt(kustomization, [key]);
    return [key, isList(value) ? [...own, ...value.filter((item) => !own.includes(item))] : value];
  });
  return { ...kustomization, ...Object.fromEntries(added) };
}
