import { toPointer } from '@formwork/document';
import { apiVersionOf } from '@formwork/schemas';
import { controlsFor } from '../../src/form/controls/registry.ts';
import { rootOf } from '../../src/form/controls/resource-body.tsx';
import { drawnPointers } from './support.tsx';

const SAMPLES = { string: 'YQ==', integer: 1, number: 1.5, boolean: true, object: {}, array: [] };

function leavesOpen(schema) {
  const saysWhatIsInside = schema.properties || schema.items || schema.additionalProperties;
  const isOpen = schema['x-kubernetes-preserve-unknown-fields'] || schema['x-formwork-unchecked'];
  return isOpen && !saysWhatIsInside && !schema['x-kubernetes-int-or-string'];
}

/** A value with every field set. It notes each field on the way. */
function fill(field, path, fields) {
  const { properties, items, additionalProperties, type = 'string' } = field.schema;
  const child = (segment, name = '') => {
    fields.push({ field: field.child(segment), name, path: [...path, segment] });
    return fill(field.child(segment), [...path, segment], fields);
  };
  if (items) return [child(0)];
  if (!properties) return additionalProperties ? { key: child('key') } : (field.schema.enum?.[0] ?? SAMPLES[type]);
  const isEmbedded = path.length > 0 && properties.apiVersion && properties.metadata?.properties?.managedFields;
  const skipped = path.length === 0 ? ['apiVersion', 'kind', 'status'] : isEmbedded ? ['metadata'] : [];
  const names = Object.keys(properties).filter((name) => !skipped.includes(name));
  return Object.fromEntries(names.map((name) => [name, child(name, name)]));
}

/** Draws a kind's form empty and then full, and lists the fields that get no proper control or are not drawn once. */
export function checkEveryField(definition) {
  const fields = [];
  const type = { apiVersion: apiVersionOf(definition), kind: definition.kind };
  const full = { ...type, ...fill(rootOf(definition, definition), [], fields) };
  const drawn = new Map();
  for (const pointer of drawnPointers(definition, full, { allOpen: true }))
    drawn.set(pointer, (drawn.get(pointer) ?? 0) + 1);

  const misses = drawnPointers(definition, type).length > 1 ? [] : ['the empty form has no field'];
  for (const { field, name, path } of fields) {
    const [control] = controlsFor(field, name);
    const pointer = toPointer(path);
    if (control.name.startsWith('yaml') && !leavesOpen(field.schema)) misses.push(`${pointer} gets the YAML editor`);
    if (drawn.get(pointer) !== 1) misses.push(`${pointer} is drawn ${drawn.get(pointer) ?? 0} times`);
  }
  return { count: fields.length, misses: misses.map((miss) => `${type.apiVersion} ${type.kind}: ${miss}`) };
}
