import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commentsOf, parseFile } from '../src/index.ts';
import { yamlTexts } from './support/generate.ts';

const brief = (text, index = 0) =>
  commentsOf(parseFile(text), index).map(
    ({ path, text, trailing }) => `${path.join('.')}${trailing ? '<' : '^'}${text}`,
  );

test('gives each comment to its field, and takes no text for one', () => {
  const text = `# head
a: "x # not" # one
# two
b:
  # three
  - c: | # four
      # text
    "#": a#b
d: [1, 2] # five
e: # six
  f:
# foot
`;
  expect(brief(text)).toEqual([
    '^ head',
    'a< one',
    'b^ two',
    'b.0^ three',
    'b.0.c< four',
    'd< five',
    'e< six',
    '^ foot',
  ]);
});

test('an item of a List has only its own', () => {
  const text = 'apiVersion: v1\nkind: List\nitems:\n- kind: A # one\n- kind: B # two\n  # three\n  b: 1\n';
  expect([brief(text, 0), brief(text, 1)]).toEqual([['kind< one'], ['kind< two', 'b^ three']]);
});

test('finds just the text that can be cut from a document without changing it', () => {
  const property = fc.property(yamlTexts({ anchors: true }), (written) => {
    // What stands above the marker is no part of the document.
    const text = written.replace(/^.*?^---/ms, '---');
    const file = parseFile(text);
    const { value } = file.documents[0]?.content ?? {};
    fc.pre(value !== undefined);
    const inert = [...text.matchAll(/(?<=^|\s)#/g)].filter(({ index }) => {
      const changed = parseFile(`${text.slice(0, index + 1)}!${text.slice(index + 1)}`);
      return JSON.stringify(changed.documents[0].content.value) === JSON.stringify(value);
    });
    expect(commentsOf(file, 0)).toHaveLength(inert.length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
