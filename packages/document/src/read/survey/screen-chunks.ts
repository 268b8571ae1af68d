import type { Problem } from '../../types.ts';
import { checkTotals } from '../check-file.ts';
import { Refusal } from '../problems.ts';
import { type Chunk, refusedChunk } from '../read-chunk.ts';
import { surveyYaml } from './survey-yaml.ts';

/** Less new text than this is parsed in a moment, so it needs no survey. */
export const WORTH_SCREENING = 1024 * 1024;

/** What is plainly past a limit: the whole file, or some of its chunks. */
export type Screening = { readonly problem: Problem } | { readonly refused: readonly Chunk[] };

export function screenChunks(texts: readonly string[]): Screening {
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
