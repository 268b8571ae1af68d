import { RE2JS, RE2JSException, RE2JSSyntaxException } from 're2js';

export type Captures = ReadonlyMap<string, string>;

export interface Expression {
  /** The name of each group in order; an unnamed group's is empty. */
  readonly groups: readonly string[];
  /** The groups of the first match anywhere in the text. */
  match(text: string): Captures | undefined;
  /** That whole match, and then its groups in order. */
  submatches(text: string): string[] | undefined;
}

/** Quoted runs, escapes and classes are matched only so that a bracket inside them is passed over. */
const GROUP_NAME = /\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]?|\(\?P?<(\w+)>/gs;

/** Compiles a Go regular expression, or says why Go refuses it. */
export function compileExpression(source: string): Expression | { readonly error: string } {
  // Go lets groups share a name and re2js does not, so each is renamed to its place in `names`.
  const names: string[] = [];
  const renamed = source.replace(GROUP_NAME, (whole, name?: string) => (name ? `(?P<${names.push(name) - 1}>` : whole));
  try {
    const compiled = RE2JS.compile(renamed);
    const groups = Array.from({ length: compiled.groupCount() }, () => '');
    for (const [place, group] of Object.entries(compiled.namedGroups())) groups[group - 1] = names[Number(place)] ?? '';
    const submatches = (text: string): string[] | undefined => {
      const matcher = compiled.matcher(text);
      return matcher.find() ? ['', ...groups].map((_, i) => matcher.group(i) ?? '') : undefined;
    };
    return {
      groups,
      submatches,
      match(text) {
        const found = submatches(text);
        return found && new Map(groups.map((name, i) => [name, found[i + 1] ?? '']));
      },
    };
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    if (/\(\?<?[=!]/.test(source)) return { error: 'RE2 has no lookahead or lookbehind' };
    return { error: error instanceof RE2JSSyntaxException ? error.error : error.message };
  }
}
