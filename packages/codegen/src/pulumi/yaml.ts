import { toYaml, type Value } from '@formwork/document';
import { commentLines, entryLines, indentLines, joinSections, type Layout } from '../layout.ts';
import { type Collection, type Entry, type Expression, isCollection } from '../program/model.ts';
import { camelCase } from '../program/names.ts';
import type { Writer } from '../writer.ts';
import { howToSet, PULUMI_LIMITS, type PulumiResource, pickClasses } from './classes.ts';

const LAYOUT: Layout = { indent: '  ', commentMark: '#', commentGap: ' ' };

export const pulumiYaml: Writer = {
  ...PULUMI_LIMITS,
  refuseKey: (key) =>
    /^fn::/i.test(key) ? 'has a name that Pulumi YAML would run as a function.' : PULUMI_LIMITS.refuseKey(key),
  async write(program, knowledge) {
    const { secrets, notes } = program;
    // The generic class for custom resources is written by hand in each SDK, so Pulumi YAML has none.
    const resources = await pickClasses(program, knowledge, () => false);
    const secretLines = secrets.flatMap((secret) => [
      ...commentLines([howToSet(secret)], LAYOUT, 1),
      `  ${camelCase(secret.name)}:`,
      '    type: string',
      '    secret: true',
    ]);
    return joinSections([
      commentLines(notes, LAYOUT),
      ['name: kubernetes-objects', 'runtime: yaml'],
      secrets.length > 0 ? ['config:', ...secretLines] : [],
      // No blank line parts them, since it could become part of a text that ends the one before.
      ['resources:', ...resources.flatMap(writeResource)],
    ]);
  },
};

function writeResource({ name, identity, sdkClass, args, comments, dependsOn }: PulumiResource): string[] {
  const typed = typeof sdkClass === 'object';
  const type = typed ? `${identity.group || 'core'}/${identity.version}:${identity.kind}` : 'yaml/v2:ConfigGroup';
  const properties = typed
    ? writeEntries(args, 3)
    : ['      objs:', ...writeEntry({ key: '0', value: args, commentsAbove: [] }, 'list', 4)];
  const needed = dependsOn.map((other) => `        - \${${camelCase(other)}}`);
  return [
    ...commentLines(comments, LAYOUT, 1),
    `  ${camelCase(name)}:`,
    `    type: kubernetes:${type}`,
    ...(properties.length > 0 ? ['    properties:', ...properties] : []),
    ...(needed.length > 0 ? ['    options:', '      dependsOn:', ...needed] : []),
  ];
}

function writeEntries({ type, entries }: Collection, depth: number): string[] {
  return entries.flatMap((entry) => writeEntry(entry, type, depth));
}

function writeEntry(entry: Entry, parent: Collection['type'], depth: number): string[] {
  const { key, value } = entry;
  const indent = LAYOUT.indent.repeat(depth);
  const inner = isCollection(value) ? writeEntries(value, depth + 1) : [];
  const leaf = inner.length > 0 ? null : leafOf(value);
  const written = toYaml(parent === 'map' ? { [escapeDollars(key)]: leaf } : [leaf]).slice(0, -1);
  if (inner.length === 0) return entryLines(entry, indentLines(written, indent).trimStart(), LAYOUT, depth);
  const head = written.replace(/ null$/, '');
  if (parent === 'map') return [...entryLines(entry, head, LAYOUT, depth), ...inner];
  // An item's first field shares the line of its dash, so that field's comments go above the dash.
  const first = inner.findIndex((line) => !line.trimStart().startsWith('#'));
  const comments = [...entry.commentsAbove, ...[entry.trailingComment ?? []].flat()];
  return [
    ...commentLines(comments, LAYOUT, depth),
    ...inner.slice(0, first).map((line) => indent + line.trimStart()),
    `${indent}- ${inner[first]?.trimStart()}`,
    ...inner.slice(first + 1),
  ];
}

function leafOf(expression: Expression): Value {
  if (expression.type === 'secret') return `\${${camelCase(expression.variable.name)}}`;
  if (expression.type !== 'scalar') return expression.type === 'map' ? {} : [];
  return typeof expression.value === 'string' ? escapeDollars(expression.value) : expression.value;
}

/** Pulumi YAML reads `$$` as one sign and `${` as the start of an expression, in keys too. */
function escapeDollars(text: string): string {
  return text.replace(/\$(?=[${])/g, '$&$&');
}
