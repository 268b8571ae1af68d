// Holds the sources to the import rules, then shows on a throwaway tree that each rule can fail.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import config from '../.dependency-cruiser.mjs';
import { fail, root } from './lib/run.mjs';

/** For each rule, a file and an import that breaks it. */
const BREACHES = {
  'document-stands-alone': ['packages/document/src/a.ts', '../../schemas/src/leaf.ts'],
  'schemas-know-no-packs': ['packages/schemas/src/a.ts', '../../packs/src/leaf.ts'],
  'packages-know-no-apps': ['packages/packs/src/a.ts', '../../../apps/api/src/leaf.ts'],
  'packages-run-anywhere': ['packages/packs/src/b.ts', 'node:fs'],
  'api-knows-no-page': ['apps/api/src/a.ts', '../../web/src/leaf.ts'],
  'page-takes-only-the-contract': ['apps/web/src/a.ts', '../../api/src/leaf.ts'],
  'page-takes-only-types': ['apps/web/src/b.ts', '../../api/src/contract/leaf.ts'],
  'no-cycles': ['apps/web/src/c.ts', './c.ts'],
  'no-missing-imports': ['apps/web/src/d.ts', 'not-installed'],
};

const { violations, totalCruised } = await check(root);
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} -> ${to}`);
if (violations.length > 0) fail(`${violations.length} imports break the rules in .dependency-cruiser.mjs.`);

const tree = realpathSync(mkdtempSync(join(tmpdir(), 'formwork-imports-')));
for (const [file, target] of Object.values(BREACHES)) {
  if (target.startsWith('.')) write(join(tree, dirname(file), target), 'export const leaf = 1;');
  write(join(tree, file), `import { leaf } from '${target}';\nexport const used = leaf;`);
}
const caught = new Set((await check(tree)).violations.map(({ rule }) => rule.name));
process.chdir(root);
rmSync(tree, { recursive: true });
const blind = config.forbidden.map(({ name }) => name).filter((name) => !caught.has(name));
if (blind.length > 0) fail(`These rules missed an import that breaks them: ${blind.join(', ')}.`);
console.log(`${totalCruised} modules keep the ${config.forbidden.length} import rules, and each rule can fail.`);

async function check(folder) {
  process.chdir(folder);
  const options = { ...config.options, validate: true, ruleSet: config };
  const { enhancedResolveOptions } = config.options;
  return (await cruise(['packages', 'apps'], options, { ...enhancedResolveOptions, bustTheCache: true })).output
    .summary;
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
