import { formatPath, type Path, startsWith, type Value, valueAt } from '@formwork/document';
import type { Finding } from '../../model/finding.ts';
import type { Schema } from '../../model/schema.ts';
import { listWords, nameOf, quote } from '../wording.ts';
import { type Check, refuse } from './check.ts';

interface Outcome {
  readonly branch: Schema;
  readonly findings: readonly Finding[];
}

const passed = ({ findings }: Outcome): boolean => findings.length === 0;

/** Checks `anyOf`, `oneOf` and `not`. Each failure is one sentence, never the findings of every branch. */
export function checkBranches(
  value: Value,
  schema: Schema,
  path: Path,
  check: Check,
  attempt: (branch: Schema) => readonly Finding[],
): void {
  for (const keyword of ['anyOf', 'oneOf', 'not'] as const) {
    const outcomes = [schema[keyword] ?? []].flat().map((branch) => ({ branch, findings: attempt(branch) }));
    if (outcomes.length === 0) continue;
    const doubt = outcomes.flatMap(({ findings }) => findings).find(({ code }) => code === 'unchecked');
    const matches = outcomes.filter(passed).map(({ branch }) => branch);
    if (doubt) {
      check.findings.push(doubt);
    } else if (keyword === 'not') {
      if (matches[0]) refuse(check, 'not', path, describeForbidden(value, matches[0], path));
    } else if (matches.length === 0) {
      const [place, message] = describeNoMatch(outcomes, keyword, path);
      refuse(check, keyword === 'oneOf' ? 'one-of' : 'any-of', place, message);
    } else if (keyword === 'oneOf' && matches.length > 1) {
      refuse(check, 'one-of', path, describeRivals(value, matches, path));
    }
  }
}

/** The fields that are set and that these branches ask for. */
function fieldsInPlay(value: Value, branches: readonly Schema[]): string[] {
  const asked = (branch: Schema): string[] => [
    ...(branch.required ?? []),
    ...[branch.allOf, branch.anyOf, branch.oneOf].flatMap((nested) => nested?.flatMap(asked) ?? []),
  ];
  return [...new Set(branches.flatMap(asked))].filter((field) => valueAt(value, [field]) !== undefined);
}

function describeRivals(value: Value, matches: readonly Schema[], path: Path): string {
  const fields = fieldsInPlay(value, matches);
  if (fields.length < 2) return `${nameOf(path)} fits several of its allowed forms, and must fit exactly one.`;
  return `${listWords(fields, 'and')} cannot be set together. Keep one.`;
}

function describeForbidden(value: Value, forbidden: Schema, path: Path): string {
  if (forbidden.enum) return `${nameOf(path)} cannot be ${listWords(forbidden.enum.map(quote), 'or')}.`;
  if (forbidden.pattern) return `${nameOf(path)} must not match the pattern ${forbidden.pattern}`;
  const fields = fieldsInPlay(value, [forbidden]);
  if (fields.length === 0) return `${nameOf(path)} has a form that its schema rules out.`;
  const how = forbidden.properties ? 'with these values' : fields.length > 1 ? 'together' : 'here';
  return `${listWords(fields, 'and')} cannot be set ${how}.`;
}

function describeNoMatch(outcomes: readonly Outcome[], keyword: 'anyOf' | 'oneOf', path: Path): [Path, string] {
  if (outcomes.every(({ findings }) => findings.every(({ code }) => code === 'required'))) {
    // A branch that lacks only something inside a field that is set is the one that was meant.
    const begun = outcomes.find(({ findings }) => findings.every((finding) => finding.path.length > path.length + 1));
    const [missing] = begun?.findings ?? [];
    if (missing) return [missing.path, missing.message];
    const relative = (finding: Finding): string => formatPath(finding.path.slice(path.length));
    const options = outcomes.map(({ findings }) => findings.map(relative).join(' with '));
    const amount = keyword === 'oneOf' ? 'one' : 'at least one';
    return [path, `${nameOf(path)} needs ${amount} of ${listWords([...new Set(options)], 'or')}.`];
  }
  const fewest = Math.min(...outcomes.map(({ findings }) => findings.length));
  const nearest = outcomes.flatMap(({ findings }) => (findings.length === fewest ? findings.slice(0, 1) : []));
  const place = nearest.reduce((shared, finding) => sharedStart(shared, finding.path), nearest[0]?.path ?? path);
  const demands = [...new Set(nearest.map(({ message }) => message.replace(/\.$/, '')))].slice(0, 3);
  return [place, `${demands.join('; or ')}.`];
}

function sharedStart(a: Path, b: Path): Path {
  return startsWith(b, a) ? a : sharedStart(a.slice(0, -1), b);
}
