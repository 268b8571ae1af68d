import type { Value } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Layout, RepositoryFile } from '../layout.ts';
import { suspectTexts } from './variables.ts';

/** A statement of Jinja, ERB or ytt on a line of its own. */
const STATEMENT = /^[ \t]*(\{%|<%|#@ )/m;
const templates = new WeakMap<object, boolean>();

/** Whether a file that was come upon in a folder is some tool's template, of which no document need be whole. */
export function isTemplate({ name, parsed, found }: RepositoryFile, { uses }: Layout): boolean {
  if (!found || uses.has(name)) return false;
  const { text, documents } = parsed;
  const problems = documents.flatMap(({ content }) => content.problems);
  const known =
    templates.get(parsed) ??
    (problems.some(({ code }) => code === 'helm-template') ||
      ((problems.length > 0 || text.includes('#@ ')) && STATEMENT.test(text)));
  templates.set(parsed, known);
  return known;
}

/**
 * What another tool, a script or the reader fills in: `{{ name }}`, `$(NAME)`, `$NAME`, `((name))`,
 * `__NAME__`, `%NAME%`, `@NAME@`, `#{name}#`, and words such as `REPLACE_ME` and `YOUR_DOMAIN`. No tool fills in
 * `<name>`, so that keeps the server's verdict.
 */
const PLACEHOLDER =
  /\{\{.*\}\}|\$\([\w.-]+\)|\$[A-Z][A-Z\d_]{2,}|\(\([\w./-]+\)\)|(__|%|@)[A-Z][A-Z\d_]+\1|#\{[\w.-]+\}|\b(REPLACE|CHANGE_?ME|YOUR[_-]|PLACEHOLDER)/;
const LONGEST_PLACEHOLDER_VALUE = 300;

/** In a folder, a value that is plainly still to be filled in earns a note. An operator may have templates of its own. */
export function excusePlaceholder(finding: Finding, document: Value | undefined): Finding {
  const isPlaceholder = (text: string): boolean =>
    text.length <= LONGEST_PLACEHOLDER_VALUE && !text.includes('\n') && PLACEHOLDER.test(text);
  if (
    finding.severity === 'info' ||
    !['schema', 'cel'].includes(finding.source) ||
    !suspectTexts(finding, document).some(isPlaceholder)
  )
    return finding;
  const { quickFix: _, ...rest } = finding;
  return {
    ...rest,
    severity: 'info',
    code: 'variable',
    message: `This holds a placeholder. As it stands: ${finding.message}`,
  };
}
