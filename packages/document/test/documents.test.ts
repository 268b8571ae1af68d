import { expect, test } from 'vitest';
import { documentText, insertDocument, parseFile, removeDocument, replaceDocument } from '../src/index.ts';
import { textOf } from './support/edits.ts';

const list = 'kind: List\nitems:\n  # first\n  - a: |\n      text\n    b: &b 1 # why\n  - c: *b\n';

test.each([
  ['', 0, 'n1: 1 # new\n'],
  ['a: 1', 1, 'a: 1\n---\nn1: 1 # new\n'],
  ['a: 1\r\n---\r\n', 1, 'a: 1\r\n---\r\nn1: 1 # new\r\n'],
  ['---\n# about a\na: 1\n', 0, '---\nn1: 1 # new\n---\n# about a\na: 1\n'],
  ['{"a":1}', 1, '{"a":1}\n{"n1":1}\n'],
  ['{"kind":"List","items":[{"a":1}]}', 1, '{"kind":"List","items":[{"a":1},{"n1":1}]}'],
  [list, 1, list.replace('  - c', '  - n1: 1 # new\n  - c')],
  ['a: 1\n---\n{"b":1}{"c":1}\n', 2, 'a: 1\n---\n{"b":1}\n---\nn1: 1 # new\n---\n{"c":1}\n'],
  [list, 2, `${list}---\nn1: 1 # new\n`],
])('a document is inserted into %j at %i', (text, index, after) => {
  expect(textOf(insertDocument(parseFile(text), index, 'n1: 1 # new'))).toBe(after);
});

test.each([
  ['a: 1\n---\nb: 1\n', 0, 'b: 1\n'],
  ['a: 1\n---\n# about b\nb: "open\n---\nc: 1\n', 1, 'a: 1\n---\nc: 1\n'],
  ['---\na: 1\n', 0, ''],
  ['{"a":1}\n{"b":1}\n', 1, '{"a":1}\n'],
  ['a: 1\n---\n{"b":1}\n{"c":1}\n', 1, 'a: 1\n---\n{"c":1}\n'],
  ['{"a":1}\n{"b":1}\n---\nc: 1\n', 1, '{"a":1}\n---\nc: 1\n'],
  [list, 1, list.replace('  - c: *b\n', '')],
])('a document is removed from %j at %i', (text, index, after) => {
  expect(textOf(removeDocument(parseFile(text), index))).toBe(after);
});

test.each([
  ['a: 1\r\n---\r\nb: 1\r\n', 0, 'n1: 1 # new\r\n---\r\nb: 1\r\n'],
  ['{\n  "a": 1\n}\n', 0, '{\n  "n1": 1\n}\n'],
  [list, 1, list.replace('c: *b', 'n1: 1 # new')],
])('a document is replaced in %j at %i', (text, index, after) => {
  expect(textOf(replaceDocument(parseFile(text), index, 'n1: 1 # new'))).toBe(after);
});

test.each([
  ['a: 1\n---\n# about\nb: 0640', 1, '# about\nb: 0640\n'],
  [list, 0, '# first\na: |\n  text\nb: &b 1 # why\n'],
  [list, 1, 'c: 1\n'],
  ['apiVersion: v1\nkind: SecretList\nitems:\n- a: 1 # why\n', 0, 'apiVersion: v1\nkind: Secret\na: 1 # why\n'],
  ['{"kind": "List", "items": [\n  {\n    "a": 1\n  }\n]}', 0, '{\n  "a": 1\n}\n'],
])('a document of %j at %i stands alone', (text, index, alone) => {
  expect(documentText(parseFile(text), index)).toBe(alone);
});
