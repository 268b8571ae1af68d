import { equal, type ParsedFile, type Path, valueAt } from '@formwork/document';
import type { Finding, LocatedFinding } from '@formwork/schemas';
import { findPlaceholders } from '../workspace/placeholders.ts';
import { isWithheldOnDisk, withheldPathsIn } from '../workspace/withheld.ts';
import { placeFinding } from './place-finding.ts';

function withheldFinding(path: Path, isOnDisk: boolean, isLive: boolean): Finding {
  const finding = { severity: 'error', source: 'yaml', code: 'withheld', path } as const;
  if (isOnDisk) {
    const message =
      'The file on disk that had this Secret value changed or is gone. Enter it again, or reload the file.';
    return { ...finding, message };
  }
  return {
    ...finding,
    message: `Drafts do not keep Secret values. Enter this one again, or remove it${isLive ? ' here and, once applied, in the cluster' : ''}.`,
    quickFix: { title: 'Remove it', edits: [{ op: 'remove', path }] },
  };
}

/** Adds what only the page knows: withheld Secret values and a template's placeholders. */
export function withPageFindings(
  file: ParsedFile,
  index: number,
  findings: readonly LocatedFinding[],
  isLive: boolean,
): readonly LocatedFinding[] {
  const withheld = withheldPathsIn(file, index);
  const value = file.documents[index]?.content.value;
  const added = [
    ...withheld.map((path) => withheldFinding(path, isWithheldOnDisk(valueAt(value, path)), isLive)),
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
