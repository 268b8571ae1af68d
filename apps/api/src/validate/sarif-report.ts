import { createHash } from 'node:crypto';
import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatPath } from '@formwork/document';
import { type DocumentReport, ENGINE_CODES, type LocatedFinding } from '@formwork/schemas';
import type { ListedRule } from '@formwork/schemas/list-rules';
import { version } from '../version.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;
const ENGINE_SUMMARIES = new Map<string, string>(Object.entries(ENGINE_CODES));
/** GitHub refuses a longer description. */
const DESCRIPTION_LENGTH = 1024;

const ERROR_MEANS: Readonly<Record<LocatedFinding['source'], string>> = {
  yaml: 'kubectl would not read the file.',
  schema: 'the API server would refuse the object.',
  cel: 'the API server would refuse the object.',
  operator: 'the API server would take the object, but a webhook or controller would not.',
  reference: 'the object does not work with the others that it is deployed with.',
  cluster: 'the cluster refused the object.',
};

/** A pack's code is unique already. The engine's own are told apart by their source. */
const ruleIdOf = ({ source, code }: LocatedFinding): string => (code.includes('/') ? code : `${source}/${code}`);

/** A SARIF 2.1.0 log, as code-scanning services take it. */
export function toSarifReport(reports: readonly DocumentReport[], packRules: readonly ListedRule[]): object {
  const fingerprint = createFingerprinter();
  const results = reports.flatMap((report) =>
    report.findings.map((finding) => ({
      ...toResult(report.file, finding),
      partialFingerprints: { primaryLocationLineHash: fingerprint(report, finding) },
    })),
  );
  const examples = new Map(reports.flatMap(({ findings }) => findings.map((finding) => [ruleIdOf(finding), finding])));
  const rules = [...examples].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, finding]) => toRule(finding, packRules));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'formwork', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

function toRule(finding: LocatedFinding, packRules: readonly ListedRule[]): object {
  const { code, source } = finding;
  const id = ruleIdOf(finding);
  const summaries = [...new Set(packRules.filter((rule) => rule.id === code).map(({ summary }) => summary))];
  const engineSummary = ENGINE_SUMMARIES.get(code);
  // The engine's summaries describe a fault, while a pack's describe what is expected.
  const short = engineSummary ?? (summaries[0] ? `Expected: ${summaries[0]}` : `The check ${id} failed.`);
  const full = [short, ...summaries.slice(1)].join(' ');
  const help = `${full} An error here means that ${ERROR_MEANS[source]} The alert's message says what to change.`;
  return {
    id,
    shortDescription: { text: literal(short).slice(0, DESCRIPTION_LENGTH) },
    fullDescription: { text: literal(full).slice(0, DESCRIPTION_LENGTH) },
    help: { text: literal(help), markdown: literal(help) },
    properties: { tags: [source] },
  };
}

function toResult(file: string, finding: LocatedFinding): object {
  const { line, column, endLine, endColumn, path } = finding;
  const physicalLocation = {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
  const logicalLocations = path.length > 0 ? [{ fullyQualifiedName: formatPath(path) }] : [];
  return {
    ruleId: ruleIdOf(finding),
    level: LEVELS[finding.severity],
    message: { text: literal(finding.message) },
    locations: [{ physicalLocation, logicalLocations }],
  };
}

/** In SARIF, `{0}` is a placeholder and `[text](target)` is a link. */
function literal(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](');
}

/** Names a finding by its object and field, not by its line, so that an alert outlives edits around it. */
function createFingerprinter(): (report: DocumentReport, finding: LocatedFinding) => string {
  const counts = new Map<string, number>();
  return ({ file, kind, name }, finding) => {
    const identity = JSON.stringify([uriOf(file), kind, name, ruleIdOf(finding), finding.path]);
    const hash = createHash('sha256').update(identity).digest('hex').slice(0, 16);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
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
