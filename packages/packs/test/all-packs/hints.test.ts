import { builtInSource, sameKind } from '@formwork/schemas';
import { rootField } from '@formwork/schemas/fields';
import { describe, expect, test } from 'vitest';
import { COMPOSITION } from '../../src/crossplane/kinds.ts';
import { patchInputSchema } from '../../src/crossplane/schemas/patch-input.ts';
import { packs } from '../../src/index.ts';

const source = builtInSource(packs, { helpText: false });
/** Crossplane 1's Composition is not built in. Its `spec` has the lists that became the patch function's input. */
const RESOURCES_MODE = { ...COMPOSITION, schema: { type: 'object', properties: { spec: patchInputSchema } } };
const definitions = [...(await source.load((await source.list()).kinds)), RESOURCES_MODE];

function childrenOf(field, segment) {
  const segments = segment === '*' ? [0, 'any key', ...Object.keys(field.schema.properties ?? {})] : [segment];
  return segments.flatMap((one) => field.child(one) ?? []);
}

function fieldsAt(roots, pattern) {
  const segments = pattern ? pattern.split(/(?<!\\)\./).map((segment) => segment.replaceAll('\\', '')) : [];
  return segments.reduce((fields, segment) => fields.flatMap((field) => childrenOf(field, segment)), roots);
}

function namedBy(hints) {
  return Object.entries(hints).flatMap(([pattern, { common = [], required = [], choices = [], columns = [] }]) => {
    const fields = [
      ...common,
      ...required,
      ...columns.map((name) => `*.${name}`),
      ...choices.flatMap(({ options }) => options.flatMap((option) => option.fields)),
    ];
    return [pattern, ...fields.map((field) => (pattern ? `${pattern}.${field}` : field))];
  });
}

const hasSchema = (guide) => definitions.some((kind) => sameKind(kind, guide));

async function withForms({ name, guides }) {
  const forms = guides.map(async (guide) => (guide.loadForm ? { ...guide, ...(await guide.loadForm()) } : []));
  return { name, guides: [...guides, ...(await Promise.all(forms)).flat()] };
}

const checked = await Promise.all(packs.filter(({ guides }) => guides.some(hasSchema)).map(withForms));

describe.each(checked)('the hints of $name', ({ guides }) => {
  // Kinds share fragments, so a field need only exist in one of the kinds whose hints name it.
  test('name only fields that exist', () => {
    const found = new Map();
    for (const guide of guides) {
      const roots = definitions.filter((kind) => sameKind(kind, guide)).map(({ schema }) => rootField(schema, guide));
      for (const pattern of roots.length > 0 ? namedBy(guide.hints) : []) {
        found.set(pattern, found.get(pattern) || pattern.includes('**') || fieldsAt(roots, pattern).length > 0);
      }
    }
    expect(found.size).toBeGreaterThan(0);
    expect([...found.keys()].filter((pattern) => !found.get(pattern))).toEqual([]);
  });

  test('summarise a value of any shape', () => {
    const odd = [null, 0, 'text', true, [], [null], {}, { name: {}, selector: 5, matchLabels: { a: { toString: 1 } } }];
    const hints = guides.flatMap((guide) => Object.values(guide.hints));
    const summaries = hints.flatMap(({ summary }) => (summary ? odd.map((value) => summary(value)) : []));
    expect(summaries.filter((summary) => typeof summary !== 'string' || /undefined|\[object/.test(summary))).toEqual(
      [],
    );
  });
});
