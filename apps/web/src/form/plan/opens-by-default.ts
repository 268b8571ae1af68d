import type { Value } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { sizeOf } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';

const SMALL_DOCUMENT = 70;
const SMALL_SECTION = 6;
const FEW_SIBLINGS = 12;
const FEW_ITEMS = 3;

/** Subtracts the tree's nodes from a budget, and stops counting once that is negative. */
function spend<Node>(node: Node, budget: number, childrenOf: (node: Node) => readonly Node[]): number {
  let left = budget - 1;
  for (const child of childrenOf(node)) {
    if (left < 0) break;
    left = spend(child, left, childrenOf);
  }
  return left;
}

function holdsAtMost(value: Value | undefined, budget: number): boolean {
  return spend(value, budget, (node) => (typeof node === 'object' && node ? Object.values(node) : [])) >= 0;
}

function demandsAtMost(schema: Schema, budget: number): boolean {
  return (
    spend(schema, budget, ({ required = [], properties }) => required.map((name) => properties?.[name] ?? {})) >= 0
  );
}

/** A small document opens whole. A large one opens as an outline, so that its cost follows what the user looks at. */
function opensByDefault(place: Place): boolean {
  const { value, field, parent, session } = place;
  if (place.path.length === 1 && place.name === 'status') return false;
  if (field.hint.serverOwned) return false;
  if (value === undefined && place.inherited !== undefined)
    return holdsAtMost(session.inheritance?.valueAt(session.source.value(), []), SMALL_DOCUMENT)
      ? !place.isEntry || sizeOf(parent?.inherited) <= FEW_ITEMS
      : holdsAtMost(place.inherited, SMALL_SECTION);
  if (value === undefined) return place.required && demandsAtMost(parent?.field.schema ?? {}, SMALL_DOCUMENT / 2);
  // The builder is an outline itself.
  if (field.hint.control === 'schema') return true;
  const siblings = sizeOf(parent?.value);
  if (holdsAtMost(session.source.value(), SMALL_DOCUMENT)) return !place.isEntry || siblings <= FEW_ITEMS;
  if (place.isEntry) return siblings === 1;
  if (siblings > FEW_SIBLINGS) return false;
  return !field.schema.properties || holdsAtMost(value, SMALL_SECTION) || siblings <= FEW_ITEMS;
}

/** The default is remembered once the section is open or set, so that it does not collapse as it grows. */
export function isOpen(place: Place): boolean {
  const { mark, session, pointer, value } = place;
  if (mark.open !== undefined) return mark.open;
  const open = opensByDefault(place);
  if (open || value !== undefined) session.marks.set(pointer, { open });
  return open;
}
