import { equal, type ParsedFile, type Path, parseFile, type Value, valueAt } from '@formwork/document';
import { type Finding, identify, type LocatedFinding } from '@formwork/schemas';
import { findPlaceholders } from '../workspace/placeholders.ts';
import { isWithheld, isWithheldOnDisk, withheldPathsIn } from '../workspace/withheld.ts';
import { placeFinding } from './place-finding.ts';

interface Origin {
  readonly isLive: boolean;
  readonly savedText?: string;
}

/** The object of the same kind and name in the file's text on disk. */
function savedObject(object: Value | undefined, savedText = ''): Value | undefined {
  const keyOf = (value: Value | undefined): string => JSON.stringify(identify(value));
  const saved = parseFile(savedText).documents.map(({ content }) => content.value);
  return identify(object) && saved.find((value) => keyOf(value) === keyOf(object));
}

function withheldFinding(path: Path, marker: Value | undefined, saved: Value | undefined, isLive: boolean): Finding {
  const finding = { severity: 'error', source: 'yaml', code: 'withheld', path } as const;
  if (typeof saved === 'string' && !isWithheld(saved)) {
    return {
      ...finding,
      message: 'Drafts do not keep Secret values. Enter this one again, or take it from the file on disk.',
      quickFix: { title: 'Use the value on disk', edits: [{ op: 'set', path, value: saved }] },
    };
  }
  if (isWithheldOnDisk(marker)) {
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
  { isLive, savedText }: Origin,
): readonly LocatedFinding[] {
  const withheld = withheldPathsIn(file, index);
  const value = file.documents[index]?.content.value;
  const saved = withheld.length > 0 ? savedObject(value, savedText) : undefined;
  const added = [
    ...withheld.map((path) => withheldFinding(path, valueAt(value, path), valueAt(saved, path), isLive)),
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
