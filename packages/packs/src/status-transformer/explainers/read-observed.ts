import { isList, isMap, parseFile, positionAt, stringAt, type Value, valueAt } from '@formwork/document';
import { identify } from '@formwork/schemas';
import type { Observed } from '../engine/run-matcher.ts';
import { COMPOSITE_KEY } from '../vocabulary.ts';

const NAME_ANNOTATION = 'crossplane.io/composition-resource-name';
const COMPOSITE_MARKS = [['crossplane'], ['resourceRefs'], ['compositionRef']];

export type ObservedReading =
  { readonly observed: Observed; readonly notes: readonly string[] } | { readonly problem: string };

/** A bare True or False is a boolean in YAML, but whoever types it here means the status. */
function withTextStatus(condition: Value): Value {
  if (!isMap(condition) || typeof condition.status !== 'boolean') return condition;
  return { ...condition, status: condition.status ? 'True' : 'False' };
}

/** Reads Kubernetes objects, or maps from a key to an object or to its list of conditions. */
export function readObserved(text: string): ObservedReading {
  const file = parseFile(text);
  const observed = new Map<string, Value>();
  const notes: string[] = [];

  function add(key: string, resource: Value): void {
    if (observed.has(key))
      notes.push(`Two resources have the key ${key}. The later one is used; paste one composite's at a time.`);
    observed.set(key, isList(resource) ? { status: { conditions: resource.map(withTextStatus) } } : resource);
  }

  function keyOf(object: Value, name: string): string {
    const annotated = stringAt(object, ['metadata', 'annotations', NAME_ANNOTATION]);
    if (annotated) return annotated;
    if (COMPOSITE_MARKS.some((path) => valueAt(object, ['spec', ...path]))) return COMPOSITE_KEY;
    notes.push(`${name} has no ${NAME_ANNOTATION} annotation, so its own name stands in for its key.`);
    return name;
  }

  for (const { start, content } of file.documents) {
    const { value = null, problems } = content;
    const [problem] = problems;
    if (problem) return { problem: `Line ${positionAt(file, start + problem.range.start).line}: ${problem.message}` };
    const identity = identify(value);
    if (identity) add(keyOf(value, identity.name ?? identity.kind), value);
    else if (isMap(value)) for (const [key, resource] of Object.entries(value)) add(key, resource);
    else if (value !== null) return { problem: 'Write each name as a key, with its list of conditions below it.' };
  }
  return { observed, notes };
}
