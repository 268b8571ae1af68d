import { type ParsedFile, type Path, pathAt } from '@formwork/document';
import { templates } from '@formwork/packs/templates';
import { PLACEHOLDER_MARK } from '@formwork/schemas';
import { MARKED_BLANK } from './drop-filled-marks.ts';

export interface Placeholder {
  readonly path: Path;
  /** What the template's comment asks for. */
  readonly request: string;
}

function markedLinesOf(yaml: string): string[] {
  return yaml.split('\n').flatMap((line) => (line.includes(PLACEHOLDER_MARK) ? line.trim() : []));
}

const templateLines = new Set(templates.flatMap(({ yaml }) => markedLinesOf(yaml)));

/** Makes the marks of the team's own templates count too. */
export function addTemplateMarks(texts: readonly string[]): void {
  for (const line of texts.flatMap(markedLinesOf)) templateLines.add(line);
}

/**
 * The marked lines that still read as their template wrote them, or whose value is still empty.
 * This loads every template, so import it late.
 */
export function findPlaceholders(file: ParsedFile, index: number): Placeholder[] {
  const document = file.documents[index];
  const text = document ? file.text.slice(document.start, document.end) : '';
  if (!document || !text.includes(PLACEHOLDER_MARK)) return [];
  return [...text.matchAll(/^.+$/gm)].flatMap(({ 0: line, index: start }) => {
    if (!templateLines.has(line.trim()) && !MARKED_BLANK.test(line)) return [];
    const [code = '', request = ''] = line.split(PLACEHOLDER_MARK);
    const path = code.trim() ? pathAt(file, document.start + start + code.trimEnd().length - 1)?.path : undefined;
    return path ? [{ path, request: request.replace(/^[:\s]+/, '').trim() }] : [];
  });
}
