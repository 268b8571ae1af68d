import { isList, isMap, type Value, type ValueMap } from '@formwork/document';
import { memoize } from '../memoize.ts';
import { type KindKey, kindId } from '../model/kind.ts';
import { identify } from '../model/resource.ts';

/** The kind of every object in these documents, at any depth, since an embedded one needs its schema too. */
export function kindsIn(documents: readonly (Value | undefined)[]): KindKey[] {
  const kinds = new Map<string, KindKey>();
  for (const document of documents)
    if (isMap(document)) for (const key of kindsInDocument(document)) kinds.set(kindId(key), key);
  return [...kinds.values()];
}

const kindsInDocument = memoize((document: ValueMap): readonly KindKey[] => {
  const keys: KindKey[] = [];
  const visit = (value: Value): void => {
    if (!isMap(value) && !isList(value)) return;
    const identity = 'kind' in value && identify(value);
    if (identity) keys.push({ group: identity.group, version: identity.version, kind: identity.kind });
    for (const child of Object.values(value)) visit(child);
  };
  visit(document);
  return keys;
});
