import { parseFile, positionAt, type Value } from '@formwork/document';

/** The documents of a text that the user tries out, less the empty ones, or the first thing that is wrong with it. */
export function readPasted(text: string): { readonly values: readonly Value[] } | { readonly problem: string } {
  const file = parseFile(text);
  for (const { start, content } of file.documents) {
    const [problem] = content.problems;
    if (problem) return { problem: `Line ${positionAt(file, start + problem.range.start).line}: ${problem.message}` };
  }
  return { values: file.documents.map(({ content }) => content.value ?? null).filter((value) => value !== null) };
}
