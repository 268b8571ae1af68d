import type { Place } from '../state/place.ts';
import { planFields } from './plan-fields.ts';

/** The section that an object only wraps. It is drawn under the object's heading. */
function wrappedSection(object: Place): Place | undefined {
  const { session } = object;
  if (object.isEntry || session.controlAt(object).name !== 'object') return undefined;
  const [row, second] = planFields(object).rows;
  if (!row || second || !('name' in row)) return undefined;
  const child = object.child(row.name);
  const { field, mark, required, value, inherited } = child;
  const isThere = required || inherited !== undefined;
  // These need the menu or the Add of their own heading.
  const needsHeading = child.isEntry || mark.view || field.hint.presets || (value === undefined && !isThere);
  // Folding as the first key is typed would move the input.
  const isTypedInto = mark.implied && !isThere && !!field.schema.properties;
  const isSection = session.controlAt(child).layout === 'section' && !field.hint.flat;
  return isSection && !needsHeading && !isTypedInto ? child : undefined;
}

/** A section, and those that are folded into its heading. */
export function foldedRun(place: Place): Place[] {
  const child = wrappedSection(place);
  return child ? [place, ...foldedRun(child)] : [place];
}

/** The parts of a heading. A label that its neighbour repeats is left out, as "Schema" is before "OpenAPI schema". */
export function titlesOf(run: readonly Place[]): string[] {
  const labels = run.map(({ label }) => label);
  const holds = (whole: string | undefined, part: string): boolean =>
    ` ${whole?.toLowerCase()} `.includes(` ${part.toLowerCase()} `);
  const kept = labels.filter((label, index) => !holds(labels[index + 1], label));
  return kept.filter((label, index) => !holds(kept[index - 1], label));
}
