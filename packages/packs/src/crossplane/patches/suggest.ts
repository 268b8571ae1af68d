import { type Path, startsWith, stringAt } from '@formwork/document';
import { apiVersionOf, firstSentence, type Schema, type Suggestion, type SuggestionSite } from '@formwork/schemas';
import { typeOf } from '@formwork/schemas/fields';
import { formatFieldPath } from './field-path.ts';
import { patchInputsOf } from './read-inputs.ts';
import { COMPOSITE_TYPE, composedEnd, type End, isComposite, patchUses } from './sides.ts';

const MOST_PATHS = 5000;
/** People look for these last. */
const MACHINERY = /^(apiVersion|kind|metadata|spec\.(initProvider|crossplane|composition|claimRef|resourceRefs))/;
const METADATA = ['name', 'namespace', 'labels', 'annotations', 'uid'];

/** Breadth first, so that the limit cuts off the deepest. */
function fieldsOf(root: Schema): { path: Path; schema: Schema }[] {
  const fields: { path: Path; schema: Schema }[] = [{ path: [], schema: root }];
  for (const { path, schema } of fields) {
    if (fields.length > MOST_PATHS) break;
    if (schema.items) fields.push({ path: [...path, 0], schema: schema.items });
    for (const [name, child] of Object.entries(schema.properties ?? {})) {
      if (path[0] !== 'metadata' || METADATA.includes(name)) fields.push({ path: [...path, name], schema: child });
    }
  }
  return fields.slice(1);
}

/** The paths that every one of the ends has, those below `first` ahead of the rest. */
function sharedPaths(ends: readonly End[], first: 'spec' | 'status'): Suggestion[] {
  const known = new Map(ends.filter(({ schema }) => schema.properties).map((end) => [end.name, end.schema]));
  const [own = [], ...others] = [...known.values()].map((root) =>
    fieldsOf(root).map(({ path, schema }) => ({
      value: formatFieldPath(path),
      note: typeOf(schema),
      about: firstSentence(schema.description),
    })),
  );
  const alsoIn = others.map((paths) => new Set(paths.map(({ value }) => value)));
  const rank = ({ value }: Suggestion): number => {
    if (MACHINERY.test(value) || value === first) return 3;
    if (!value.startsWith(first)) return 2;
    return /^\w+\.(forProvider|atProvider|parameters)\./.test(value) ? 0 : 1;
  };
  return own
    .filter(({ value }) => alsoIn.every((paths) => paths.has(value)))
    .sort((a, b) => rank(a) - rank(b) || a.value.localeCompare(b.value));
}

/** The values for a patch's field path or patch set name, or for a path of a readiness check or connection detail. */
export function suggest({ document: { object, path }, catalog }: SuggestionSite): Suggestion[] {
  const input = patchInputsOf(object).find((each) => startsWith(path, each.path));
  if (!input) return [];
  if (path.at(-1) === 'patchSetName') return [...input.patchSets.keys()].map((value) => ({ value }));
  if (!path.includes('patches')) {
    const templates = input.templates.filter((template) => startsWith(path, template.path));
    return sharedPaths(
      templates.map((template) => composedEnd(template, catalog)),
      'status',
    );
  }
  const uses = patchUses(object, catalog).filter(({ patch }) => startsWith(path, patch.path));
  const ends = uses.map(({ from, to }) => (path.at(-1) === 'toFieldPath' ? to : from));
  const reportsBack = uses.some(({ patch: { route } }) => route[0] === 'composed' || route[1] === 'composite');
  const paths = sharedPaths(ends, reportsBack ? 'status' : 'spec');
  // Only its own controller writes the status of a composed resource.
  const writesComposed = path.at(-1) === 'toFieldPath' && uses.some(({ patch }) => patch.route[1] === 'composed');
  return writesComposed ? paths.filter(({ value }) => !/^status\b/.test(value)) : paths;
}

/** The values for `compositeTypeRef`: each composite kind, or the versions of the one that is named. */
export function suggestComposites({ object, path, catalog }: SuggestionSite): Suggestion[] {
  // A claim has the same fields, and a `resourceRef` to its composite.
  const composites = catalog
    .all()
    .filter(({ schema }) => isComposite(schema) && !schema.properties?.spec?.properties?.resourceRef);
  const named = composites.filter(({ kind }) => kind === stringAt(object, [...COMPOSITE_TYPE, 'kind']));
  const offers =
    path.at(-1) === 'kind'
      ? composites.map(({ kind, group }) => ({ value: kind, note: group }))
      : (named.length > 0 ? named : composites).map((each) => ({ value: apiVersionOf(each) }));
  return [...new Map(offers.map((offer) => [offer.value, offer])).values()];
}
