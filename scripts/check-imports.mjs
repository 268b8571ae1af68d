// Holds the sources to the import rules, then shows on a throwaway tree that each rule can fail.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import config from '../.dependency-cruiser.mjs';
import { fail, root } from './lib/run.mjs';

const NO_FOLDER_CYCLES = 'no-cycles-among-page-folders';
const RULES = [...config.forbidden.map(({ name }) => name), NO_FOLDER_CYCLES];

const plain = (path) => `import { leaf } from '${path}';\nexport const used = leaf;`;
const typeOnly = (path) => `import type { leaf } from '${path}';\nexport type Used = typeof leaf;`;
const dynamic = (path) => `export const used = import('${path}');`;

/** Files, each with an import that breaks a rule. */
const BREACHES = [
  ['packages/document/src/a.ts', '../../schemas/src/leaf.ts'],
  ['packages/schemas/src/a.ts', '../../packs/src/leaf.ts'],
  ['packages/codegen/src/a.ts', '../../packs/src/leaf.ts'],
  ['packages/packs/src/a.ts', '../../../apps/api/src/leaf.ts'],
  ['packages/packs/src/b.ts', 'node:fs'],
  ['apps/api/src/a.ts', '../../web/src/leaf.ts'],
  ['apps/api/src/b.ts', '../../../packages/packs/src/index.ts'],
  ['apps/web/src/a.ts', '../../api/src/leaf.ts'],
  ['apps/web/src/b.ts', '../../api/src/contract/leaf.ts'],
  ['apps/web/src/c.ts', './c.ts'],
  ['apps/web/src/d.ts', 'not-installed'],
  ['apps/web/src/ui/a.ts', '../workspace/leaf.ts', typeOnly],
  ['apps/web/src/workspace/a.ts', '../form/leaf.ts', dynamic],
  ['apps/web/src/form/a.ts', '../shell/leaf.ts'],
  ['apps/web/src/form/b.ts', '../graph/leaf.ts', typeOnly],
  ['apps/web/src/graph/a.ts', '../form/leaf.ts', dynamic],
];

const { violations, moduleCount } = await check(root);
for (const { rule, where } of violations) console.error(`${rule}: ${where}`);
if (violations.length > 0) fail(`${violations.length} imports break the rules.`);

const tree = realpathSync(mkdtempSync(join(tmpdir(), 'formwork-imports-')));
for (const [file, imported, importing = plain] of BREACHES) {
  if (imported.startsWith('.')) write(join(tree, dirname(file), imported), 'export const leaf = 1;');
  write(join(tree, file), importing(imported));
}
const caught = new Set((await check(tree)).violations.map(({ rule }) => rule));
process.chdir(root);
rmSync(tree, { recursive: true });
const blind = RULES.filter((name) => !caught.has(name));
if (blind.length > 0) fail(`These rules missed an import that breaks them: ${blind.join(', ')}.`);
console.log(`${moduleCount} modules keep the ${RULES.length} import rules, and each rule can fail.`);

async function check(folder) {
  process.chdir(folder);
  const options = { ...config.options, validate: true, ruleSet: config };
  const { enhancedResolveOptions } = config.options;
  const { output } = await cruise(['packages', 'apps'], options, { ...enhancedResolveOptions, bustTheCache: true });
  const broken = output.summary.violations.map(({ rule, from, to }) => ({
    rule: rule.name,
    where: `${from} -> ${to}`,
  }));
  return { violations: [...broken, ...folderCycles(output.modules)], moduleCount: output.modules.length };
}

/** Dynamic and type imports count. dependency-cruiser's own rule for folders would take in their subfolders too. */
function folderCycles(modules) {
  const folderOf = (path) => /^apps\/web\/src\/([^/]+)\//.exec(path)?.[1];
  const imports = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = [folderOf(source), folderOf(resolved)];
      if (from && to && from !== to) imports.set(from, (imports.get(from) ?? new Map()).set(to, source));
    }
  }
  const reach = (start) => {
    const reached = new Set([start]);
    for (const folder of reached) for (const next of imports.get(folder)?.keys() ?? []) reached.add(next);
    return reached;
  };
  return [...imports].flatMap(([from, imported]) =>
    [...imported]
      .filter(([to]) => reach(to).has(from))
      .map(([to, source]) => ({ rule: NO_FOLDER_CYCLES, where: `${source} -> ${to}/` })),
  );
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
