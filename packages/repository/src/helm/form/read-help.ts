import { commentsOf, locate, type ParsedFile, type Path, toPointer } from '@formwork/document';

const LONGEST_LINE = 1000;
const MOST_LINES = 200;

/** Bitnami's `## @param a.b [type] Text` and helm-docs' `# a.b -- Text`, which may stand anywhere in the file. */
const NAMES_ITS_KEY = /^ ?(?:@(?:param|extra) +(\S+) +(?:\[[^\]]*\] *)?|([\w./[\]-]+) +-- +(?:\(\w+\) *)?)(.*)/;
const HELM_DOCS = /^ *-- +(?:\([\w/ ]+\) *)?/;
const FOR_A_TOOL = /^ *(@\w|\+docs:|yaml-language-server:|renovate:|yamllint |formwork-ignore|[#=*-]{3})/;
const FILE_HEADING = /^(Default values for |This is a YAML-formatted file|Declare (name\/value pairs|variables))/;
/** A key with no more than one word after it, or a list's item. A sentence that starts with "note:" has more. */
const YAML_LINE = /^ *(?:(?:- +)?["']?([a-z_][\w./-]*)["']?:(?: +(?:["'[{].*|\S+))?|- +(?:["'[{].*|\S+))(?: +#.*)? *$/;
const LEADS_TO_PROSE = /^ *(refs?|see|docs?|url|source|default|e\.g\.?|example):/;
const LEADS_TO_EXAMPLE = /(:|\be\.g\.?|\bexamples?\.?) *$/i;

const uncomment = (line: string): string =>
  line
    .replace(/^\s*#+ ?/, '')
    .slice(0, LONGEST_LINE)
    .trimEnd();

/** Leaves out commented-out YAML and, where that sets another key, the words above it, which speak of that key. */
function proseOf(lines: readonly string[], name: string): string {
  let kept: string[] = [];
  let inYaml = false;
  for (const line of lines) {
    if (FOR_A_TOOL.test(line) || FILE_HEADING.test(line)) continue;
    const yaml = LEADS_TO_PROSE.test(line) ? null : YAML_LINE.exec(line);
    if (inYaml && (yaml || /^( |- |[\]}]|$)/.test(line))) continue;
    inYaml = yaml !== null;
    if (!yaml) kept.push(line.trim());
    else if (LEADS_TO_EXAMPLE.test(kept.findLast(Boolean) ?? '') || /^[ -]/.test(line)) continue;
    else if (yaml[1] !== name) kept = [];
  }
  return kept
    .filter((line) => !/^((for )?examples?|e\.?g\.?)[:.]?$/i.test(line))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** A deeper comment belongs to the key before, or is a line of its text. */
function linesAbove(text: string, keyStart: number): string[] {
  let start = text.lastIndexOf('\n', keyStart) + 1;
  const indent = keyStart - start;
  const lines: string[] = [];
  while (start > 0 && lines.length < MOST_LINES) {
    const end = start - 1;
    start = end === 0 ? 0 : text.lastIndexOf('\n', end - 1) + 1;
    const line = text.slice(start, end).replace('\uFEFF', '');
    if (!line.trimStart().startsWith('#') || line.indexOf('#') > indent) break;
    lines.unshift(uncomment(line));
  }
  return lines;
}

function helpAbove(given: readonly string[], name: string): string {
  // Between two such marks stands the key's JSON schema.
  const [from, to] = [given.indexOf('@schema'), given.lastIndexOf('@schema')];
  const lines = from < to ? given.toSpliced(from, to - from + 1) : given;
  const marked = lines.findLastIndex((line) => HELM_DOCS.test(line));
  if (marked >= 0) {
    const [first = '', ...rest] = lines.slice(marked);
    return `${first.replace(HELM_DOCS, '')}\n${proseOf(rest, name)}`.trim();
  }
  const named = lines.findIndex((line) => NAMES_ITS_KEY.test(line));
  return proseOf(named < 0 ? lines : lines.slice(0, named), name);
}

/** What the comments of a file of values say of each key. */
export function readHelp(file: ParsedFile, index: number): (path: Path) => string {
  const named = new Map<string, string>();
  const trailing = new Map<string, string>();
  for (const comment of commentsOf(file, index)) {
    const line = uncomment(`#${comment.text}`);
    const [, param, key = param, text = ''] = NAMES_ITS_KEY.exec(line) ?? [];
    if (key) named.set(key.replace(/\[(\d+)\]/g, '.$1'), text);
    // One word there is a value that was switched off.
    else if (comment.trailing && line.trim().includes(' '))
      trailing.set(toPointer(comment.path), proseOf([line.replace(HELM_DOCS, '')], ''));
  }
  return (path) => {
    const { exact, key } = locate(file, index, path);
    const above = exact && key ? helpAbove(linesAbove(file.text, key.start), String(path.at(-1))) : '';
    const parts = [named.get(path.join('.')), above || trailing.get(toPointer(path))];
    return parts.filter(Boolean).join('\n\n');
  };
}
