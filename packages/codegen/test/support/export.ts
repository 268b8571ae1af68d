import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { exportCode, sourceOfDocument } from '../../src/export-code.ts';

export function exportText(text, language) {
  const file = parseFile(text);
  return exportCode(
    file.documents.map((_, index) => sourceOfDocument('a.yaml', file, index)),
    language,
    packs,
  );
}

export async function codeOf(text, language) {
  const result = await exportText(text, language);
  if ('refusal' in result) throw new Error(result.refusal);
  return result.code;
}

export const objectsIn = (text) => parseFile(text).documents.map(({ content }) => content.value);
