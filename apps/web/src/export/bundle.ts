import { documentText, toJson, toYaml } from '@formwork/document';
import { useCatalog } from '../catalog/definitions.ts';
import type { WorkspaceDocument, WorkspaceFile } from '../workspace/file.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { refuseIncomplete } from './refuse-incomplete.ts';

function isJson({ parsed }: WorkspaceFile): boolean {
  return /^\s*[{[]\s*"/.test(parsed.text);
}

/** A chart's template is no YAML until Helm renders it. One that has parsed before is an object being typed in. */
export function isHelmTemplate({ content, identity }: WorkspaceDocument): boolean {
  return identity === undefined && content.problems.some(({ code }) => code === 'helm-template');
}

export function refuseBroken(file: WorkspaceFile): void {
  if (file.documents.some(({ broken }) => broken)) throw new Error(`QuickFix the YAML of ${file.name} first.`);
}

function joinYaml(texts: readonly string[]): string {
  return texts.map((text) => text.replace(/^---[ \t]*\r?\n/, '').replace(/(?<!\n)$/, '\n')).join('---\n');
}

/** Some of a file's documents as YAML. Where that is all of a YAML file, it is the file as written. */
export function yamlOf(file: WorkspaceFile, documents: readonly WorkspaceDocument[]): string {
  refuseIncomplete(file, documents);
  if (isJson(file) && !documents.some(({ broken }) => broken))
    return joinYaml(documents.map(({ value }) => toYaml(value ?? null)));
  if (documents.length === file.documents.length) return file.parsed.text;
  return joinYaml(documents.map(({ index }) => documentText(file.parsed, index)));
}

export function chosenParts(files: readonly WorkspaceFile[]): [WorkspaceFile, WorkspaceDocument[]][] {
  const { catalog } = useCatalog.getState();
  const parts = files.map((file): [WorkspaceFile, WorkspaceDocument[]] => [
    file,
    file.documents.filter((document) => roleOfDocument(file, document, catalog) === 'manifest'),
  ]);
  if (!parts.some(([, documents]) => documents.length > 0)) throw new Error('No open file holds a Kubernetes object.');
  return parts.filter(([, documents]) => documents.length > 0);
}

export function bundleAsYaml(files: readonly WorkspaceFile[]): string {
  return joinYaml(chosenParts(files).map(([file, documents]) => yamlOf(file, documents)));
}

/** One object as itself, several as a `List`. */
export function bundleAsJson(files: readonly WorkspaceFile[]): string {
  const items = chosenParts(files).flatMap(([file, documents]) => {
    refuseBroken(file);
    refuseIncomplete(file, documents);
    return documents.map(({ value }) => value ?? null);
  });
  return `${toJson(items.length === 1 ? (items[0] ?? null) : { apiVersion: 'v1', kind: 'List', items }, 2)}\n`;
}
