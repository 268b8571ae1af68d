import { describe, expect, test } from 'vitest';
import { applyEdits, parseFile } from '../src/index.ts';
import { duplicate, edited, insert, move, remove, rename, set } from './support/edits.ts';

/** Each case also holds with CRLF line ends. */
const cases = (rows) =>
  test.each(rows)('%s', (_, before, edit, after) => {
    expect(edited(before, edit)).toBe(after);
    expect(edited(before.replaceAll('\n', '\r\n'), edit)).toBe(after.replaceAll('\n', '\r\n'));
  });

describe('set', () => {
  cases([
    [
      'changes one character beside comments',
      "# agreed\nsize:  2   # per zone\nzone: 'west'\n",
      set(['size'], 3),
      "# agreed\nsize:  3   # per zone\nzone: 'west'\n",
    ],
    ['keeps the quotes', "a: 'x'\n", set(['a'], "it's"), "a: 'it''s'\n"],
    [
      'leaves other spellings alone',
      'mode: 0640\nat: 2031-04-05\nnote: a\n',
      set(['note'], 'b'),
      'mode: 0640\nat: 2031-04-05\nnote: b\n',
    ],
    ['leaves an equal value as it is spelt', 'mode: 0640\n', set(['mode'], 416), 'mode: 0640\n'],
    ['writes long integers exactly', 'a: 1\n', set(['a'], 9007199254740993n), 'a: 9007199254740993\n'],
    [
      'quotes what kubectl would misread',
      'a: 1\n',
      set(['on'], ['no', 'y', '089', '1_000', '1e3']),
      'a: 1\n"on":\n  - "no"\n  - "y"\n  - "089"\n  - "1_000"\n  - "1e3"\n',
    ],
    ['fills a null before its comment', 'a: # why\nb: 1\n', set(['a', 'c'], 1), 'a: # why\n  c: 1\nb: 1\n'],
    ['turns {} into a block', 'a: {}  # why\n', set(['a', 'b'], {}), 'a:  # why\n  b: {}\n'],
    [
      'follows the indentation',
      'a:\n    b:\n    - 1\n',
      set(['a', 'c', 'd', 0], 2),
      'a:\n    b:\n    - 1\n    c:\n        d:\n        - 2\n',
    ],
    ['follows the other documents', 'a: 1\n---\nb:\n- 1\n', set(['c'], [1]), 'a: 1\nc:\n- 1\n---\nb:\n- 1\n'],
    ['adds no final line break', 'a: 1\nb: 2', set(['c'], 3), 'a: 1\nb: 2\nc: 3'],
    [
      'puts metadata after kind',
      'kind: A\nspec: 1\n',
      set(['metadata', 'name'], 'a'),
      'kind: A\nmetadata:\n  name: a\nspec: 1\n',
    ],
    [
      'puts apiVersion below the heading',
      '# heading\nkind: A\n',
      set(['apiVersion'], 'v1'),
      '# heading\napiVersion: v1\nkind: A\n',
    ],
    [
      'puts the name first',
      'metadata:\n  labels: {}\n',
      set(['metadata', 'name'], 'a'),
      'metadata:\n  name: a\n  labels: {}\n',
    ],
    ['writes lines as a block', 'a: x # why\n', set(['a'], 'one\ntwo\n'), 'a: | # why\n  one\n  two\n'],
    [
      "keeps a block's indentation",
      'a: |\n     one\n\nb: 1\n',
      set(['a'], 'one\ntwo'),
      'a: |-\n     one\n     two\n\nb: 1\n',
    ],
    [
      'quotes where a block would swallow a comment',
      'a: x\n    # deep\n',
      set(['a'], 'one\ntwo'),
      'a: "one\\ntwo"\n    # deep\n',
    ],
    ['adds to a flow map', 'a: { b: 1 }\n', set(['a', 'c'], 'x, y'), 'a: { b: 1, c: "x, y" }\n'],
    [
      'writes only what differs',
      'a:\n  b: 1 # keep\n  c: 2\n',
      set(['a'], { b: 1, d: 3 }),
      'a:\n  b: 1 # keep\n  d: 3\n',
    ],
    [
      'edits an item of a List',
      'kind: List\nitems:\n- a: 1\n',
      set(['kind'], 'A'),
      'kind: List\nitems:\n- kind: A\n  a: 1\n',
    ],
    [
      'keeps JSON as JSON',
      '{\n\t"a": {}\n}\n',
      set(['a', 'b'], ['no']),
      '{\n\t"a": {\n\t\t"b": [\n\t\t\t"no"\n\t\t]\n\t}\n}\n',
    ],
    ['gives a key without a value one', 'a: {b, c: 1}\n', set(['a', 'b'], 2), 'a: {b: 2, c: 1}\n'],
    ['gives braces to a bare pair', 'a: [b: 1]\n', set(['a', 0, 'c'], 2), 'a: [{b: 1, c: 2}]\n'],
    ['edits under an explicit key', '? a\n: b: 1\n', set(['a', 'c'], 2), '? a\n: b: 1\n  c: 2\n'],
  ]);

  test('keys with dots, slashes and special names stay flat', () => {
    const keys = ['example.com/team', 'x~1y', '0', 'a[0]', '__proto__'];
    const tags = (value) =>
      `tags: {example.com/team: ${value}, "x~1y": ${value}, "0": ${value}, "a[0]": ${value}, __proto__: ${value}}`;
    expect(edited(tags('a'), ...keys.map((key) => set(['tags', key], 'b')))).toBe(tags('b'));
  });

  test('quotes that are needed only halfway through a word do not stay', () => {
    const typed = (text) => edited(text, ...['', 'n', 'ng', 'ng\n', 'nginx'].map((value) => set(['a'], value)));
    expect(typed('a: x\n')).toBe('a: nginx\n');
    expect(typed("a: 'x'\n")).toBe("a: 'nginx'\n");
  });
});

