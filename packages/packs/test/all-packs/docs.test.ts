import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { declaredRules } from './support/inspect.ts';

const PAGE = fileURLToPath(new URL('../../../../docs/packs.md', import.meta.url));
const MARK = '<!-- The rest is generated from the code: npx vitest run packages/packs/test/all-packs/docs -u -->';

const distinct = (values) => [...new Set(values)];

function row(id) {
  const parts = declaredRules.filter((rule) => rule.id === id);
  const cells = [
    `\`${id}\``,
    distinct(
      parts.map(({ severity, source }) => (source === 'reference' ? `${severity}, across objects` : severity)),
    ).join('; '),
    distinct(parts.flatMap(({ kinds }) => kinds)).join(', '),
    distinct(parts.map(({ summary }) => summary.replaceAll('|', '\\|'))).join(' '),
  ];
  return `| ${cells.join(' | ')} |`;
}

test('docs/packs.md lists the rules that the code has', async () => {
  const ids = distinct(declaredRules.map(({ id }) => id)).sort();
  const tables = distinct(ids.map((id) => id.split('/')[0])).map((prefix) =>
    [
      `### ${prefix}\n`,
      '| Code | Severity | Kinds | Rule |',
      '| --- | --- | --- | --- |',
      ...ids.filter((id) => id.startsWith(`${prefix}/`)).map(row),
    ].join('\n'),
  );
  const [prose] = readFileSync(PAGE, 'utf8').split(MARK);
  await expect(`${prose}${MARK}\n\n${tables.join('\n\n')}\n`).toMatchFileSnapshot(PAGE);
});
