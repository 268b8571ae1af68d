import { LIMITS, parseFile, positionAt } from '@formwork/document';
import {
  crdProblem,
  definitionsFrom,
  type GroupKind,
  type KindDefinition,
  mayHaveCrd,
  type Pack,
  type SchemaSource,
} from '@formwork/schemas';
import { printable } from '../terminal.ts';
import { type ManifestFile, readManifestPaths } from './read-paths.ts';

/** The kinds defined under the paths of `--crds`. What cannot be used is named on standard error, and stops nothing. */
export async function loadCrdDefinitions(paths: readonly string[], packs: readonly Pack[]): Promise<KindDefinition[]> {
  return (await readCrdFiles(paths)).flatMap((file) => definitionsIn(file, packs));
}

/** As `loadCrdDefinitions`, but it parses only what may define a kind that is asked for: little of a large folder. */
export async function crdSource(paths: readonly string[], packs: readonly Pack[]): Promise<SchemaSource> {
  const files = await readCrdFiles(paths);
  return {
    name: 'flag',
    async load(keys) {
      const mayDefine = createSieve(keys);
      return files.flatMap(({ name, text }) =>
        definitionsIn({ name, text: text.length <= LIMITS.fileBytes ? sift(text, mayDefine) : text }, packs),
      );
    },
  };
}

async function readCrdFiles(paths: readonly string[]): Promise<ManifestFile[]> {
  const files = await readManifestPaths(paths);
  if (paths.length > 0 && files.length === 0) throw new Error(`There is no YAML or JSON file in ${paths.join(', ')}.`);
  if (files.length > 0 && !files.some(({ text }) => text.includes('ResourceDefinition')))
    console.error(printable(`formwork: There is no CRD in ${paths.join(', ')}.`));
  return files;
}

function definitionsIn({ name, text }: ManifestFile, packs: readonly Pack[]): KindDefinition[] {
  const file = parseFile(text);
  return file.documents.flatMap(({ start, content }) => {
    const definitions = definitionsFrom(content.value, packs, 'flag', name);
    const [problem] = content.problems;
    const reason = definitions.length === 0 && (problem?.message ?? crdProblem(content.value)?.message);
    if (reason) {
      const { line } = positionAt(file, start + (problem?.range.start ?? 0));
      console.error(printable(`formwork: ${name}:${line}: skipped. ${reason}`));
    }
    return definitions;
  });
}

/** A definition spells out its group, and has its kind as a whole value. Unreadable text is kept, to be reported. */
function createSieve(wanted: readonly GroupKind[]): (document: string) => boolean {
  const kinds = new Map<string, Set<string>>();
  for (const { group, kind } of wanted) {
    if (mayHaveCrd(group) && /^[a-z\d-]+$/i.test(kind)) kinds.set(group, (kinds.get(group) ?? new Set()).add(kind));
  }
  const signs = [...kinds].map(([group, names]) => ({
    group,
    value: new RegExp(String.raw`\b(?:${[...names].join('|')})["']?[ \t]*(?:$|[,}#])`, 'm'),
  }));
  return (document) =>
    document.includes('\0') || signs.some(({ group, value }) => document.includes(group) && value.test(document));
}

/** Blanks the documents that fail the sieve. Their line breaks stay, so that the others keep their line numbers. */
function sift(text: string, mayDefine: (document: string) => boolean): string {
  const documents = text.split(/^(?=---)/m);
  const kept = documents.map(mayDefine);
  return documents
    .slice(0, kept.lastIndexOf(true) + 1)
    .map((document, i) => (kept[i] ? document : '\n'.repeat(document.split('\n').length - 1)))
    .join('');
}
