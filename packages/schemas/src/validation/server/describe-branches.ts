import { type Path, startsWith, type Value, valueAt } from '@formwork/document';
import type { Finding } from '../../model/finding.ts';
import type { Schema } from '../../model/schema.ts';
import { listWords, nameOf, quote } from '../../wording.ts';
import { describePattern } from '../describe-pattern.ts';

export interface Outcome {
  readonly branch: Schema;
  readonly reach: number;
  readonly findings: readonly Finding[];
}

/** Findings about a whole form, for which the server names no field. */
export const clashes = new WeakSet<Finding>();

export const furthestReach = (outcomes: readonly Outcome[]): number => Math.max(...outcomes.map(({ reach }) => reach));

/** The fields that are set and that these branches ask for. */
function fieldsInPlay(value: Value, branches: readonly Schema[]): string[] {
  const asked = (branch: Schema): string[] => [
    ...(branch.required ?? []),
    ...[branch.allOf, branch.anyOf, branch.oneOf].flatMap((nested) => nested?.flatMap(asked) ?? []),
  ];
  return [...new Set(branches.flatMap(asked))].filter((field) => valueAt(value, [field]) !== undefined);
}

export function describeRivals(value: Value, matches: readonly Outcome[], path: Path): string {
  const branches = matches.map(({ branch }) => branch);
  const fields = fieldsInPlay(value, branches);
  if (fields.length < 2) return `${nameOf(path)} fits several of its allowed forms, and must fit exactly one.`;
  return `${listWords(fields, 'and')} cannot be set together. Keep one.`;
}

export function describeForbidden(value: Value, forbidden: Schema, path: Path): string {
  if (forbidden.enum) return `${nameOf(path)} cannot be ${listWords(forbidden.enum.map(quote), 'or')}.`;
  if (forbidden.pattern) return `${nameOf(path)} must not ${describePattern(forbidden.pattern)}`;
  const fields = fieldsInPlay(value, [forbidden]);
  if (fields.length === 0) return `${nameOf(path)} has a form that its schema rules out.`;
  const how = forbidden.properties ? 'with these values' : fields.length > 1 ? 'together' : 'here';
  return `${listWords(fields, 'and')} cannot be set ${how}.`;
}

export function describeNoMatch(all: readonly Outcome[], keyword: 'anyOf' | 'oneOf', path: Path): [Path, string] {
  const lacksOnlyFields = ({ findings }: Outcome): boolean =>
    findings.every((finding) => finding.code === 'required' && finding.path.length === path.length + 1);
  if (all.every(lacksOnlyFields)) {
    const options = all.map(({ findings }) => findings.map((finding) => finding.path.at(-1)).join(' with '));
    const amount = keyword === 'oneOf' ? 'one' : 'at least one';
    return [path, `${nameOf(path)} needs ${amount} of ${listWords([...new Set(options)], 'or')}.`];
  }

  // The server blames the first of the branches that look at most of the value.
  const furthest = furthestReach(all);
  const meant = all.find(({ reach }) => reach === furthest) as Outcome;
  const blamed = plainest(meant);
  const rivals = all.filter(({ findings }) => findings.length <= meant.findings.length).map(plainest);
  // Other ways out are named too, as long as one finding beside the blamed field can cover them.
  const beside = blamed.code === 'one-of' || blamed.code === 'any-of' ? blamed.path : blamed.path.slice(0, -1);
  const nearest = rivals.filter((rival) => startsWith(rival.path, beside));
  const place = nearest.reduce((shared, finding) => sharedStart(shared, finding.path), blamed.path);
  const demands = [...new Set(nearest.map(({ message }) => message.replace(/\.$/, '')))].slice(0, 3);
  return [place, eitherOf(demands, nameOf(place))];
}

/** Demands of one subject name it once. */
function eitherOf(demands: readonly string[], subject: string): string {
  const lead = [`${subject} must be `, `${subject} `].find((words) => demands.every((each) => each.startsWith(words)));
  return lead ? `${lead}${demands.map((each) => each.slice(lead.length)).join(', or ')}.` : `${demands.join('; or ')}.`;
}

function plainest({ findings }: Outcome): Finding {
  return findings.find((finding) => !clashes.has(finding)) ?? (findings[0] as Finding);
}

function sharedStart(a: Path, b: Path): Path {
  return startsWith(b, a) ? a : sharedStart(a.slice(0, -1), b);
}
