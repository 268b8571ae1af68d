import { readdirSync } from 'node:fs';
import { equal, parseFile } from '@formwork/document';
import { allCrdsOf } from '@formwork/schemas';
import { describe, expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { corpusPath, readCorpus } from './support/corpus.ts';

/** The one place where a built-in schema may say less than the upstream one, as docs/packs.md tells. */
const MAY_STAY_OPEN = 'Stack.spec.workspaceTemplate.spec.podTemplate';

const NESTED = ['properties', 'items', 'additionalProperties'];
const OWN_WORDS = ['description', 'x-formwork-unchecked'];

function comparable(keyword, value) {
  if (keyword === 'required' || keyword === 'enum') return value?.toSorted();
  // The rules are written here; the conformance run holds their verdicts against the server's.
  return keyword === 'x-kubernetes-validations' ? value?.length : value;
}

function* differences(ours, theirs, path, inUnchecked = false) {
  if (!ours || !theirs) return yield `${path}: ${ours ? 'only built in' : 'only upstream'}`;
  const unchecked = inUnchecked || (ours['x-formwork-unchecked'] && path.startsWith(MAY_STAY_OPEN));
  const open = unchecked && ours['x-kubernetes-preserve-unknown-fields'];
  for (const keyword of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
    if (NESTED.includes(keyword) || OWN_WORDS.includes(keyword)) continue;
    if (open && keyword === 'x-kubernetes-preserve-unknown-fields') continue;
    if (!equal(comparable(keyword, ours[keyword]), comparable(keyword, theirs[keyword]))) yield `${path}: ${keyword}`;
  }
  for (const name of new Set([ours, theirs].flatMap(({ properties }) => Object.keys(properties ?? {})))) {
    if (open && !ours.properties?.[name]) continue;
    yield* differences(ours.properties?.[name], theirs.properties?.[name], `${path}.${name}`, unchecked);
  }
  for (const keyword of ['items', 'additionalProperties']) {
    if (ours[keyword] || theirs[keyword]) yield* differences(ours[keyword], theirs[keyword], `${path}.*`, unchecked);
  }
}

const upstream = readdirSync(corpusPath('crds'), { recursive: true }).filter((file) => file.endsWith('.yaml'));

function upstreamSpec({ group, names }) {
  const file = upstream.find((name) => name.endsWith(`${group}_${names.plural}.yaml`));
  return parseFile(readCorpus('crds', file)).documents[0].content.value.spec;
}

const outline = ({ group, names, scope, versions }) => ({
  group,
  names,
  scope,
  versions: Object.fromEntries(
    versions.map(({ name, served, storage, deprecated = false, subresources = {} }) => [
      name,
      { served, storage, deprecated, subresources },
    ]),
  ),
});

const builtIn = (await Promise.all(packs.map(allCrdsOf))).flat();

describe.each(builtIn.map(({ spec }) => [spec.names.kind, spec]))('%s', (kind, ours) => {
  const theirs = upstreamSpec(ours);

  test('has the names, scope and versions of the upstream CRD', () => {
    expect(outline(ours)).toEqual(outline(theirs));
  });

  test.each(ours.versions)(
    '$name has its fields, types, enums, defaults, bounds and required lists',
    ({ name, schema }) => {
      const other = theirs.versions.find((version) => version.name === name).schema;
      expect([...differences(schema.openAPIV3Schema, other.openAPIV3Schema, kind)]).toEqual([]);
    },
  );
});
