import { isList, isMap, type Value } from '@formwork/document';
import { type KindKey, kindId } from '../model/kind.ts';
import { identify } from '../model/resource.ts';

const remembered = new WeakMap<object, readonly KindKey[]>();

/** The kind of every object in these documents, at any depth, since an embedded one needs its schema too. */
export function kindsIn(documents: readonly (Value | undefined)[]): KindKey[] {
  return [...new Map(documents.flatMap(kindsInDocument).map((key) => [kindId(key), key])).values()];
}

function kindsInDocument(document: Value | undefined): readonly KindKey[] {
  if (!isMap(document)) return [];
  const known = remembered.get(document);
  if (known) return known;
  const keys: KindKey[] = [];
  const visit = (value: Value): void => {
    if (!isMap(value) && !isList(value)) return;
    const identity = 'kind' in value && identify(value);
    if (identity) keys.push({ group: identity.group, version: identity.version, kind: identity.kind });
    for (const child of Object.values(value)) visit(child);
  };
  visit(document);
  remembered.set(document, keys);
  return keys;
}
