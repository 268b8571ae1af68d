import { isList, isMap, type ParsedFile, type Path, parseFile, type Range, type Value } from '@formwork/document';
import { secretRanges } from '@formwork/repository';
import { childSchema, identify, type Schema } from '@formwork/schemas';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import type { DiskOrigin } from '../workspace/file.ts';
import { isMarker, markerFor } from '../workspace/withheld.ts';

/** The paths that a schema has no place for. A part that it leaves open has none. */
function undeclaredPaths(value: Value, schema: Schema, path: Path): Path[] {
  const { properties, items, type } = schema;
  if (isList(value)) return value.flatMap((item, index) => undeclaredPaths(item, items ?? {}, [...path, index]));
  if (!isMap(value)) return type === 'object' && value !== null ? [path] : [];
  const isOpen = !properties || schema.additionalProperties === true || schema['x-kubernetes-preserve-unknown-fields'];
  return Object.entries(value).flatMap(([key, child]) => {
    const declared = childSchema(schema, key);
    if (declared) return undeclaredPaths(child, declared, [...path, key]);
    return isOpen ? [] : [[...path, key]];
  });
}

/** A CRD need not declare these. */
const ENVELOPE = ['apiVersion', 'kind', 'metadata'];

export function rangesToWithhold(file: ParsedFile): Range[] {
  return secretRanges(file, getPacks(), (index) => {
    const value = file.documents[index]?.content.value;
    const identity = identify(value);
    const schema = identity && useCatalog.getState().catalog.get(identity)?.schema;
    if (!schema || !value) return undefined;
    return undeclaredPaths(value, schema, []).filter(([key]) => !ENVELOPE.includes(String(key)));
  });
}

const LONGEST_COMMENT = 500;
const placesByOrigin = new WeakMap<DiskOrigin, ReadonlyMap<string, Range>>();

/** Where each Secret value stands in the file on disk, by its text: whole, and line by line as broken YAML has it. */
function placesOnDisk(disk: DiskOrigin, edited: ParsedFile): ReadonlyMap<string, Range> {
  const known = placesByOrigin.get(disk);
  if (known) return known;
  const { savedText = '' } = disk;
  const places = new Map<string, Range>();
  const add = (start: number, text: string): unknown => places.set(text, { start, end: start + text.length });
  for (const { start, end } of rangesToWithhold(parseFile(savedText, edited))) {
    const value = savedText.slice(start, end).trimEnd();
    const restOfLine = /^.*/.exec(savedText.slice(start + value.length, end + LONGEST_COMMENT))?.[0];
    add(start, value);
    for (const line of `${value}${restOfLine}`.matchAll(/\S(.*\S)?/g)) add(start + line.index, line[0]);
  }
  placesByOrigin.set(disk, places);
  return places;
}

/** The file's text with a marker in place of each Secret value, and every other byte as it was. */
export function withholdSecrets(file: ParsedFile, disk?: DiskOrigin): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of rangesToWithhold(file)) {
    const value = file.text.slice(start, end).trimEnd();
    if (isMarker(value)) continue;
    result += file.text.slice(copied, start) + markerFor(disk?.version, disk && placesOnDisk(disk, file).get(value));
    copied = start + value.length;
  }
  return result + file.text.slice(copied);
}
