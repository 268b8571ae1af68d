import { isList, isMap, stringAt, type Value } from '@formwork/document';
import { type Field, labelFor } from '@formwork/schemas/fields';

const PARTS = 4;
const LONGEST_TEXT = 60;
const NAMING = ['name', 'kind', 'type', 'key', 'value'];

function describe(field: Field | undefined, value: Value, depth: number): string {
  // A value with no schema may hold a Secret, so only its keys are shown.
  if (!field || field.secret) return '';
  const hinted = field.hint.summary?.(value);
  if (hinted) return hinted;
  if (isList(value)) {
    const parts = value.slice(0, PARTS).map((item, index) => {
      return (!field.secret && stringAt(item, ['name'])) || describe(field.child(index), item, depth + 1);
    });
    return parts.filter(Boolean).join(', ') + (value.length > PARTS ? `, and ${value.length - PARTS} more` : '');
  }
  if (!isMap(value))
    return field.schema.type || field.schema['x-kubernetes-int-or-string'] ? String(value).slice(0, LONGEST_TEXT) : '';
  const type = stringAt(value, ['type'])?.toLowerCase();
  const keys = new Set([...NAMING.filter((key) => Object.hasOwn(value, key)), ...Object.keys(value).slice(0, PARTS)]);
  const parts = [...keys].slice(0, PARTS).map((key) => {
    const child = field.child(key);
    const item = value[key] ?? null;
    const named = Object.hasOwn(field.schema.properties ?? {}, key);
    const label = named ? (child?.hint.label ?? labelFor(key)) : key;
    const text = depth < 1 || typeof item !== 'object' ? describe(child, item, depth + 1) : '';
    // `type: Mirror` has already named `mirror`.
    if (key.toLowerCase() === type) return text;
    if (!text) return label;
    return named && NAMING.includes(key) && typeof item !== 'object' ? text : `${label}: ${text}`;
  });
  return parts.filter(Boolean).join(depth === 0 ? ' · ' : ', ');
}

/** One line for a collapsed field. It never holds a Secret value. */
export function summarize(field: Field, value: Value): string {
  return describe(field, value, 0);
}
