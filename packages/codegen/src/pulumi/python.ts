import {
  bracket,
  commentLines,
  entryLines,
  escapeUnprintable,
  escapeWide,
  isMultiline,
  isShortList,
  joinSections,
  type Layout,
  quote,
  widthOf,
} from '../layout.ts';
import {
  type Collection,
  describeObject,
  type Entry,
  type Expression,
  isCollection,
  type Scalar,
  type SecretVariable,
} from '../program/model.ts';
import { camelCase, snakeCase, wordsOf } from '../program/names.ts';
import type { Writer } from '../writer.ts';
import { classPathOf, howToSet, PULUMI_LIMITS, type PulumiResource, pickClasses } from './classes.ts';

const BLACK_WIDTH = 88;
const LAYOUT: Layout = { indent: '    ', commentMark: '#', commentGap: '  ', width: BLACK_WIDTH };
/** The fields of Kubernetes that are keywords to the SDK. */
const KEYWORD = /^(continue|except|exec|from|not)$/;

export const pulumiPython: Writer = {
  ...PULUMI_LIMITS,
  async write(program, knowledge) {
    const { secrets, notes } = program;
    const resources = await pickClasses(program, knowledge, ({ entries }) =>
      entries.every(({ key }) => /^(apiVersion|kind|metadata|spec)$/.test(key)),
    );
    for (const { identity, args } of resources) {
      if (hasNullField(args))
        notes.add(`Pulumi's Python SDK leaves out the null fields of ${describeObject(identity)}.`);
    }
    const usesPulumi = secrets.length > 0 || resources.some(({ dependsOn }) => dependsOn.length > 0);
    return joinSections([
      commentLines(notes, LAYOUT),
      [...(usesPulumi ? ['import pulumi'] : []), 'import pulumi_kubernetes as k8s'],
      secrets.length > 0 ? ['config = pulumi.Config()', ...secrets.flatMap(writeSecret)] : [],
      ...resources.map(writeResource),
    ]);
  },
};

export function pythonName(field: string): string {
  return KEYWORD.test(field) ? `${field}_` : snakeCase(wordsOf(field));
}

function hasNullField({ type, entries }: Collection): boolean {
  return entries.some(({ value }) =>
    isCollection(value) ? hasNullField(value) : type === 'map' && value.type === 'scalar' && value.value === null,
  );
}

/** On one line if Black would leave it so, else one item a line, which a final comma keeps. */
function writeCall(open: string, items: readonly string[], close: string, depth: number): string {
  const line = open + items.join(', ') + close;
  if (!line.includes('\n') && widthOf(LAYOUT.indent.repeat(depth) + line) <= BLACK_WIDTH) return line;
  return bracket(
    open,
    items.map((item) => `${LAYOUT.indent.repeat(depth + 1)}${item},`),
    close,
    LAYOUT,
    depth,
  );
}

function writeSecret(secret: SecretVariable): string[] {
  const call = writeCall(`${snakeCase(secret.name)} = config.require_secret(`, [`"${camelCase(secret.name)}"`], ')', 0);
  return [...commentLines([howToSet(secret)], LAYOUT), call];
}

function writeResource({
  name,
  sdkClass,
  args,
  stateName,
  comments,
  dependsOn,
  hasDependents,
}: PulumiResource): string[] {
  const fields =
    sdkClass === 'group'
      ? [`    ${bracket('objs=[', [`        ${write(args, 2)},`], '],', LAYOUT, 1)}`]
      : args.entries.flatMap((entry) => writeEntry(entry, `${pythonName(entry.key)}=`, 1));
  const needed = writeCall('depends_on=[', dependsOn.map(snakeCase), '],', 2).slice(0, -1);
  return [
    ...commentLines(comments, LAYOUT),
    `${hasDependents ? `${snakeCase(name)} = ` : ''}k8s.${classPathOf(sdkClass)}(`,
    `    ${writeQuoted(stateName)},`,
    ...fields,
    ...(dependsOn.length > 0 ? [`    ${writeCall('opts=pulumi.ResourceOptions(', [needed], '),', 1)}`] : []),
    ')',
  ];
}

function writeEntry(entry: Entry, lead: string, depth: number): string[] {
  const { value } = entry;
  const code =
    isCollection(value) && isShortList(value)
      ? writeCall(
          `${lead}[`,
          value.entries.map((item) => write(item.value, depth)),
          '],',
          depth,
        )
      : `${lead}${write(value, depth)},`;
  return entryLines(entry, code, LAYOUT, depth);
}

function write(expression: Expression, depth: number): string {
  if (expression.type === 'secret') return snakeCase(expression.variable.name);
  if (expression.type === 'scalar') return writeScalar(expression.value);
  const { type, entries, schema } = expression;
  const leadOf = (key: string): string => `${writeQuoted(schema?.properties ? pythonName(key) : key)}: `;
  const lines = entries.flatMap((entry) => writeEntry(entry, type === 'map' ? leadOf(entry.key) : '', depth + 1));
  return type === 'map' ? bracket('{', lines, '}', LAYOUT, depth) : bracket('[', lines, ']', LAYOUT, depth);
}

function writeScalar(value: Scalar): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'string') return String(value).replace('e+', 'e');
  if (!isMultiline(value)) return writeQuoted(value);
  const escaped = value.replaceAll('\\', '\\\\').replace(/"(?=""|"?$)/g, '\\"');
  return `"""\\\n${escapeUnprintable(escaped, escapeWide)}"""`;
}

/** Black takes double quotes unless they need more escapes. */
function writeQuoted(text: string): string {
  return quote(text, text.split('"').length > text.split("'").length ? "'" : '"', escapeWide);
}
