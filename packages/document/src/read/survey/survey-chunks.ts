import type { Problem } from '../../types.ts';
import { checkTotals } from '../check-file.ts';
import { Refusal } from '../problems.ts';
import { type Chunk, refusedChunk } from '../read-chunk.ts';
import { surveyYaml } from './survey-yaml.ts';

/** Less new text than this is parsed in a moment, so it needs no survey. */
export const WORTH_SURVEYING = 1024 * 1024;

/** The problem of a file that is past a limit as a whole, or else the chunks that are. */
export type FileSurvey = { readonly problem: Problem } | { readonly refused: readonly Chunk[] };

export function surveyChunks(texts: readonly string[]): FileSurvey {
  const refused: Chunk[] = [];
  let [documents, expansion] = [0, 0];
  for (const text of texts) {
    try {
      const survey = surveyYaml(text);
      documents += survey.items ?? 1;
      expansion += survey.expansion;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push(refusedChunk(text, error.problem));
    }
  }
  const problem = checkTotals(documents, expansion);
  return problem ? { problem } : { refused };
}
