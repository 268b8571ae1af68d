import type { ParsedFile } from '@formwork/document';
import { kindId } from '../model/kind.ts';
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
    for (const [id, address] of commentsIn(parsed)) {
      const comments = byKind.get(id) ?? [];
      const isNew = !comments.some((other) => other.address === address);
      if (isNew && comments.length < MOST_SCHEMA_COMMENTS) byKind.set(id, [...comments, { address, file: name }]);
    }
  }
  return byKind;
}

/** Undefined for a path, and for a URL that is not for the web. */
export function hostOf(address: string): string | undefined {
  return /^https?:\/\//i.test(address) ? URL.parse(address)?.host : undefined;
}

const remembered = new WeakMap<ParsedFile, (readonly [id: string, address: string])[]>();

function commentsIn(file: ParsedFile): (readonly [id: string, address: string])[] {
  const comments =
    remembered.get(file) ??
    (file.text.includes('yaml-language-server') ? file.documents : []).flatMap(({ start, content }, index) => {
      const identity = identify(content.value);
      const address = identity && commentAbove(file.text, file.documents[index - 1]?.end ?? 0, start);
      return address ? [[kindId(identity), address] as const] : [];
    });
  remembered.set(file, comments);
  return comments;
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
