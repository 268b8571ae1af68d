import type { Finding } from '@formwork/schemas';
import { isBlank } from './edit-field.ts';
import type { Place } from './place.ts';

const calmed = new WeakMap<Finding, Finding>();

function isUnfilled({ value }: Place): boolean {
  return value === undefined || isBlank(value);
}

/** A request stays one while its object is being filled in, as that for a DNS name does once `spec` has a field. */
function asksForValue(root: Place, { severity, code, path, message }: Finding): boolean {
  if (severity !== 'error' || code === 'pending-input') return false;
  const place = root.at(...path);
  const { skipped, asked = [] } = place.mark;
  if (skipped) return false;
  if (asked.includes(message)) return true;
  if (isUnfilled(place)) root.session.marks.set(place.pointer, { asked: [...asked, message] });
  return isUnfilled(place);
}

/** In a new object, an error about a field that the user has not come to yet is drawn as a plain note. */
export function calmFindings(root: Place, findings: readonly Finding[]): readonly Finding[] {
  if (!root.mark.isNew) return findings;
  return findings.map((finding) => {
    if (!asksForValue(root, finding)) return finding;
    const calm = calmed.get(finding) ?? { ...finding, severity: 'info' };
    calmed.set(finding, calm);
    return calm;
  });
}

/** Call it when the focus leaves a field's input. */
export function noteSkipped(root: Place, place: Place): void {
  if (root.mark.isNew && isUnfilled(place)) root.session.mark(place.pointer, { skipped: true });
}
