import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyEdits,
  cursorContext,
  equal,
  fromJson,
  isMap,
  locate,
  parseFile,
  parseValue,
  pathAt,
  spliceBetween,
  toJson,
  toYaml,
  valueAt,
} from '../src/index.ts';
import { lineChangedOutsideTarget } from './support/changed-lines.ts';
import { editsAt, expectedValue, pathsOf, textOf } from './support/edits.ts';
import { values, yamlTexts } from './support/generate.ts';

const runs = (numRuns) => ({ seed: 20_311, numRuns });
const firstValue = (text) => parseFile(text).documents[0].content.value;
const oneOf = (options, choice) => options[choice % options.length];

/** Picks an edit for the text, makes it, and holds the result against a fresh parse. */
function checkEdit(text, where, which, value) {
  const file = parseFile(text);
  const root = file.documents[0].content.value;
  const edit = oneOf(editsAt(root, oneOf(pathsOf(root), where), value), which);
  const shown = `${toJson(edit)} on\n${text}`;
  const result = applyEdits(file, 0, [edit]);
  expect(result.reason, shown).toBeUndefined();
  const after = textOf(result);
  expect(firstValue(after), shown).toEqual(expectedValue(root, edit));
  expect(equal(result.file.documents[0].content.value, firstValue(after)), shown).toBe(true);
  if (text.includes('\r\n')) expect(after, shown).not.toMatch(/(?<!\r)\n/);
  return { file, edit, after, shown: `${shown}\ngave\n${after}` };
}

test('an edit gives the intended value and changes no line outside its target', () => {
  const property = fc.property(yamlTexts({ anchors: false }), fc.nat(), fc.nat(), values, (...choices) => {
    const { file, edit, after, shown } = checkEdit(...choices);
    expect(lineChangedOutsideTarget(file, 0, edit, after), shown).toBeUndefined();
    const comments = (text) => (text.match(/# c\d+/g) ?? []).sort();
    if (['move', 'insert', 'rename'].includes(edit.op)) expect(comments(after), shown).toEqual(comments(file.text));
  });
  fc.assert(property, runs(1000));
});

test('an edit among anchors, aliases and merge keys changes no other value', () => {
  const property = fc.property(yamlTexts({ anchors: true }), fc.nat(), fc.nat(), values, (...choices) => {
    checkEdit(...choices);
  });
  fc.assert(property, runs(1000));
});

test('a new key lands where the order puts it, and no other key or line moves', () => {
  const property = fc.property(yamlTexts({ anchors: false }), fc.nat(), fc.nat(), values, (text, where, at, value) => {
    const file = parseFile(text);
    const root = file.documents[0].content.value;
    const maps = pathsOf(root).filter((path) => path.length > 0 && isMap(valueAt(root, path)));
    fc.pre(maps.length > 0);
    const path = oneOf(maps, where);
    const keysIn = (parsed) => {
      const startOf = (key) => locate(parsed, 0, [...path, key]).key.start;
      return Object.keys(valueAt(parsed.documents[0].content.value, path)).sort((a, b) => startOf(a) - startOf(b));
    };
    const keys = keysIn(file);
    const order = keys.toSpliced(at % (keys.length + 1), 0, 'added');
    const edit = { op: 'set', path: [...path, 'added'], value };
    const after = textOf(applyEdits(file, 0, [edit], (asked) => (equal(asked, path) ? ['unwritten', ...order] : [])));
    const shown = `${order} in\n${text}\ngave\n${after}`;
    expect(keysIn(parseFile(after)), shown).toEqual(order);
    expect(firstValue(after), shown).toEqual(expectedValue(root, edit));
    expect(lineChangedOutsideTarget(file, 0, edit, after), shown).toBeUndefined();
  });
  fc.assert(property, runs(500));
});

test('JSON stays JSON, and stays laid out as it was', () => {
  const property = fc.property(
    values,
    fc.constantFrom(0, 2, 4),
    fc.nat(),
    fc.nat(),
    values,
    (spec, indent, ...choices) => {
      const { after, edit, file, shown } = checkEdit(`${toJson({ kind: 'Widget', spec }, indent)}\n`, ...choices);
      expect(equal(fromJson(after), firstValue(after)), shown).toBe(true);
      const keepsOrder = edit.op !== 'set' || !isMap(edit.value);
      const shape = (text) => text.replace(/,$/gm, '').split('\n').sort();
      if (keepsOrder && indent > 0 && file.text !== after)
        expect(shape(after), shown).toEqual(shape(`${toJson(fromJson(after), indent)}\n`));
    },
  );
  fc.assert(property, runs(400));
});

test('whatever is typed, parsing from the previous parse gives what a fresh parse gives', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'ab1 \n:#-"\'|,]&*{\t'), maxLength: 3 });
  const texts = fc.oneof(
    yamlTexts({ anchors: true }),
    yamlTexts({ anchors: false }),
    values.map((spec) => toJson({ spec }, 1)),
  );
  const everything = (file) =>
    file.documents.map(({ start, end, content }, index) => {
      const places = pathsOf(content.value).map((path) => locate(file, index, path));
      return { start, end, content, places };
    });
  const property = fc.property(
    texts,
    fc.nat(),
    fc.nat(),
    fc.nat(2),
    typed,
    (text, where, within, deleted, inserted) => {
      const before = parseFile(text);
      const { value } = locate(before, 0, oneOf(pathsOf(before.documents[0].content.value), where));
      const at = value.start + (within % (value.end - value.start + 1));
      const after = text.slice(0, at) + inserted + text.slice(at + deleted);
      expect(everything(parseFile(after, before)), after).toEqual(everything(parseFile(after)));
      expect(cursorContext(after, at)?.range.start ?? 0).toBeLessThanOrEqual(at);
    },
  );
  fc.assert(property, runs(1000));
});

test('the place of each written key leads back to its path, by the tree and by the cursor', () => {
  const property = fc.property(yamlTexts({ anchors: false }), (text) => {
    const file = parseFile(text);
    for (const path of pathsOf(file.documents[0].content.value)) {
      const { key } = locate(file, 0, path);
      if (!key) continue;
      expect(pathAt(file, key.start), text).toEqual({ index: 0, path });
      if (!/[[{]/.test(text) && !path.includes('true'))
        expect(cursorContext(text, key.start).path, text).toEqual(path.slice(0, -1));
    }
  });
  fc.assert(property, runs(200));
});

test('a value survives being written as YAML and as JSON', () => {
  const property = fc.property(values, (value) => {
    expect(parseValue(toYaml(value))).toEqual({ ok: true, value });
    expect(fromJson(toJson(value, 2))).toEqual(value);
  });
  fc.assert(property, runs(500));
});

test('the splice between two texts turns one into the other', () => {
  const part = fc.string({ unit: fc.constantFrom('a', 'b', '\r\n', '\n', '😀', '😁', 'x'.repeat(700)) });
  const property = fc.property(part, part, part, part, (head, old, added, tail) => {
    const [before, after] = [head + old + tail, head + added + tail];
    const { start, end, text } = spliceBetween(before, after);
    expect(before.slice(0, start) + text + before.slice(end)).toBe(after);
    expect(text.length).toBeLessThanOrEqual(added.length);
    expect(text.isWellFormed()).toBe(true);
  });
  fc.assert(property, runs(200));
});
