import { isList, isMap, LIMITS, listAt, pointerKeys, type Value, type ValueMap, valueAt } from '@formwork/document';
import { INT_OR_STRING } from '../../model/extensions.ts';
import { QUANTITY_PATTERN } from '../../syntax/quantity.ts';
import { isGoZeroValue } from '../read-open-api.ts';

export interface Dialect {
  /** Made from a CRD or a server's OpenAPI, where an object is closed unless it says otherwise. */
  readonly fromKubernetes: boolean;
  /** Made from a Go type. */
  readonly native: boolean;
}

interface Place {
  readonly depth: number;
  /** Under `allOf`, `anyOf`, `oneOf` or `not`, which constrain a value but declare no field. */
  readonly inBranch?: boolean;
  readonly optional?: boolean;
  /** The name of the nearest field. */
  readonly field?: string;
}

type Node = Record<string, Value>;

const OPEN = 'x-kubernetes-preserve-unknown-fields';
const UNCHECKED: ValueMap = { [OPEN]: true, 'x-formwork-unchecked': true };
const KEPT =
  /^(title|description|format|default|example|enum|nullable|pattern|multipleOf|required|(min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|x-formwork-unchecked|x-kubernetes-(?!group-version-kind).*)$/;

/** References can multiply a small file, so what they expand to is counted. */
const MOST_NODES = 200_000;

/** Restates a JSON schema in the terms of a CRD. What a CRD cannot say is loosened, never tightened. */
export function restateSchema(root: ValueMap, { fromKubernetes, native }: Dialect): ValueMap {
  const following = new Set<string>();
  let nodes = 0;

  function restate(given: Value, place: Place): ValueMap {
    if (++nodes > MOST_NODES || place.depth > LIMITS.nesting) {
      throw new Error(`it has more than ${MOST_NODES} fields or ${LIMITS.nesting} levels`);
    }
    if (!isMap(given)) return { [OPEN]: true };
    const reference =
      given.$ref ?? (listAt(given, ['allOf']).length === 1 ? valueAt(given, ['allOf', 0, '$ref']) : null);
    if (typeof reference === 'string') return follow(reference, given, place);

    const node: Node = Object.fromEntries(Object.entries(given).filter(([key]) => KEPT.test(key)));
    const alternatives = typeAlternatives(given);
    restateType(node, alternatives ?? [given.type ?? []].flat(), given, place);
    restateLimits(node, given);
    const below = { depth: place.depth + 1, inBranch: place.inBranch };
    if (isMap(given.properties)) {
      const required = listAt(given, ['required']);
      const fields = Object.entries(given.properties).filter(([, field]) => field !== false);
      node.properties = Object.fromEntries(
        fields.map(([name, field]) => [
          name,
          restate(field, { ...below, field: name, optional: !required.includes(name) }),
        ]),
      );
    }
    if (isMap(given.items)) node.items = restate(given.items, below);
    if (isMap(given.additionalProperties) && !given.patternProperties) {
      node.additionalProperties = restate(given.additionalProperties, { ...below, field: place.field });
    } else if (given.additionalProperties === true && fromKubernetes) node.additionalProperties = true;
    if (!alternatives) restateBranches(node, given, { ...below, inBranch: true });
    if (!place.inBranch && isOpen(node, given, place)) node[OPEN] = true;
    // Go's zero values are published as defaults, though the server applies none of them.
    if (native && isGoZeroValue(node.default)) delete node.default;
    return node;
  }

  /** A reference to another file, or back to a schema that holds it, is left unchecked. */
  function follow(reference: string, { $ref, allOf, ...own }: ValueMap, place: Place): ValueMap {
    const isLocal = /^#(\/|$)/.test(reference);
    const target = isLocal && !following.has(reference) ? valueAt(root, pointerKeys(reference)) : undefined;
    const deeper = { ...place, depth: place.depth + 1 };
    if (!isMap(target)) return { ...restate(own, deeper), ...UNCHECKED };
    following.add(reference);
    const properties = isMap(own.properties) && isMap(target.properties) && { ...target.properties, ...own.properties };
    const schema = restate({ ...target, ...own, ...(properties && { properties }) }, deeper);
    following.delete(reference);
    return schema;
  }

  function restateType(node: Node, types: readonly Value[], given: ValueMap, place: Place): void {
    const named = types.filter((type) => type !== 'null');
    const pair = named.toSorted().join();
    const isQuantity = native && (pair === 'number,string' || /\bQuantity$/.test(String(given['x-flux-schema-type'])));
    if (isQuantity) node.format = 'quantity';
    if (isQuantity || pair === 'integer,string' || given.format === 'int-or-string') node[INT_OR_STRING] = true;
    else if (named.length === 1) node.type = named[0] ?? null;
    else if (named.length > 1) node.anyOf = named.map((type) => ({ type }));
    else if (given.properties && !place.inBranch && !fromKubernetes) node.type = 'object';
    // One catalog drops the pattern of an int-or-string. Under these names it can only have been a quantity's.
    const isAmount = fromKubernetes && !native && (place.field === 'limits' || place.field === 'requests');
    if (isAmount && pair === 'integer,string' && !given[INT_OR_STRING]) node.pattern ??= QUANTITY_PATTERN;
    // Catalogs let any optional field be null, since the server drops it.
    if (named.length < types.length && !native && !(fromKubernetes && place.optional)) node.nullable = true;
  }

  function restateBranches(node: Node, given: ValueMap, place: Place): void {
    for (const key of ['allOf', 'anyOf', 'oneOf']) {
      const branches = given[key];
      if (!isList(branches)) continue;
      // Loosened branches may overlap where the real ones do not.
      node[key === 'oneOf' && !fromKubernetes ? 'anyOf' : key] = branches.map((branch) => restate(branch, place));
    }
    if (isMap(given.not) && fromKubernetes) node.not = restate(given.not, place);
  }

  function isOpen(node: Node, given: ValueMap, place: Place): boolean {
    if (node[INT_OR_STRING] || node.additionalProperties || node.items) return false;
    if (node.type !== undefined && node.type !== 'object' && node.type !== 'array') return false;
    if (given.patternProperties || (native && !node.properties)) return true;
    if (fromKubernetes || given.additionalProperties === false) return false;
    // Converters of CRDs close every object but the root.
    return place.depth > 0 || valueAt(given, ['properties', 'spec', 'additionalProperties']) !== false;
  }

  return restate(root, { depth: 0 });
}

/** The types of a `oneOf` or `anyOf` whose branches say nothing else, as catalogs write an int-or-string. */
function typeAlternatives(given: ValueMap): Value[] | undefined {
  const branches = given.oneOf ?? (given[INT_OR_STRING] ? undefined : given.anyOf);
  if (!isList(branches) || (given.oneOf && given.anyOf)) return undefined;
  if (!branches.every((branch) => isMap(branch) && Object.keys(branch).join() === 'type')) return undefined;
  return [...new Set(branches.flatMap((branch) => valueAt(branch, ['type']) ?? []))];
}

function restateLimits(node: Node, given: ValueMap): void {
  if (given.const !== undefined) node.enum = [given.const];
  for (const [exclusive, limit] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof given[exclusive] === 'number') Object.assign(node, { [limit]: given[exclusive], [exclusive]: true });
  }
}
