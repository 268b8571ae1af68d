import { expect, test } from 'vitest';
import { readCorpus } from './support/corpus.ts';
import { declaredRules } from './support/inspect.ts';

test("every rule of the operators' rule table exists, with its severity", () => {
  const rows = [...readCorpus('..', 'operator-rules.md').matchAll(/^\|([a-z-]+\/[a-z0-9-]+)\|.*\|(error|warning)\|/gm)];
  const severitiesOf = (id) => [
    ...new Set(declaredRules.filter((rule) => rule.id === id).map((rule) => rule.severity)),
  ];

  expect(rows.length).toBeGreaterThan(100);
  expect(rows.map(([, id]) => `${id} ${severitiesOf(id)}`)).toEqual(
    rows.map(([, id, severity]) => `${id} ${severity}`),
  );
});
