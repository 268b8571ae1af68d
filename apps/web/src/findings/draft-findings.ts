import { equal, type ParsedFile } from '@formwork/document';
import type { Finding, LocatedFinding } from '@formwork/schemas';
import { findPlaceholders } from '../workspace/placeholders.ts';
import { WITHHELD, withheldPaths } from '../workspace/withheld.ts';
import { placeFinding } from './place-finding.ts';

/** Adds what only the page knows: withheld Secret values and a template's placeholders. */
export function withDraftFindings(
  file: ParsedFile,
  index: number,
  findings: readonly LocatedFinding[],
  isLive: boolean,
): readonly LocatedFinding[] {
  const document = file.documents[index];
  const holdsMarker = document && file.text.slice(document.start, document.end).includes(WITHHELD);
  const withheld = holdsMarker ? withheldPaths(document.content.value) : [];
  const added = [
    ...withheld.map(
      (path): Finding => ({
        severity: 'error',
        source: 'yaml',
        code: 'withheld',
        path,
        message: `Drafts do not keep Secret values. Enter this one again, or remove it${isLive ? ' here and, once applied, in the cluster' : ''}.`,
        quickFix: { title: 'Remove it', edits: [{ op: 'remove', path }] },
      }),
    ),
    ...findPlaceholders(file, index).map(
      ({ path, request }): Finding => ({
        severity: 'warning',
        source: 'yaml',
        code: 'placeholder',
        path,
        message: `Fill in: ${request || 'your own value'}`,
      }),
    ),
  ];
  if (added.length === 0) return findings;
  // The marker is not the user's value, so what the schema thinks of it is noise.
  const kept = findings.filter((finding) => !withheld.some((path) => equal(path, finding.path)));
  return [...added.map((finding) => placeFinding(file, index, finding)), ...kept];
}
