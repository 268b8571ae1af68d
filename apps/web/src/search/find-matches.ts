import { type Position, positionAt, type Range } from '@formwork/document';
import { baseName, folderOf } from '@formwork/repository';
import fuzzysort from 'fuzzysort';
import { rangesToWithhold } from '../drafts/withhold-secrets.ts';
import type { WorkspaceFile } from '../workspace/file.ts';

export interface Match {
  readonly type: 'resource' | 'file' | 'text';
  readonly fileId: string;
  readonly documentId?: string;
  readonly position?: Position;
  readonly title: string;
  readonly place: string;
}

/** A resource or a file, with the words that find it. */
export type Named = Match & { readonly words: string };

const MOST_RESOURCES = 12;
const MOST_FILES = 8;
export const MOST_LINES = 40;
const SHORTEST_TEXT = 2;
const BEFORE_MATCH = 30;
const AFTER_MATCH = 70;

export function listNamed(files: readonly WorkspaceFile[]): { resources: Named[]; files: Named[] } {
  return {
    resources: files.flatMap(({ id: fileId, name: place, documents }) =>
      documents.flatMap(({ id: documentId, identity }): Named[] => {
        if (!identity?.name) return [];
        const title = `${identity.kind} ${identity.name}`;
        return [{ type: 'resource', fileId, documentId, title, place, words: `${title} ${identity.namespace ?? ''}` }];
      }),
    ),
    files: files.map(({ id: fileId, name }) => ({
      type: 'file',
      fileId,
      title: baseName(name),
      place: folderOf(name),
      words: name,
    })),
  };
}

/** The resources and files that match, the type with the best match first. A resource's file can narrow it down. */
export function findNamed({ resources, files }: ReturnType<typeof listNamed>, query: string): Match[] {
  if (query === '') return resources.slice(0, MOST_RESOURCES);
  const byWords = fuzzysort.go(query, resources, { key: 'words', threshold: 0.4, limit: MOST_RESOURCES });
  const found = [
    byWords.length === 0 && query.includes(' ')
      ? fuzzysort.go(query, resources, { keys: ['words', 'place'], threshold: 0.4, limit: MOST_RESOURCES })
      : byWords,
    fuzzysort.go(query, files, { key: 'words', threshold: 0.4, limit: MOST_FILES }),
  ];
  return found
    .sort((a, b) => (b[0]?.score ?? 0) - (a[0]?.score ?? 0))
    .flatMap((results) => [...results].map(({ obj }) => obj));
}

/** The first lines that hold the query, in any case. Secret values are neither searched nor shown. */
export function findText(files: readonly WorkspaceFile[], query: string): Match[] {
  if (query.length < SHORTEST_TEXT) return [];
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  const matches: Match[] = [];
  for (const { id: fileId, name, parsed, documents } of files) {
    if (parsed.text.search(pattern) < 0) continue;
    const text = withoutSecretValues(parsed.text, rangesToWithhold(parsed));
    let lastLine = 0;
    for (const { index } of text.matchAll(pattern)) {
      const position = positionAt(parsed, index);
      if (position.line === lastLine) continue;
      lastLine = position.line;
      const start = index - Math.min(position.column - 1, BEFORE_MATCH);
      const [line = ''] = text.slice(start, index + query.length + AFTER_MATCH).split(/[\r\n]/);
      const documentId = documents[parsed.documents.findIndex(({ end }) => index < end)]?.id;
      const title = line.trim().replace(/•+/g, '••••••');
      matches.push({ type: 'text', fileId, documentId, position, title, place: `${name}:${position.line}` });
      if (matches.length === MOST_LINES) return matches;
    }
  }
  return matches;
}

/** Every offset stays the same. */
function withoutSecretValues(text: string, ranges: readonly Range[]): string {
  const parts = ranges.map(
    ({ start, end }, i) => text.slice(ranges[i - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\r\n]/g, '•'),
  );
  return parts.join('') + text.slice(ranges.at(-1)?.end ?? 0);
}
