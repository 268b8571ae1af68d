import { locate, type ParsedFile, type Path, type Range } from '@formwork/document';
import { secretRanges } from '@formwork/repository';
import type { DocumentReport, Pack } from '@formwork/schemas';
import { MASK, straysIn } from './code-frame.ts';

/** A typo, such as `{password:VALUE}`, makes a Secret value a key. This takes those out of the findings' paths. */
export function maskSecretKeys(
  reports: readonly DocumentReport[],
  fileOf: (name: string) => ParsedFile | undefined,
  packs: readonly Pack[],
): DocumentReport[] {
  const byId = new Map(reports.map((report) => [`${report.index} ${report.file}`, report]));
  const hidden = new Map<string, Range[]>();

  function mask(path: Path, { file: name, index }: DocumentReport): Path {
    const file = fileOf(name);
    if (!file) return path;
    const ranges = hidden.get(name) ?? secretRanges(file, packs, (at) => straysIn(byId.get(`${at} ${name}`)?.findings));
    hidden.set(name, ranges);
    if (ranges.length === 0) return path;
    return path.map((step, depth) => {
      const { exact, key } = locate(file, index, path.slice(0, depth + 1));
      return exact && key && ranges.some(({ start, end }) => start < key.end && key.start < end) ? MASK : step;
    });
  }

  return reports.map((report) => ({
    ...report,
    findings: report.findings.map((finding) =>
      // Finding the Secret values takes time, and most findings are of these two sorts, which blame no key.
      finding.source === 'reference' || finding.code === 'unchecked'
        ? finding
        : { ...finding, path: mask(finding.path, report) },
    ),
  }));
}
