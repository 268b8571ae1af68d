import {
  bracket,
  commentLines,
  entryLines,
  escapeWide,
  fitsIndentedBlock,
  hasComments,
  indentLines,
  isMultiline,
  isShortList,
  joinSections,
  type Layout,
  quote,
} from './layout.ts';
import {
  type Collection,
  describeObject,
  type Entry,
  type ExportedObject,
  type Expression,
  entryOf,
  type Program,
  type SecretVariable,
} from './program/model.ts';
import { snakeCase } from './program/names.ts';
import type { Writer } from './writer.ts';

const LAYOUT: Layout = { indent: '  ', commentMark: '#' };
const KEYWORD = /^(for|if|in|null|true|false)$/;

const refuseRecomposed = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== value.normalize('NFC')
    ? 'holds characters that Terraform would change, as it turns all text into Unicode form NFC.'
    : undefined;

export const terraform: Writer = {
  reserved: ['depends_on', 'for_each'],
  refuseValue: refuseRecomposed,
  refuseKey: refuseRecomposed,
  async write(program, { definitionOf }) {
    for (const { identity } of program.objects) {
      if (!identity.namespace && (await definitionOf(identity))?.namespaced)
        program.notes.add(`${describeObject(identity)} has no namespace, which kubernetes_manifest needs.`);
      if (identity.kind === 'CustomResourceDefinition' && program.objects.length > 1)
        program.notes.add('Terraform can plan an object only once its CRD is in the cluster, so apply the CRDs first.');
    }
    return writeProgram(program);
  },
};

function writeProgram({ objects, secrets, notes }: Program): string {
  return joinSections([commentLines(notes, LAYOUT), ...secrets.map(writeVariable), ...objects.map(writeResource)]);
}

function writeVariable({ name, about }: SecretVariable): string[] {
  return [
    `# Set it with: export TF_VAR_${snakeCase(name)}=...`,
    `variable "${snakeCase(name)}" {`,
    `  description = ${writeQuoted(about)}`,
    '  type        = string',
    '  sensitive   = true',
    '}',
  ];
}

function writeResource({ name, identity, body, comments, dependsOn }: ExportedObject): string[] {
  const isWriteOnly = identity.group === '' && identity.kind === 'Secret' && entryOf(body, 'stringData');
  const needed = dependsOn.map((other) => `kubernetes_manifest.${snakeCase(other)}`);
  const list =
    needed.length > 1
      ? bracket(
          '[',
          needed.map((each) => `    ${each},`),
          ']',
          LAYOUT,
          1,
        )
      : `[${needed}]`;
  return [
    ...commentLines(comments, LAYOUT),
    `resource "kubernetes_manifest" "${snakeCase(name)}" {`,
    `  manifest = ${write(body, 1)}`,
    ...(isWriteOnly
      ? [
          '',
          '  # The server does not give stringData back.',
          '  computed_fields = ["stringData", "metadata.labels", "metadata.annotations"]',
        ]
      : []),
    ...(needed.length > 0 ? ['', `  depends_on = ${list}`] : []),
    '}',
  ];
}

function write(expression: Expression, depth: number): string {
  if (expression.type === 'secret') return `var.${snakeCase(expression.variable.name)}`;
  if (expression.type === 'scalar')
    return typeof expression.value === 'string' ? writeString(expression.value, depth) : String(expression.value);
  if (expression.type === 'map') return bracket('{', writeFields(expression, depth + 1), '}', LAYOUT, depth);
  if (isShortList(expression)) return `[${expression.entries.map(({ value }) => write(value, depth)).join(', ')}]`;
  const lines = expression.entries.flatMap((entry) => {
    const code = write(entry.value, depth + 1);
    // Nothing may follow the word that ends a heredoc.
    const end = code.startsWith('<<') ? `\n${LAYOUT.indent.repeat(depth + 1)},` : ',';
    return entryLines(entry, code + end, LAYOUT, depth + 1);
  });
  return bracket('[', lines, ']', LAYOUT, depth);
}

/** The formatter lines up the `=` of neighbours, until a comment or a bracket that stays open comes between them. */
function writeFields({ entries }: Collection, depth: number): string[] {
  const groups: { entry: Entry; key: string; code: string }[][] = [];
  let joinable = false;
  for (const entry of entries) {
    const key = /^[a-z_]\w*$/i.test(entry.key) && !KEYWORD.test(entry.key) ? entry.key : writeQuoted(entry.key);
    const code = write(entry.value, depth);
    const aligns = !code.includes('\n') || code.startsWith('<<');
    if (!(joinable && aligns && !hasComments(entry))) groups.push([]);
    groups.at(-1)?.push({ entry, key, code });
    joinable = aligns;
  }
  return groups.flatMap((group) => {
    const width = group.reduce((widest, { key }) => Math.max(widest, countGraphemes(key)), 0);
    return group.flatMap(({ entry, key, code }) =>
      entryLines(entry, `${key}${' '.repeat(width - countGraphemes(key))} = ${code}`, LAYOUT, depth),
    );
  });
}

function countGraphemes(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}

function writeString(text: string, depth: number): string {
  if (!isMultiline(text)) return writeQuoted(text);
  const [outer, inner] = [LAYOUT.indent.repeat(depth), LAYOUT.indent.repeat(depth + 1)];
  if (!fitsIndentedBlock(text) || /\$\$+\{|%%+\{/.test(text)) {
    const lines = text.split('\n').map((line) => `${inner}${writeQuoted(line)},`);
    return bracket('join("\\n", [', lines, '])', LAYOUT, depth);
  }
  let end = 'EOT';
  while (text.includes(end)) end += '_';
  const body = indentLines(text.replace(/\n$/, '').replace(/[$%](?=\{)/g, '$&$&'), inner);
  return text.endsWith('\n')
    ? `<<-${end}\n${body}\n${outer}${end}`
    : `chomp(<<-${end}\n${body}\n${inner}${end}\n${outer})`;
}

/** `$${` is the escape of `${`, so a sign that already stands before one is written by its code. */
function writeQuoted(text: string): string {
  return quote(text, '"', escapeWide).replace(/(\$+|%+)\{/g, (_, signs: string) =>
    signs.length > 1 ? `${escapeWide(signs.charCodeAt(0)).repeat(signs.length)}{` : `${signs}${signs}{`,
  );
}
