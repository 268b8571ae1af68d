import { styleText } from 'node:util';
import type { ParsedFile } from '@formwork/document';
import {
  counted,
  type DocumentReport,
  groupBy,
  isUnknownKind,
  type LocatedFinding,
  type Pack,
  type Severity,
} from '@formwork/schemas';
import { printable } from '../terminal.ts';
import { createFramer } from './code-frame.ts';

type Style = Parameters<typeof styleText>[0];
type Paint = (style: Style, text: string) => string;

const COLOURS: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'blue' };

/** A note, or word that something was not checked, gains nothing from its line of text. */
const needsFrame = ({ severity, code }: LocatedFinding): boolean => severity !== 'info' && code !== 'unchecked';

export function toTextReport(
  reports: readonly DocumentReport[],
  files: ReadonlyMap<string, ParsedFile>,
  packs: readonly Pack[],
  colour: boolean,
): string {
  const paint: Paint = (style, text) => (colour ? styleText(style, text) : text);
  const framed = groupBy(reports, (report) => (report.findings.some(needsFrame) ? [report.file] : []));
  const framers = new Map(
    [...framed].map(([name, group]) => {
      const file = files.get(name);
      return [name, file && createFramer(file, group, packs)];
    }),
  );
  const blocks = reports.flatMap((report) => {
    const frame = framers.get(report.file);
    return report.findings.map((finding) => {
      const { line, column, severity, message, code } = finding;
      const place = paint('bold', `${printable(report.file)}:${line}:${column}:`);
      const heading = `${place} ${paint(COLOURS[severity], `${severity}:`)} ${printable(message)} ${paint('dim', `[${code}]`)}\n`;
      const [text, pointer = ''] = (needsFrame(finding) && frame?.(report, finding)) || [];
      if (text === undefined) return heading;
      const gutter = (label: string): string => paint('dim', `${label.padStart(String(line).length + 2)} |`);
      return `${heading}${gutter(String(line))} ${text}\n${gutter('')} ${paint(COLOURS[severity], pointer)}\n`;
    });
  });
  return `${blocks.join('')}${blocks.length > 0 ? '\n' : ''}${summarize(reports, files.size)}\n`;
}

function summarize(reports: readonly DocumentReport[], fileCount: number): string {
  const findings = reports.flatMap((report) => report.findings);
  const having = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const unchecked = reports.filter((report) => report.findings.some(({ code }) => code === 'unchecked')).length;
  const others = reports.filter((report) => report.kind === null && report.findings.length === 0).length;
  return [
    `${counted(reports.length, 'document')} in ${counted(fileCount, 'file')}:`,
    `${counted(having('error'), 'error')}, ${counted(having('warning'), 'warning')}.`,
    ...(unchecked > 0 ? [`Not fully checked: ${unchecked}.`] : []),
    ...(findings.some(isUnknownKind)
      ? ['Schemas come from --schema-location (try ecosystem), --crds, --context and --fetch.']
      : []),
    ...(others > 0 ? [`Skipped as not Kubernetes objects: ${others}.`] : []),
  ].join(' ');
}
