import { decodeText, parseFile } from '@formwork/document';
import { joinPath, localDependenciesOf, type Obstacle } from '@formwork/repository/builds';
import type { Copy } from './create-copy.ts';

const LEFT_BEHIND = new Set(['.git', 'node_modules']);

/** Copies a chart to `to`, with the charts that it depends on by `file://` where `helm dependency build` would put them. */
export async function copyChart(
  folder: string,
  to: string,
  copy: Copy,
  above: readonly string[] = [],
): Promise<Obstacle[]> {
  const file = joinPath(folder, 'Chart.yaml');
  const { type } = await copy.look(file);
  if (type !== 'file') return [{ cause: type === 'folder' ? 'unreadable' : type, detail: folder }];
  const obstacles = await copyTree(folder, to, copy, []);
  const present = await copy.list(joinPath(folder, 'charts'));
  const chart = parseFile(decodeText(await copy.read(file))).documents[0]?.content.value;
  for (const [i, path] of localDependenciesOf(chart).entries()) {
    const dependency = joinPath(folder, path);
    const name = dependency.split('/').at(-1);
    const isThere = present.some(
      (entry) => entry === name || (entry.endsWith('.tgz') && entry.replace(/-v?\d+\.\d.*/, '') === name),
    );
    if (isThere || [...above, folder].includes(dependency)) continue;
    const inner = await copyChart(dependency, `${to}/charts/local-${i}`, copy, [...above, folder]);
    obstacles.push(...inner.map((obstacle) => ({ file, field: ['dependencies'], ...obstacle })));
  }
  return obstacles;
}

async function copyTree(name: string, to: string, copy: Copy, above: readonly string[]): Promise<Obstacle[]> {
  const { type, real } = await copy.look(name);
  if (type === 'file') await copy.write(to, await copy.read(name));
  if (type === 'outside') return [{ cause: type, detail: name }];
  if (type !== 'folder' || above.includes(real)) return [];
  const entries = (await copy.list(name)).filter((entry) => !LEFT_BEHIND.has(entry));
  const obstacles: Obstacle[] = [];
  for (const entry of entries)
    obstacles.push(...(await copyTree(joinPath(name, entry), `${to}/${entry}`, copy, [...above, real])));
  return obstacles;
}
