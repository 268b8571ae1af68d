import type { Path } from '@formwork/document';
import { type Field, helpOf, labelFor } from '@formwork/schemas/fields';
import fuzzysort from 'fuzzysort';
import { allFieldsBelow, formatSchemaPath, type SchemaField } from '../schema-docs/walk-fields.ts';
import { resourceAmountsControl, usualResources } from '../shapes/resource-amounts.tsx';

export interface SearchEntry extends SchemaField {
  readonly label: string;
  readonly shownPath: string;
  /** Lower case, with no mark for lists: what a typed path is compared with. */
  readonly plainPath: string;
  readonly words: string;
}

const MOST_RESULTS = 50;

/** `.spec.a[0].b`, `spec.a[].b` and `/spec/a/0/b` all give `spec.a.b`. */
function plain(path: string): string {
  return path
    .toLowerCase()
    .replace(/\[[\d*]*\]/g, '')
    .replace(/\[["']([^\]]*)["']\]/g, '.$1')
    .split(path.startsWith('/') ? '/' : '.')
    .filter((segment) => !/^(\d*|\*|\$)$/.test(segment))
    .join('.')
    .replaceAll('~1', '/');
}

export function toEntry(each: SchemaField, label = each.field.hint.label ?? labelFor(each.name)): SearchEntry {
  const shownPath = formatSchemaPath(each.path);
  const words = `${label} ${helpOf(each.field)}`.toLowerCase();
  return { ...each, label, shownPath, plainPath: plain(shownPath), words };
}

/** CPU and memory are keys of a map to the schema, but the form has an input for each. */
function amountsIn({ field, name, path }: SchemaField): SearchEntry[] {
  if (!resourceAmountsControl.matches(field, name)) return [];
  return usualResources(field, path).flatMap((key) => {
    const amount = field.child(key);
    const label = `${labelFor(key)} ${name.slice(0, -1)}`;
    return amount ? toEntry({ name: key, path: [...path, key], field: amount, required: false }, label) : [];
  });
}

export function indexFields(root: Field, prefix: Path = []): SearchEntry[] {
  return allFieldsBelow(root, prefix).flatMap((each) => [toEntry(each), ...amountsIn(each)]);
}

/** Whether a typed path is the field's with steps left out, as `spec.resources` is a container's. */
function abbreviates(typed: string, plainPath: string): boolean {
  if (!plainPath.endsWith(typed.slice(typed.lastIndexOf('.')))) return false;
  const steps = typed.split('.');
  return plainPath.split('.').reduce((met, step) => met + Number(step === steps[met]), 0) === steps.length;
}

function scoreOf(entry: SearchEntry, query: string, path: string, words: readonly string[]): number {
  if (entry.plainPath === path) return 100;
  const name = entry.name.toLowerCase();
  const label = entry.label.toLowerCase();
  if (path.includes('.')) {
    if (entry.plainPath.endsWith(`.${path}`)) return 80;
    if (entry.plainPath.includes(path)) return 60;
    if (abbreviates(path, entry.plainPath)) return 55;
  }
  if (name === path || label === query) return 80;
  if (name.startsWith(path) || label.startsWith(query)) return 70;
  const inName = words.filter((word) => name.includes(word) || label.includes(word)).length;
  if (inName > 0 && words.every((word) => entry.plainPath.includes(word) || label.includes(word))) {
    const segments = entry.plainPath.split('.');
    return 50 + inName + words.filter((word) => segments.includes(word)).length / words.length;
  }
  const nearness = fuzzysort.single(query, entry.name)?.score ?? 0;
  if (nearness > 0.4) return 30 + 10 * nearness;
  return words.every((word) => entry.words.includes(word) || entry.plainPath.includes(word)) &&
    words.some((word) => entry.words.includes(word))
    ? 20
    : 0;
}

/** An exact path first, then names, then help text. Among equals, the field nearest to what is written comes first. */
export function findFields(
  entries: readonly SearchEntry[],
  typed: string,
  distanceOf: (entry: SearchEntry) => number,
  most = MOST_RESULTS,
): SearchEntry[] {
  const query = typed.trim().toLowerCase();
  const path = plain(query);
  const words = query.split(/\s+/);
  const scored = entries.flatMap((entry) => {
    const score = path
      ? scoreOf(entry, query, path, words)
      : Number(entry.path.length === 2 && entry.path[0] === 'spec') + 1;
    if (score === 0) return [];
    const isServers = entry.path[0] === 'status' || entry.field.hint.serverOwned;
    return { entry, score: isServers && score < 100 ? score / 4 : score, distance: distanceOf(entry) };
  });
  return scored
    .sort((a, b) => b.score - a.score || a.distance - b.distance)
    .slice(0, most)
    .map(({ entry }) => entry);
}
