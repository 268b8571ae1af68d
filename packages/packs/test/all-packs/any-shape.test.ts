import { childEntries, parseFile, withValueAt } from '@formwork/document';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { templates } from '../../src/templates.ts';
import { explain, findingsOf } from './support/inspect.ts';

function pathsIn(value, path) {
  const entries = childEntries(value);
  return [path, ...entries.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

const odd = fc.constantFrom(null, '', 'text', '99999999h', -1, 1e300, false, [], [null], [[]], {}, { toString: 1 });

test.each(templates)('rules and explainers cope with a half-typed $id', async ({ yaml }) => {
  const objects = parseFile(yaml).documents.map(({ content }) => content.value);
  const places = objects.flatMap((object, index) =>
    pathsIn(object, [index]).filter((path) => path.length > 1 && !['kind', 'apiVersion'].includes(path[1])),
  );

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), odd, async (path, value) => {
      const changed = withValueAt(objects, path, value);
      const findings = await findingsOf(changed);
      expect(findings.filter(({ message }) => message.includes('could not be run'))).toEqual([]);
      for (const object of changed) {
        const explanations = explain([object, ...changed.filter((other) => other !== object)], { nodes: [{}] });
        expect(JSON.stringify(explanations)).not.toMatch(/undefined|NaN|\[object/);
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});
