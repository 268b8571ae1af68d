import type { DocumentReport } from '@formwork/schemas';
import type { Static } from 'typebox';
import type { ValidateReport } from '../contract/validate.ts';

/** The published shape. A quick fix is left out, since its edits may hold Secret values. */
export function toJsonReport(reports: readonly DocumentReport[]): Static<typeof ValidateReport> {
  return {
    documents: reports.map(({ file, index, apiVersion, kind, name, findings }) => ({
      file,
      index,
      apiVersion,
      kind,
      name,
      findings: findings.map(({ severity, source, code, path, line, column, message }) => ({
        severity,
        source,
        code,
        path: [...path],
        line,
        column,
        message,
      })),
    })),
  };
}
