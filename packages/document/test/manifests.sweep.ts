import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyEdits, decodeText, equal, parseFile, toJson } from '../src/index.ts';
import { lineChangedOutsideTarget } from './support/changed-lines.ts';
import { editsAt, expectedValue, pathsOf } from './support/edits.ts';

const folder = join(process.env.FORMWORK_CORPUS, 'manifests');
const VALUES = ['no', 7, 'two\nlines\n', { a: [1, { b: '' }] }];

test('each edit at each path of each manifest gives its value and changes no other line', () => {
  const misses = [];
  let count = 0;
  for (const name of readdirSync(folder)) {
    const file = parseFile(decodeText(readFileSync(join(folder, name))));
    for (const [index, { content }] of file.documents.entries()) {
      if (typeof content.value !== 'object') continue;
      const edits = pathsOf(content.value).flatMap((path, i) =>
        editsAt(content.value, path, VALUES[i % VALUES.length]),
      );
      for (const edit of edits) {
        count++;
        const miss = check(file, index, edit);
        if (miss) misses.push(`${name}#${index} ${toJson(edit)}: ${miss}`);
      }
    }
  }
  console.log(`${count} edits, ${misses.length} misses`);
  expect(count).toBeGreaterThan(0);
  expect(misses.slice(0, 20)).toEqual([]);
});

function check(file, index, edit) {
  const result = applyEdits(file, index, [edit]);
  if (!result.ok) return result.reason;
  const values = (parsed) => parsed.documents.map(({ content }) => content.value ?? null);
  const expected = values(file).with(index, expectedValue(file.documents[index].content.value, edit));
  if (!equal(values(parseFile(result.file.text)), expected)) return 'wrong value';
  const line = lineChangedOutsideTarget(file, index, edit, result.file.text);
  return line === undefined ? undefined : `changed ${JSON.stringify(line)}`;
}
