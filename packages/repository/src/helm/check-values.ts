import { isMap, mapAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Entry } from '@formwork/schemas/validation';
import type { Layout } from '../layout.ts';
import type { Inventory } from '../targets/inventory.ts';
import { chartValueOf } from './chart.ts';
import { releaseValuesSite, type ValuesSite } from './values-site.ts';

/** For a HelmRelease, as it is written or built. */
export async function checkReleaseValues(
  { fileName, file, index, value }: Entry,
  inventory: Inventory,
): Promise<Finding[]> {
  const site = releaseValuesSite({ name: fileName, parsed: file }, index, inventory);
  if (!site) return [];
  const hasMore = [['valuesFrom'], ['chart', 'spec', 'valuesFiles']].some((path) => valueAt(value, ['spec', ...path]));
  return checkValues(value, site, !hasMore && site.defaults !== undefined, inventory.layout);
}

/** Judges values as Helm does: laid over the chart's own. Unless they are `whole`, more may come from elsewhere. */
export async function checkValues(
  document: Value | undefined,
  { path, schema, defaults }: ValuesSite,
  whole: boolean,
  layout: Layout,
): Promise<Finding[]> {
  if (schema === undefined) return [];
  const { checkByJsonSchema } = await import('./json-schema.ts');
  const given = mapAt(document, path);
  const merged = defaults === undefined ? given : overlay(mapAt(chartValueOf('', layout, defaults), []), given);
  const findings = await checkByJsonSchema(merged, schema, layout);
  const isTheirs = ({ code, path: at }: Finding): boolean => {
    const written = valueAt(given, at);
    const isUnset =
      code === 'required' ||
      (defaults === undefined && code !== 'unknown-field' && (written === '' || written === null));
    return isUnset
      ? whole
      : written !== undefined && (whole || !isMap(written) || code === 'type' || code === 'unknown-field');
  };
  const under = <T extends { readonly path: Finding['path'] }>(item: T): T => ({
    ...item,
    path: [...path, ...item.path],
  });
  return findings.filter(isTheirs).map(({ quickFix, ...finding }) => ({
    ...under(finding),
    ...(quickFix && { quickFix: { ...quickFix, edits: quickFix.edits.map(under) } }),
  }));
}

/** Maps are merged, and a null removes what lies under it. */
function overlay(lower: ValueMap, upper: ValueMap): ValueMap {
  const entries = new Map(Object.entries(lower));
  for (const [key, value] of Object.entries(upper)) {
    const under = entries.get(key);
    if (value === null) entries.delete(key);
    else entries.set(key, isMap(under) && isMap(value) ? overlay(under, value) : value);
  }
  return Object.fromEntries(entries);
}