describe('remove, insert, move, duplicate and rename', () => {
  cases([
    ['the first key of an item', '- a: 1 # gone\n  b: 2\n', remove(0, 'a'), '- b: 2\n'],
    ['the last key leaves {}', 'a: # why\n  b: 1\nc: 2\n', remove('a', 'b'), 'a: {} # why\nc: 2\n'],
    ['the last item leaves []', 'a:\n- 1\n', remove('a', 0), 'a: []\n'],
    ['a comment above stays', '# about\na: 1\nb: 2\n', remove('a'), '# about\nb: 2\n'],
    ['the last line of JSON takes the comma above', '{\n  "a": 1,\n  "b": 2\n}\n', remove('b'), '{\n  "a": 1\n}\n'],
    [
      'an item goes above the comments of the next',
      '# one\n- 1\n# two\n- 2\n',
      insert([1], 9),
      '# one\n- 1\n- 9\n# two\n- 2\n',
    ],
    ['a spaced list stays spaced', '- 1\n\n- 2\n', insert([2], 3), '- 1\n\n- 2\n\n- 3\n'],
    ['a comma goes before the comment', 'a: [\n  1 # one\n]\n', insert(['a', 1], 2), 'a: [\n  1, # one\n  2\n]\n'],
    [
      'comments travel',
      '# one\n- a: 1 # 1\n  # more\n\n# two\n- 2\n',
      move([0], 1),
      '# two\n- 2\n\n# one\n- a: 1 # 1\n  # more\n',
    ],
    ['comments travel in brackets', 'a: [\n  1, # one\n  2\n]\n', move(['a', 1], 0), 'a: [\n  2,\n  1 # one\n]\n'],
    [
      'a copy is as written, less its anchor',
      '- &x\n  a: 0640 # mode\n',
      duplicate(0),
      '- &x\n  a: 0640 # mode\n-\n  a: 0640 # mode\n',
    ],
    ['a key keeps its place and its value', 'a: 0640 # mode\nb: 1\n', rename(['a'], 'on'), '"on": 0640 # mode\nb: 1\n'],
  ]);
});

describe('anchors', () => {
  const base = 'base: &b\n  x: 1\n  z: 2\n';
  cases([
    ['an alias is overridden locally', `${base}use: *b\n`, set(['use', 'x'], 9), `${base}use:\n  <<: *b\n  x: 9\n`],
    [
      'a merged key is overridden locally',
      `${base}use: {<<: *b}\n`,
      set(['use', 'x'], 9),
      `${base}use: {<<: *b, x: 9}\n`,
    ],
    [
      'an override spells a number as its merged key does',
      'a: &a {9000: x}\nb:\n  <<: *a\n',
      set(['b', '9000'], 'z'),
      'a: &a {9000: x}\nb:\n  <<: *a\n  9000: z\n',
    ],
    [
      'an override spells a boolean as its merged key does',
      'a: &a {y: 1, "1": 1}\nb: {<<: *a}\n',
      set(['a'], { true: 2, 1: 2 }),
      'a: &a {y: 2, "1": 2}\nb: {<<: *a, "1": 1, y: 1}\n',
    ],
    [
      'removing a merged key writes out the rest',
      `${base}use:\n  <<: *b\n`,
      remove('use', 'x'),
      `${base}use:\n  z: 2\n`,
    ],
    ['an alias keeps its value when its anchor changes', 'a: &a 1\nb: *a\n', set(['a'], 2), 'a: &a 2\nb: 1\n'],
    [
      'a merge keeps its value when its anchor changes',
      `${base}use:\n  <<: *b\n`,
      set(['base', 'x'], 9),
      `${base.replace(1, 9)}use:\n  <<: *b\n  x: 1\n`,
    ],
    ['an alias survives the removal of its anchor', 'a: &a [1]\nb: *a\n', remove('a'), 'b:\n  - 1\n'],
  ]);
});

test.each([
  ['a: 1\nb: 2', rename(['a'], 'b'), /already a key/],
  ['a: 5', set(['a', 'b'], 1), /a is not a map/],
  ['a: [1]', insert(['a', 3], 1), /no place/],
  ['a: [1]', move(['a', 0], 1), /past the ends/],
  ['a: 1', remove('b'), /nothing at b/],
  ['a: 1', set(['a'], Infinity), /infinity/],
  ['a: "open', set(['a'], 1), /Fix that first/],
  ['kind: A', set(['items'], [{}, {}]), /number of documents/],
])('on %j, %j is refused with a reason', (text, edit, reason) => {
  expect(applyEdits(parseFile(text), 0, [set(['first'], 1), edit])).toEqual({
    ok: false,
    reason: expect.stringMatching(reason),
  });
});

test.each([
  ['a: ["x", "y"]\n', 'a: ["x", "y", "z"]\n'],
  ["a:\n- 'x'\n- '*'\n", "a:\n- 'x'\n- '*'\n- 'z'\n"],
  ['a: ["1", "*"]\n', 'a: ["1", "*", z]\n'],
  ['a: ["x", w]\n', 'a: ["x", w, z]\n'],
])('a string added to %j gets quotes only where its neighbours chose them', (before, after) => {
  const result = applyEdits(parseFile(before), 0, [{ op: 'insert', path: ['a', 2], value: 'z' }]);
  expect(result.file.text).toBe(after);
});
