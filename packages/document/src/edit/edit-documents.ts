import { applySplices, columnOf, lineBreakOf, lineStart, matchAt, withLineBreaks } from '../lines.ts';
import { type Home, layoutOf, parseFile } from '../read/parse-file.ts';
import { parseValue } from '../read/parse-value.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { descend } from '../syntax/tree.ts';
import type { EditResult, ParsedFile, Splice, Value } from '../types.ts';
import { equal } from '../values.ts';
import { writeJson } from '../write/write-json.ts';
import { editHome, NO_SUCH_DOCUMENT } from './apply-edits.ts';
import { jsonUnit } from './detect-style.ts';
import { deletion, insertion } from './edit-context.ts';

/** Adds a document so that it has this index: as an item where that is inside a `List`, and as JSON in a JSON file. */
export function insertDocument(file: ParsedFile, index: number, yaml: string): EditResult {
  const { homes, chunks } = layoutOf(file);
  const [before, after] = [homes[index - 1], homes[index]];
  if (index !== 0 && !before) return NO_SUCH_DOCUMENT;
  const near = after ?? before;
  const json = chunks.every(({ chunk }) => chunk.json) && !/^---/m.test(file.text);
  if (near?.prefix.length && (json || before?.chunk === after?.chunk)) {
    const position = Number(near.prefix[1]) + (after ? 0 : 1);
    return withValue(yaml, (value) => writeItem(file, near, index, position, 'insert', yaml, value));
  }
  if (near && json) {
    return withValue(yaml, (value) => {
      const text = `${writeJson(value, jsonUnit(near.chunk), '')}\n`;
      return spliceFile(file, after ? insertion(after.start, text) : appended(file.text, text));
    });
  }
  const text = asDocument(yaml);
  if (after) {
    const inStream = chunks.some(({ end }) => end === after.start);
    const opening = inStream ? `${file.text[after.start - 1] === '\n' ? '' : '\n'}---\n` : '';
    return spliceFile(file, insertion(after.start, `${opening}${text}---\n`));
  }
  const separated = file.text.trim() === '' || /(?:^|\n)---\s*$/.test(file.text.slice(-200));
  return spliceFile(file, appended(file.text, separated ? text : `---\n${text}`));
}

/** Removes a document, its comments and one separator. */
export function removeDocument(file: ParsedFile, index: number): EditResult {
  const home = layoutOf(file).homes[index];
  if (!home) return NO_SUCH_DOCUMENT;
  if (home.prefix.length > 0) return editHome(file, home, [{ op: 'remove', path: home.prefix }], -1);
  const { text } = file;
  // The other objects of a JSON stream still need the separators around it.
  const inStream = layoutOf(file).chunks.some(({ start, end }) => start === home.end || end === home.start);
  if (inStream) return spliceFile(file, deletion(home.start, home.end));
  const above = home.start > 0 ? lineStart(text, home.start - 1) : 0;
  const separatorAbove = above < home.start && text.startsWith('---', above);
  const separatorBelow = matchAt(/---[ \t]*\r?\n/y, text, home.end);
  if (separatorAbove) return spliceFile(file, deletion(above, home.end));
  return spliceFile(file, deletion(home.start, home.end + separatorBelow.length));
}

export function replaceDocument(file: ParsedFile, index: number, yaml: string): EditResult {
  const home = layoutOf(file).homes[index];
  if (!home) return NO_SUCH_DOCUMENT;
  if (home.prefix.length === 0 && !home.chunk.json) {
    return spliceFile(file, { start: home.start, end: home.end, text: asDocument(yaml) });
  }
  return withValue(yaml, (value) => {
    if (home.prefix.length > 0) return writeItem(file, home, index, Number(home.prefix[1]), 'set', yaml, value);
    return editHome(file, home, [{ op: 'set', path: [], value }], 0);
  });
}

function withValue(yaml: string, use: (value: Value) => EditResult): EditResult {
  const read = parseValue(yaml);
  return read.ok ? use(read.value) : { ok: false, reason: read.problem.message };
}

function asDocument(yaml: string): string {
  const text = yaml.replace(/^\uFEFF?(?:---[ \t]*\r?\n)?/, '');
  return text.endsWith('\n') ? text : `${text}\n`;
}

function appended(text: string, addition: string): Splice {
  return insertion(text.length, text === '' || text.endsWith('\n') ? addition : `\n${addition}`);
}

function spliceFile(file: ParsedFile, splice: Splice): EditResult {
  const text = applySplices(file.text, [{ ...splice, text: withLineBreaks(splice.text, lineBreakOf(file.text)) }]);
  const edited = parseFile(text, file);
  const [first] = edited.documents;
  const refusedWhole = first?.end === text.length && first.start === 0 ? first.content.problems[0] : undefined;
  if (refusedWhole && /^too-(?:large|many)|^encoding/.test(refusedWhole.code))
    return { ok: false, reason: refusedWhole.message };
  return { ok: true, file: edited };
}

/** Writes the item by its value, and then, where that reads the same, as the given text with its comments. */
function writeItem(
  file: ParsedFile,
  home: Home,
  index: number,
  position: number,
  op: 'set' | 'insert',
  yaml: string,
  value: Value,
): EditResult {
  const plain = editHome(file, home, [{ op, path: ['items', position], value }], op === 'insert' ? 1 : 0);
  const written = plain.ok ? layoutOf(plain.file).homes[index] : undefined;
  const tree = written?.chunk.tree();
  const list = tree && descend(tree, ['items']).node;
  if (!plain.ok || !written || !tree || list?.shape !== 'list') return plain;

  const indent = ' '.repeat(columnOf(tree.text, list.start));
  const [, comments = '', body = ''] = /^((?:#.*\r?\n)*)([\s\S]*)$/.exec(asDocument(yaml)) ?? [];
  const text = `${comments.replace(/^#/gm, `${indent}#`)}${indent}- ${body.replace(/\n(?=[^\r\n])/g, `\n${indent}  `)}`;
  const lines = linesOfEntry(tree, list, position);
  const asWritten = spliceFile(plain.file, {
    start: written.start + lines.start,
    end: written.start + lines.end,
    text,
  });
  const values = (result: ParsedFile): Value => result.documents.map(({ content }) => content.value ?? null);
  return asWritten.ok && equal(values(asWritten.file), values(plain.file)) ? asWritten : plain;
}
