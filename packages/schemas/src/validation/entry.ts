import { isMap, type ParsedFile, stringAt, type Value } from '@formwork/document';
import type { DocumentReport, LocatedFinding } from '../model/finding.ts';
import { identify, type Resource, resourceIdAt } from '../model/resource.ts';

export interface NamedFile {
  readonly name: string;
  readonly parsed: ParsedFile;
}

/** One document of the workspace. */
export interface Entry {
  readonly fileName: string;
  readonly file: ParsedFile;
  readonly index: number;
  readonly value: Value | undefined;
  /** Undefined when the document is no Kubernetes object. */
  readonly resource: Resource | undefined;
}

const remembered = new WeakMap<object, Entry>();

/** A document, or the value that is to be judged in its place. */
export function entryOf(
  { name, parsed }: NamedFile,
  index: number,
  value = parsed.documents[index]?.content.value,
): Entry {
  const known = isMap(value) ? remembered.get(value) : undefined;
  if (known?.file === parsed && known.fileName === name && known.index === index) return known;
  const identity = identify(value);
  const resource = identity && isMap(value) ? { id: resourceIdAt(name, index), object: value, ...identity } : undefined;
  const entry = { fileName: name, file: parsed, index, value, resource };
  if (isMap(value)) remembered.set(value, entry);
  return entry;
}

export function byFileName(a: Entry, b: Entry): number {
  return Number(a.fileName > b.fileName) - Number(a.fileName < b.fileName);
}

export function reportOf({ fileName, index, value }: Entry, findings: readonly LocatedFinding[]): DocumentReport {
  return {
    file: fileName,
    index,
    apiVersion: stringAt(value, ['apiVersion']) ?? null,
    kind: stringAt(value, ['kind']) ?? null,
    name: stringAt(value, ['metadata', 'name']) ?? null,
    findings,
  };
}
