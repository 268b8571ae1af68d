import { documentText, toJson, toYaml } from '@formwork/document';
import type { Part } from './choose-manifests.ts';

function joinYaml(texts: readonly string[]): string {
  return texts.map((text) => text.replace(/^---[ \t]*\r?\n/, '').replace(/(?<!\n)$/, '\n')).join('---\n');
}

/** Some of a file's documents as YAML. Where that is all of a YAML file, it is the file as written. */
export function yamlOf({ file: { parsed }, documents }: Part, { asWritten = true } = {}): string {
  const isJson = /^\s*[{[]\s*"/.test(parsed.text) && !documents.some(({ broken }) => broken);
  if (isJson) return joinYaml(documents.map(({ value }) => toYaml(value ?? null)));
  if (asWritten && documents.length === parsed.documents.length) return parsed.text;
  return joinYaml(documents.map(({ index }) => documentText(parsed, index)));
}

export function bundleAsYaml(parts: readonly Part[]): string {
  const text = joinYaml(parts.map((part) => yamlOf(part)));
  // kubectl reads a file that starts with a brace as JSON.
  return /^\s*\{/.test(text) ? `---\n${text}` : text;
}

/** One object as itself, several as a `List`. */
export function bundleAsJson(parts: readonly Part[]): string {
  const items = parts.flatMap(({ documents }) => documents.map(({ value }) => value ?? null));
  return `${toJson(items.length === 1 ? (items[0] ?? null) : { apiVersion: 'v1', kind: 'List', items }, 2)}\n`;
}
