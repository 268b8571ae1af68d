import { withValueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeThreeWay } from '../../src/apply/fields/merge-three-way.ts';
import { contentDigest } from '../../src/apply/plan/receipt.ts';
import { scrubberFor } from '../../src/apply/report/hide-secrets.ts';
import { parseFieldPath } from '../../src/apply/report/parse-field-path.ts';
import { secret } from './objects.ts';

const seeded = { seed: 7, numRuns: 300 };

describe("reading the server's field paths", () => {
  const object = {
    spec: {
      a: { x: 1 },
      'a.b': { c: 1 },
      tags: { 'a[0]': 1, 0: 1 },
      ports: [{ port: 1 }, { port: 80, name: 'a,b]' }],
      set: ['x', 'y'],
    },
  };

  test.each([
    ['spec.a.b.c', ['spec', 'a.b', 'c']],
    ['spec.a.missing.below', ['spec', 'a', 'missing', 'below']],
    ['spec.tags.a[0]', ['spec', 'tags', 'a[0]']],
    ['spec.tags[0]', ['spec', 'tags', '0']],
    ['spec.tags[new.key/x]', ['spec', 'tags', 'new.key/x']],
    ['.spec.ports[port=80,protocol="TCP"].name', ['spec', 'ports', 1, 'name']],
    ['.spec.ports[name="a,b]"]', ['spec', 'ports', 1]],
    ['.spec.ports[port=9].name', ['spec', 'ports']],
    ['.spec.set[="y"]', ['spec', 'set', 1]],
    ['spec.constructor', ['spec', 'constructor']],
  ])('%s', (text, path) => expect(parseFieldPath(text, object)).toEqual(path));

  test('finds any path of an object, whatever its keys hold', () => {
    const key = fc.string({ unit: fc.constantFrom(...'ab./[]0="'), minLength: 1, maxLength: 6 });
    const steps = fc.array(fc.oneof(key, fc.constant(0)), { maxLength: 5 });
    fc.assert(
      fc.property(steps, (rest) => {
        const path = ['spec', ...rest];
        const text = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
        expect(parseFieldPath(text, withValueAt({}, path, true))).toEqual(path);
      }),
      seeded,
    );
  });
});

describe('three-way merge', () => {
  const merge = (base, mine, theirs, theirsWins = []) =>
    mergeThreeWay({ base, stored: base, mine, theirs }, { theirsWins: new Set(theirsWins) });
  const entries = fc.dictionary(
    fc.constantFrom('a', 'b.c', 'constructor', 'd'),
    fc.constantFrom(0, '', null, false, 1),
  );
  const asItems = (map) => Object.entries(map).map(([name, value]) => ({ name, value }));
  const own = (map, key) => (Object.hasOwn(map, key) ? map[key] : undefined);

  test("keeps each side's changes, in maps and keyed lists, and reports exactly the keys that both changed", () => {
    fc.assert(
      fc.property(entries, entries, entries, (base, mine, theirs) => {
        const keys = Object.keys({ ...base, ...mine, ...theirs });
        const changed = (key) => own(mine, key) !== own(base, key);
        const expected = keys
          .map((key) => [key, own(changed(key) ? mine : theirs, key)])
          .filter(([, value]) => value !== undefined);
        const clashing = keys.filter((key) => new Set([base, mine, theirs].map((side) => own(side, key))).size === 3);
        const maps = merge(base, mine, theirs);
        expect(Object.entries(maps.merged).sort()).toEqual(expected.sort());
        expect(maps.clashes).toHaveLength(clashing.length);
        // In a list, a key that one side drops while it adds another may be a changed key.
        const lacks = (side, other) => Object.keys(other).some((key) => !Object.hasOwn(side, key));
        if ([mine, theirs].some((side) => lacks(side, base) && lacks(base, side))) return;
        const lists = merge(asItems(base), asItems(mine), asItems(theirs));
        expect(lists.merged.map(({ name, value }) => [name, value]).sort()).toEqual(expected);
        expect(lists.clashes).toHaveLength(clashing.length);
      }),
      seeded,
    );
  });

  const schema = {
    'x-kubernetes-list-map-keys': ['port', 'protocol'],
    items: { properties: { protocol: { default: 'TCP' } } },
  };
  const tcp = (...ports) => ports.map((port) => ({ port, protocol: 'TCP' }));
  const bare = (...ports) => ports.map((port) => ({ port }));

  test.each([
    ['both change the key', bare(8080), tcp(9090), bare(8080), 1],
    ['I change the key and they remove the item', bare(8080), [], bare(8080), 1],
    ['I remove the item and they change its key', [], tcp(9090), [], 1],
    ['I change key and name, and they the key', [{ port: 1, name: 'a' }], tcp(9090), [{ port: 1, name: 'a' }], 1],
    ['both change the key alike', bare(8080), tcp(8080), bare(8080), 0],
    ['I change the key and they add an item', bare(8080), tcp(80, 9090), [...bare(8080), ...tcp(9090)], 0],
    ['both add an item', bare(80, 1), tcp(80, 2), [...tcp(80), ...bare(1), ...tcp(2)], 0],
    [
      'they add the same port for UDP',
      [],
      [...tcp(80), { port: 80, protocol: 'UDP' }],
      [{ port: 80, protocol: 'UDP' }],
      0,
    ],
  ])('port 80, written without its protocol: %s', (_, mine, theirs, expected, clashes) => {
    const result = mergeThreeWay({ base: bare(80), stored: tcp(80), mine, theirs }, { schema });
    const keys = (list) => list.map(({ port, protocol = 'TCP' }) => `${port}/${protocol}`).sort();
    expect([keys(result.merged), result.clashes.length]).toEqual([keys(expected), clashes]);
  });

  test('a list without keys clashes as a whole, and can be left as theirs', () => {
    const versions = [{ args: ['a'] }, { args: ['a', 'b'] }, { args: ['c'] }];
    expect(merge(...versions)).toMatchObject({ merged: { args: ['a', 'b'] }, clashes: [{ id: '/args' }] });
    expect(merge(...versions, ['/args']).merged).toEqual({ args: ['c'] });
  });

  test('removing all labels spares one that was added meanwhile', () => {
    const { merged } = merge(
      { metadata: { labels: { a: '1' } } },
      { metadata: {} },
      { metadata: { labels: { a: '1', b: '2' } } },
    );
    expect(merged).toEqual({ metadata: { labels: { b: '2' } } });
  });
});

test('a digest cannot confirm a guess at a Secret value, and belongs to one cluster', () => {
  const live = (pw: string, resourceVersion: string) => ({
    ...secret('a', { data: { pw } }),
    metadata: { uid: 'u', resourceVersion },
  });
  const digest = contentDigest('one', live('YQ==', '5'), packs);
  expect(contentDigest('one', live('Yg==', '5'), packs)).toBe(digest);
  expect(contentDigest('one', live('Yg==', '6'), packs)).not.toBe(digest);
  expect(contentDigest('two', live('YQ==', '5'), packs)).not.toBe(digest);
});

test('hiding a short Secret value leaves the words around it readable', () => {
  const scrub = scrubberFor([secret('s', { stringData: { pin: 'a' } })], packs);
  expect(scrub('Invalid value: "a": too small')).toBe('Invalid value: "••••••": too small');
});
