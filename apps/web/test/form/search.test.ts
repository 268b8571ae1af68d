import { QUANTITY_PATTERN } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { findFields, indexFields } from '../../src/form/search/find-fields.ts';
import { indexWritten } from '../../src/form/search/index-written.ts';
import { resolvePath, withTypedIndexes } from '../../src/form/search/resolve-path.ts';
import { wayToField } from '../../src/form/search/way-to-field.ts';
import { openSpec } from './support.tsx';

const text = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const list = (items) => ({ type: 'array', items });
const map = (additionalProperties) => ({ type: 'object', additionalProperties });

/** Where the first result of a search leads, and the text once it is picked. */
function search(properties, yaml, query, focus = []) {
  const opened = openSpec({ properties }, yaml);
  const { field, value, session } = opened.spec.parent;
  const [first] = findFields([...indexFields(field), ...indexWritten(field, value)], query, () => 0);
  const { path } = resolvePath(field, value, withTypedIndexes(first.path, query), focus);
  session.edit(wayToField(field, value, path));
  return { at: path.join('/'), text: opened.text() };
}

test('search finds a field by path, name and help, and leads to an item that can hold it', () => {
  const branches = {
    http: object({ port: text }),
    dns: object({ zone: { ...text, description: 'Where records go.' } }),
  };
  const solvers = list(object(branches, { oneOf: [{ required: ['http'] }, { required: ['dns'] }] }));
  const go = (query) => search({ solvers }, 'spec: {solvers: [{http: {}}]}', query).at;
  for (const query of ['.spec.solvers[0].http.port', '/spec/solvers/0/http/port', 'port']) {
    expect(go(query)).toBe('spec/solvers/0/http/port');
  }
  expect(go('records')).toBe('spec/solvers/1/dns/zone');
});

test.each([
  ['.spec.rules[1].name', 'spec/rules/1/name'],
  ['/spec/rules/1/name', 'spec/rules/1/name'],
  ['.spec.rules[].name', 'spec/rules/0/name'],
  ['.spec.rules[9].name', 'spec/rules/2/name'],
  ['.spec.data.key1', 'spec/data/key1'],
  ['.spec.data["a.b/c"]', 'spec/data/a.b/c'],
  ['/spec/data/a.b~1c', 'spec/data/a.b/c'],
  ['key10', 'spec/data/key10'],
  ['.spec.pools.b.size', 'spec/pools/b/size'],
])('%s leads to that very entry', (query, at) => {
  const properties = { rules: list(object({ name: text })), data: map(text), pools: map(object({ size: text })) };
  const yaml =
    'spec: {rules: [{name: a}, {name: b}], data: {key10: x, key1: x, a.b/c: x}, pools: {a: {size: s}, b: {size: s}}}';
  expect(search(properties, yaml, query).at).toBe(at);
});

test('search stays in the list item that has the focus, unless the query names another', () => {
  const properties = { rules: list(object({ name: text, host: text })) };
  const from = (query) =>
    search(properties, 'spec: {rules: [{host: a}, {name: b}]}', query, ['spec', 'rules', 1, 'name']).at;
  expect(from('host')).toBe('spec/rules/1/host');
  expect(from('.spec.rules[0].host')).toBe('spec/rules/0/host');
});

test('looking up a group of fields writes nothing', () => {
  const affinity = object({ nodeAffinity: object({ weight: text }) });
  expect(search({ affinity }, 'spec: {}', 'nodeAffinity')).toEqual({
    at: 'spec/affinity/nodeAffinity',
    text: 'spec: {}',
  });
});

test('a field of an empty map leads to the map, and no key is made up', () => {
  const yaml = 'spec: {pools: {}}\n';
  expect(search({ pools: map(object({ size: text })) }, yaml, 'size')).toEqual({ at: 'spec/pools', text: yaml });
});

test('a field of a branch gets an item of that type', () => {
  const filter = object(
    { type: { ...text, enum: ['Mirror', 'Rewrite'] }, mirror: object({ to: text }), rewrite: object({ host: text }) },
    {
      'x-kubernetes-validations': ['Mirror', 'Rewrite'].flatMap((type) => [
        { rule: `!(has(self.${type.toLowerCase()}) && self.type != '${type}')` },
        { rule: `!(!has(self.${type.toLowerCase()}) && self.type == '${type}')` },
      ]),
    },
  );
  const yaml = 'spec:\n  filters:\n    - type: Mirror\n';
  expect(search({ filters: list(filter) }, yaml, 'host').text).toBe(`${yaml}    - type: Rewrite\n      rewrite: {}\n`);
});

test('a whole word of the path counts for more than part of one', () => {
  const taints = list(object({ key: text }));
  expect(search({ startupTaints: taints, taints }, 'spec: {}', 'taints key').at).toBe('spec/taints/0/key');
});

test('looking up a field of status writes nothing', () => {
  const { field, value } = openSpec({}, 'spec: {}').spec.parent;
  expect(wayToField(field, value, ['status', 'ready'])).toEqual([]);
});

test.each(['spec.resources.limits.memory', 'memory limit', 'limits memory'])('"%s" finds an unset amount', (query) => {
  const amounts = map({ 'x-kubernetes-int-or-string': true, pattern: QUANTITY_PATTERN });
  const resources = object({ requests: amounts, limits: amounts });
  expect(search({ resources }, 'spec: {}', query).at).toBe('spec/resources/limits/memory');
  expect(search({ containers: list(object({ resources })) }, 'spec: {containers: [{}]}', query).at).toBe(
    'spec/containers/0/resources/limits/memory',
  );
});
