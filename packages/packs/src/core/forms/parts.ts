import { listAt, mapAt, type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { type Choice, type Hint, type Hints, someOf } from '@formwork/schemas';
import { objectMetaSchema } from '@formwork/schemas/fields';

/** The scalar at a path, as text. */
export function textAt(value: Value | undefined, ...path: Path): string | undefined {
  const found = valueAt(value, path);
  return found === undefined || typeof found === 'object' ? undefined : String(found);
}

/** The strings in one field of a list's items. */
export function eachIn(root: Value | undefined, list: Path, ...field: Path): string[] {
  return listAt(root, list).flatMap((item) => stringAt(item, field) || []);
}

/** Such as `app=web, tier=front`. */
function describeLabels(labels: Value | undefined): string {
  return someOf(Object.keys(mapAt(labels, [])).map((key) => `${key}=${textAt(labels, key) ?? ''}`));
}

/** A choice with one field to each branch, given as labels by field. */
export function oneOf(label: string, branches: Record<string, string>, mode: Choice['mode'] = 'exactly-one'): Choice {
  return { label, mode, options: Object.entries(branches).map(([field, name]) => ({ label: name, fields: [field] })) };
}

/** Labels for an enum's values. */
export function worded(labels: Record<string, string>): NonNullable<Hint['presets']> {
  return Object.entries(labels).map(([value, label]) => ({ label, value }));
}

/** An object's name may have dots and 253 characters. A label's value or a container's name may not. */
export function shortName(name: string): string {
  return name.replaceAll('.', '-').slice(0, 63).replace(/-+$/, '');
}

export function appLabels(name: string): ValueMap {
  return { app: shortName(name) };
}

/** The `metadata` of a template, of which a controller copies only the given fields. */
export function templateMetadata(label: string, common: readonly string[] = ['labels', 'annotations']): Hints {
  const others = Object.keys(objectMetaSchema.properties ?? {}).filter((name) => !common.includes(name));
  return {
    '': { label, common, summary: (value) => describeLabels(valueAt(value, ['labels'])) },
    labels: { itemName: 'label', help: '' },
    annotations: { itemName: 'annotation', help: '' },
    ...Object.fromEntries(others.map((name) => [name, { serverOwned: true }])),
  };
}
