import { offsetAt, type ParsedFile, toPointer } from '@formwork/document';
import { type Finding, groupBy, type LocatedFinding, listWords } from '@formwork/schemas';
import { type Entry, locateFindings } from '@formwork/schemas/validation';
import type { Settings } from '../settings.ts';
import type { Target } from '../targets/target.ts';
import type { Placed } from './placed.ts';
import { excusePlaceholder } from './templates.ts';

export interface TargetFindings {
  readonly target: Target;
  readonly placed: readonly Placed[];
}

/** Each finding once, naming the targets that have it. Its message may quote a name that differs between them. */
export function mergeTargets(lists: readonly TargetFindings[]): Placed[] {
  const merged = new Map<string, { placed: Placed; targets: Target[] }>();
  for (const { target, placed: list } of lists) {
    for (const placed of list) {
      const { file, index, line, finding } = placed;
      const place = [file, index, line, finding.code, toPointer(finding.path)].join(' ');
      const alike = `${place} ${finding.message.replace(/"[^"]*"/g, '')}`;
      const first = merged.get(alike);
      const isRival = first?.targets.at(-1) === target && first.placed.finding.message !== finding.message;
      const id = isRival ? `${place} ${finding.message}` : alike;
      const entry = merged.get(id) ?? { placed, targets: [] };
      merged.set(id, entry);
      if (entry.targets.at(-1) !== target) entry.targets.push(target);
    }
  }
  return [...merged.values()].map(({ placed, targets }) => {
    const { message, code } = placed.finding;
    // A schema is missing in every target alike.
    const named = code === 'unchecked' ? message : `${message} (${nameTargets(targets)})`;
    return { ...placed, finding: { ...placed.finding, message: named, targets: targets.map(({ id }) => id) } };
  });
}

const MOST_NAMED = 3;

function nameTargets(targets: readonly Target[]): string {
  const names = targets.map(({ name }) => name);
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
  return `${names.length === 1 ? 'Target' : 'Targets'}: ${listWords(shown, 'and')}`;
}

/** Gives a document's findings their lines, and lets the settings and the file's comments have their say. */
export function createLocator(
  placed: readonly Placed[],
  { rules = {} }: Settings,
): (entry: Entry, options: { showProblems: boolean; found?: boolean; isBuilt: boolean }) => LocatedFinding[] {
  const byDocument = groupBy(placed, ({ file, index }) => [`${index} ${file}`]);
  return (entry, { showProblems, found, isBuilt }) => {
    const own = byDocument.get(`${entry.index} ${entry.fileName}`) ?? [];
    const byPath = own
      .filter(({ line }) => line === undefined)
      .map(({ finding }) => (found ? excusePlaceholder(finding, entry.value) : finding));
    const located = [
      ...(showProblems ? locateFindings(entry, []).map((problem) => (isBuilt ? asBuilt(problem) : problem)) : []),
      ...(byPath.length > 0 ? locateFindings(entry, byPath) : []),
      ...own.flatMap(({ finding, line }) => (line === undefined ? [] : onLine(finding, line, entry.file))),
    ];
    return located
      .flatMap((finding) => {
        const severity = rules[finding.code] ?? finding.severity;
        if (severity === 'off' || isSilenced(finding, entry.file)) return [];
        return severity === finding.severity ? finding : { ...finding, severity };
      })
      .sort((a, b) => a.line - b.line || a.column - b.column);
  };
}

/** kustomize refuses most repeated keys, but merges some, such as `annotations`. */
function asBuilt(problem: LocatedFinding): LocatedFinding {
  return problem.code === 'duplicate-key' ? { ...problem, severity: 'warning' } : problem;
}

function textOfLine(file: ParsedFile, line: number): string {
  return line < 1
    ? ''
    : file.text.slice(offsetAt(file, { line, column: 1 }), offsetAt(file, { line, column: Infinity }));
}

function onLine(finding: Finding, line: number, file: ParsedFile): LocatedFinding {
  const text = textOfLine(file, line);
  return { ...finding, line, column: Math.max(text.search(/\S/), 0) + 1, endLine: line, endColumn: text.length + 1 };
}

const MARK = 'formwork-ignore';
const marked = new WeakMap<ParsedFile, boolean>();

/** By `# formwork-ignore: CODE` at the end of the line, or alone on the line above. */
function isSilenced({ code, line }: LocatedFinding, file: ParsedFile): boolean {
  if (!marked.has(file)) marked.set(file, file.text.includes(MARK));
  if (!marked.get(file)) return false;
  const above = textOfLine(file, line - 1);
  return [textOfLine(file, line), above.trimStart().startsWith('#') ? above : ''].some((text) =>
    /(?:^|\s)# *formwork-ignore:? +([\w/-]+(?:, *[\w/-]+)*)/.exec(text)?.[1]?.split(/, */).includes(code),
  );
}
