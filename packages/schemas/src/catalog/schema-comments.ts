import type { ParsedFile } from '@formwork/document';
import { memoize } from '../memoize.ts';
import { type KindKey, kindId } from '../model/kind.ts';
import { identify } from '../model/resource.ts';

/** A `# yaml-language-server: $schema=` comment. */
export interface SchemaComment {
  /** A URL, or a path from the folder of `file`. */
  readonly address: string;
  readonly file: string;
}

/** A repository that names more schemas than this for one kind has named the general one by then. */
export const MOST_SCHEMA_COMMENTS = 8;

const COMMENT = /^(?:---)?\s*#\s*yaml-language-server\s*:\s*\$schema\s*=\s*(\S+)/;

/** For the id of each kind, the comments above its documents, in the order of their files' names. */
export function schemaComments(files: readonly { name: string; parsed: ParsedFile }[]): Map<string, SchemaComment[]> {
  const byKind = new Map<string, SchemaComment[]>();
  for (const { name, parsed } of files.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    for (const { id, address } of commentsIn(parsed).values()) {
      const comments = byKind.get(id) ?? [];
      const comment = { address, file: name };
      const isNew = !comments.some((other) => destinationOf(other) === destinationOf(comment));
      if (isNew && comments.length < MOST_SCHEMA_COMMENTS) byKind.set(id, [...comments, comment]);
    }
  }
  return byKind;
}

/** The URL that a comment names, or the path as its file's name would give it. */
export function destinationOf({ address, file }: SchemaComment): string {
  if (/^(\w+:\/)?\//.test(address)) return address;
  const steps: string[] = [];
  for (const step of [...file.split(/[/\\]/).slice(0, -1), ...address.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** Where a document's own comment leads, less any steps up at its start. */
export function commentOn({ name, parsed }: { name: string; parsed: ParsedFile }, index: number): string | undefined {
  const address = commentsIn(parsed).get(index)?.address;
  return address && destinationOf({ address, file: name }).replace(/^(\.\.\/|\/)+/, '');
}

/** Undefined for a path, and for a URL that is not for the web. */
export function hostOf(address: string): string | undefined {
  return /^https?:\/\//i.test(address) ? URL.parse(address)?.host : undefined;
}

/** By the index of each document. */
type Comments = ReadonlyMap<number, { readonly id: string; readonly address: string }>;

const commentsIn = memoize(
  (file: ParsedFile): Comments =>
    new Map(
      (file.text.includes('yaml-language-server') ? file.documents : []).flatMap(({ start, content }, index) => {
        const key = identify(content.value);
        const address = key && commentAbove(file.text, file.documents[index - 1]?.end ?? 0, start);
        return address && !namesAnother(address, key) ? [[index, { id: kindId(key), address }] as const] : [];
      }),
    ),
);

/** A comment is often copied with its file, or outlives a version. Few schemas say what they are for, but their names do. */
function namesAnother(address: string, { kind, version }: KindKey): boolean {
  // These describe tools' files, as with a Flux Kustomization under the comment for kustomize's.
  if (/^https?:\/\/(\w+\.)?schemastore\.org\/|(^|\/)values\.schema\.json$/.test(address)) return true;
  const path = address.replace(/^\w+:\/\/[^/]*\//, '');
  const [, folder = '', name, named] =
    /(?:^|([^/]*)\/)([a-z\d]+)(?:_|-|-[a-z\d]+-)(v\d+(?:(?:alpha|beta)\d+)?)(?:\.schema)?\.json(?:\?.*)?$/.exec(path) ??
    [];
  if (name === kind.toLowerCase()) return named !== version;
  // Only in a catalog, where the folder is a group, is the first word sure to be a kind.
  return /\w\.\w/.test(folder) && /_v\d\w*\.json/.test(address);
}

/** Only the lines before a document's first field count: further down, the same words may be inside a string. */
function commentAbove(text: string, from: number, start: number): string | undefined {
  const line = /\uFEFF?(?:---)?[ \t]*(?:#.*)?\r?\n/y;
  let address: string | undefined;
  let end = from;
  line.lastIndex = from;
  for (let match = line.exec(text); match; match = line.exec(text)) {
    address = COMMENT.exec(match[0])?.[1] ?? address;
    end = line.lastIndex;
  }
  // A comment that ends before the document starts is that of the List that holds it.
  return end >= start ? address : undefined;
}
