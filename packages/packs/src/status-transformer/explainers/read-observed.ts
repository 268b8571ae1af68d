import { isList, isMap, stringAt, type Value, valueAt } from '@formwork/document';
import { identify, type ResourceIdentity, sameKind } from '@formwork/schemas';
import { RESOURCE_NAME_ANNOTATION } from '../../crossplane/kinds.ts';
import { readPasted } from '../../kit/read-pasted.ts';
import type { Observed } from '../engine/run-matcher.ts';
import { COMPOSITE_KEY } from '../vocabulary.ts';
import { extraKeys } from './extra-keys.ts';

const COMPOSITE_MARKS = [['crossplane'], ['resourceRefs'], ['compositionRef']];

export type ObservedReading =
  { readonly observed: Observed; readonly notes: readonly string[] } | { readonly problem: string };

/** A bare True or False is a boolean in YAML, but whoever types it here means the status. */
function withTextStatus(condition: Value): Value {
  if (!isMap(condition) || typeof condition.status !== 'boolean') return condition;
  return { ...condition, status: condition.status ? 'True' : 'False' };
}

/**
 * Reads Kubernetes objects, or maps from a key to an object or to its list of conditions. The function's input, and
 * the Composition that holds it, tell which objects are extra resources and which is the composite.
 */
export function readObserved(text: string, input?: Value, composition?: Value): ObservedReading {
  const pasted = readPasted(text);
  if ('problem' in pasted) return pasted;
  const compositeKind = identify(valueAt(composition, ['spec', 'compositeTypeRef']));
  const extraKeyOf = extraKeys(input, composition);
  const observed = new Map<string, Value>();
  const notes: string[] = [];

  function add(key: string, resource: Value): void {
    if (observed.has(key))
      notes.push(`Two resources have the key ${key}. The later one is used; paste one composite's at a time.`);
    observed.set(key, isList(resource) ? { status: { conditions: resource.map(withTextStatus) } } : resource);
  }

  function keyOf(object: Value, identity: ResourceIdentity): string {
    const annotated = stringAt(object, ['metadata', 'annotations', RESOURCE_NAME_ANNOTATION]);
    const isComposite =
      (compositeKind && sameKind(identity, compositeKind)) ||
      (!annotated && COMPOSITE_MARKS.some((path) => valueAt(object, ['spec', ...path])));
    const marked = isComposite ? COMPOSITE_KEY : annotated;
    const name = identity.name ?? identity.kind;
    const extra = extraKeyOf(identity, marked !== undefined);
    if (extra) notes.push(`${name} is taken for an extra resource, with the key ${extra}.`);
    else if (!marked) {
      notes.push(`${name} has no ${RESOURCE_NAME_ANNOTATION} annotation, so its own name stands in for its key.`);
    }
    return extra ?? marked ?? name;
  }

  for (const value of pasted.values) {
    const identity = identify(value);
    if (identity) add(keyOf(value, identity), value);
    else if (isMap(value)) for (const [key, resource] of Object.entries(value)) add(key, resource);
    else return { problem: 'Write each name as a key, with its list of conditions below it.' };
  }
  return { observed, notes };
}
