import type { WorkspaceDocument, WorkspaceFile } from '../workspace/file.ts';
import { lacksSecretValues } from '../workspace/withheld.ts';

/** Throws where a document still holds the marker of a withheld Secret value. */
export function refuseIncomplete(file: WorkspaceFile, documents: readonly WorkspaceDocument[]): void {
  const incomplete = documents.find((document) => lacksSecretValues(file, document));
  if (!incomplete) return;
  const { kind = file.name, name = '' } = incomplete.identity ?? {};
  throw new Error(
    `${`${kind} ${name}`.trim()} lacks Secret values, which drafts do not keep. Enter them again or remove them.`,
  );
}
