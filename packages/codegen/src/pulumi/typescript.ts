import {
  bracket,
  commentLines,
  entryLines,
  escapeUnprintable,
  escapeUtf16,
  isMultiline,
  joinSections,
  type Layout,
  quote,
} from '../layout.ts';
import type { Expression } from '../program/model.ts';
import { camelCase } from '../program/names.ts';
import type { Writer } from '../writer.ts';
import { classPathOf, howToSet, PULUMI_LIMITS, type PulumiResource, pickClasses } from './classes.ts';

const LAYOUT: Layout = { indent: '  ', commentMark: '//', commentGap: ' ' };

export const pulumiTypeScript: Writer = {
  ...PULUMI_LIMITS,
  refuseKey: (key) =>
    key === '__proto__' ? 'has a name that the TypeScript SDK would drop.' : PULUMI_LIMITS.refuseKey(key),
  async write(program, knowledge) {
    const { secrets, notes } = program;
    const resources = await pickClasses(program, knowledge);
    const secretLines = secrets.flatMap((secret) => [
      ...commentLines([howToSet(secret)], LAYOUT),
      `const ${camelCase(secret.name)} = config.requireSecret("${camelCase(secret.name)}");`,
    ]);
    const usesConfig = secrets.length > 0;
    return format(
      joinSections([
        commentLines(notes, LAYOUT),
        [
          'import * as k8s from "@pulumi/kubernetes";',
          ...(usesConfig ? ['import * as pulumi from "@pulumi/pulumi";'] : []),
        ],
        usesConfig ? ['const config = new pulumi.Config();', ...secretLines] : [],
        ...resources.map(writeResource),
      ]),
    );
  },
};

/** Prettier's line breaks depend on too much to imitate, and it runs anywhere. */
async function format(code: string): Promise<string> {
  const [prettier, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return prettier.format(code, { parser: 'babel-ts', plugins });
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
  const given = [
    writeQuoted(stateName),
    sdkClass === 'group' ? `{\nobjs: [${write(args)}] }` : write(args),
    ...(dependsOn.length > 0 ? [`{ dependsOn: [${dependsOn.map(camelCase).join(', ')}] }`] : []),
  ];
  const lead = hasDependents ? `const ${camelCase(name)} = ` : '';
  return [...commentLines(comments, LAYOUT), `${lead}new k8s.${classPathOf(sdkClass)}(${given.join(', ')});`];
}

function write(expression: Expression): string {
  if (expression.type === 'secret') return camelCase(expression.variable.name);
  if (expression.type === 'scalar')
    return typeof expression.value === 'string' ? writeString(expression.value) : String(expression.value);
  const isMap = expression.type === 'map';
  const lines = expression.entries.flatMap((entry) => {
    const key = /^[a-z_$][\w$]*$/i.test(entry.key) ? entry.key : writeQuoted(entry.key);
    return entryLines(entry, `${isMap ? `${key}: ` : ''}${write(entry.value)},`, LAYOUT, 0);
  });
  return isMap ? bracket('{', lines, '}', LAYOUT, 0) : bracket('[', lines, ']', LAYOUT, 0);
}

function writeString(text: string): string {
  if (!isMultiline(text)) return writeQuoted(text);
  return `\`\\\n${escapeUnprintable(text.replace(/[\\`]|\$(?=\{)/g, '\\$&'), escapeUtf16)}\``;
}

function writeQuoted(text: string): string {
  return quote(text, '"', escapeUtf16);
}
