import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatPath } from '@formwork/document';
import type { DocumentReport, LocatedFinding } from '@formwork/schemas';
import { version } from '../version.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** A pack's code is unique already. The engine's own are told apart by their source. */
const ruleIdOf = ({ source, code }: LocatedFinding): string => (code.includes('/') ? code : `${source}/${code}`);

/** A SARIF 2.1.0 log, as code-scanning services take it. */
export function toSarifReport(reports: readonly DocumentReport[]): object {
  const results = reports.flatMap(({ file, findings }) => findings.map((finding) => toResult(file, finding)));
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].sort().map((id) => ({ id }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'formwork', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

function toResult(file: string, finding: LocatedFinding): { ruleId: string; [property: string]: unknown } {
  const { line, column, endLine, endColumn, path } = finding;
  const physicalLocation = {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
  const logicalLocations = path.length > 0 ? [{ fullyQualifiedName: formatPath(path) }] : [];
  return {
    ruleId: ruleIdOf(finding),
    level: LEVELS[finding.severity],
    // A viewer would make a link of [text](target).
    message: { text: finding.message.replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](') },
    locations: [{ physicalLocation, logicalLocations }],
  };
}

/** Relative where the file is under the working folder, which is how a service finds it in a repository. */
function uriOf(file: string): string {
  const inside = relative('.', file);
  const segments = inside.split(sep);
  return segments[0] === '..' || isAbsolute(inside)
    ? pathToFileURL(file).href
    : segments.map(encodeURIComponent).join('/');
}
