import { equal, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { joinPath } from '../file-paths.ts';
import { chartValueOf, localDependenciesOf } from '../helm/chart.ts';
import type { Layout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import type { Source, Trace } from './source.ts';

/** The open file that Helm names, such as `shop/charts/db/templates/a.yaml`. It starts with the chart's name. */
export function templateNamed(name: string, folder: string, layout: Layout): string | undefined {
  const path = name.slice(name.indexOf('/') + 1);
  if (layout.files.has(joinPath(folder, path))) return joinPath(folder, path);
  const [, dependency, rest] = /^charts\/([^/]+)(\/.*)/.exec(path) ?? [];
  const home = localDependenciesOf(chartValueOf(folder, layout))
    .map((location) => joinPath(folder, location))
    .find((chart) => stringAt(chartValueOf(chart, layout), ['name']) === dependency);
  return rest && home !== undefined ? templateNamed(rest, home, layout) : undefined;
}

/** A rendered object's template, then the values in the order that Helm lays them over each other. */
export function helmSources(template: string, { folder, recipe, deployer }: Target, layout: Layout): Source[] {
  const file = templateNamed(template, folder, layout);
  if (file === undefined || recipe?.tool !== 'helm') return [];
  const values = [joinPath(folder, 'values.yaml'), ...recipe.valuesFiles].flatMap((name): Source[] => {
    const value = chartValueOf('', layout, name);
    return value ? [{ type: 'values', file: name, index: 0, path: [], value }] : [];
  });
  const given: Source[] = deployer?.settings
    ? [{ type: 'values', file: deployer.file, index: deployer.index, ...deployer.settings }]
    : [];
  return [{ type: 'template', file, index: 0, path: [], value: null }, ...values, ...given];
}

interface TemplateLine {
  /** Counts from 0. */
  readonly line: number;
  /** The part of the path below the key on that line. */
  readonly rest: Path;
}

/** A template is no YAML, so the keys of a path are looked for in its text, each below the one before. */
export function findInTemplate(lines: readonly string[], object: Value, path: Path): TemplateLine {
  const kind = lines.findIndex((text) => text.trimEnd() === `kind: ${stringAt(object, ['kind'])}`);
  let found: TemplateLine = { line: Math.max(kind, 0), rest: path };
  let from = lines.findLastIndex((text, i) => i < kind && text.startsWith('---')) + 1;
  let parentIndent = -1;
  for (const [depth, key] of path.entries()) {
    if (typeof key === 'number') continue;
    const below = linesBelow(lines, from, parentIndent).filter(({ name }) => name === key);
    const shallowest = below.filter(({ indent }) => below.every((other) => other.indent >= indent));
    const item = path[depth - 1];
    const match = shallowest[typeof item === 'number' ? Math.min(item, shallowest.length - 1) : 0];
    if (!match) break;
    found = { line: match.line, rest: path.slice(depth + 1) };
    [from, parentIndent] = [match.line + 1, match.indent];
  }
  return found;
}

function linesBelow(
  lines: readonly string[],
  from: number,
  parentIndent: number,
): { line: number; indent: number; name: string }[] {
  const keys = [];
  for (let line = from; line < lines.length && !lines[line]?.startsWith('---'); line++) {
    const [, lead, name] = /^([ -]*)["']?([\w$][\w./-]*)["']?:(?:\s|$)/.exec(lines[line] ?? '') ?? [];
    if (lead === undefined || name === undefined) continue;
    if (lead.length <= parentIndent) break;
    keys.push({ line, indent: lead.length, name });
  }
  return keys;
}

/** The values that a template's line, or the action just before or after it, passes on unchanged to a field. */
export function traceToValues(
  lines: readonly string[],
  { line, rest }: TemplateLine,
  built: Value | undefined,
  sources: readonly Source[],
): Trace | undefined {
  const nearby = rest.length > 0 || typeof built === 'object' ? [line, line + 1, line - 1] : [line];
  const paths = nearby.flatMap((at) =>
    [...(lines[at] ?? '').matchAll(/\.Values((?:\.\w+)+)/g)].map(([, names = '']) => [
      ...names.split('.').slice(1),
      ...rest,
    ]),
  );
  for (const path of paths) {
    const source = sources.findLast(({ type, value }) => type === 'values' && valueAt(value, path) !== undefined);
    if (source && built !== undefined && equal(valueAt(source.value, path), built)) return { source, path };
  }
  return undefined;
}
