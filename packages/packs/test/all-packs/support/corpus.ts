import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function corpusPath(...parts) {
  const folder = process.env.FORMWORK_CORPUS;
  if (!folder) throw new Error('Set FORMWORK_CORPUS to the folder that holds crds/ and verdicts/.');
  return join(folder, ...parts);
}

export const readCorpus = (...parts) => readFileSync(corpusPath(...parts), 'utf8');
