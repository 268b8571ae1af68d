import type { WorkspaceDocument, WorkspaceFile } from '../workspace/file.ts';
import { lacksSecretValues } from '../workspace/withheld.ts';

/** Throws where writing the text out would lose something: a withheld Secret value, or bytes that could not be decoded. */
export function refuseIncomplete(file: WorkspaceFile, documents: readonly WorkspaceDocument[]): void {
  if (documents.some(({ content }) => content.problems.some(({ code }) => code === 'encoding'))) {
    throw new Error(
      `${file.name} was not UTF-8 or UTF-16, so some characters were lost on reading. Convert it, and open it again.`,
    );
  }
  const incomplete = documents.find((document) => lacksSecretValues(file, document));
  if (!incomplete) return;
  const { kind = file.name, name = '' } = incomplete.identity ?? {};
  throw new Error(
    `${`${kind} ${name}`.trim()} lacks Secret values, which drafts do not keep. Enter them again or remove them.`,
  );
}
