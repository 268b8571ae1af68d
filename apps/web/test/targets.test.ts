import { expect, test } from 'vitest';
import { targetsOfFile } from '../src/targets/targets-of-selection.ts';

test("a further file of a chart's values belongs to the targets that name it", () => {
  const files = ['values.yaml', 'values-prod.yaml', 'templates/a.yaml'];
  const targets = Object.entries({ plain: [], prod: files.slice(0, 2) }).map(([name, valuesFiles]) => ({
    name,
    files,
    recipe: { tool: 'helm', valuesFiles },
  }));
  expect(files.map((file) => targetsOfFile(file, targets).map(({ name }) => name))).toEqual([
    ['plain', 'prod'],
    ['prod'],
    ['plain', 'prod'],
  ]);
});
