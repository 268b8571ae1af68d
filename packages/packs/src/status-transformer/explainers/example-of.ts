import { compileExpression } from '../../kit/compile-expression.ts';

const TOKEN =
  /\(\?[a-zA-Z-]+\)|\((?:\?P?<(\w+)>|\?[a-zA-Z-]*:)?|\.[*+]\??|(?:[*+?]|\{(\d+)(?:,\d*)?\})\??|\\[pP]\{\w+\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]?|./gsu;
const CANDIDATES = [...'a1A-_ .:/'];
const LONGEST = 200;

interface Group {
  readonly name: string | undefined;
  readonly parts: string[];
  /** Past the first `|`. */
  done: boolean;
}

function matches(source: string, text: string): boolean {
  const expression = compileExpression(source);
  return 'match' in expression && expression.match(text) !== undefined;
}

function characterFor(token: string): string {
  if (/^(?:[$^]|\\[AzbB]|\(\?.*\))$/.test(token)) return '';
  if (/^\\\W$/.test(token)) return token.slice(1);
  if (!/^[\\[]/.test(token)) return token;
  return [...CANDIDATES, ...token].find((candidate) => matches(token, candidate)) ?? '';
}

/** A readable text that the expression matches, from the first of each alternative. Undefined where that fails. */
export function exampleOf(source: string): string | undefined {
  const root: Group = { name: undefined, parts: [], done: false };
  const open = [root];
  for (const [token, name, count] of source.matchAll(TOKEN)) {
    const group = open.at(-1) ?? root;
    if (token.startsWith('(') && !token.endsWith(')')) open.push({ name, parts: [], done: false });
    else if (token === ')') {
      open.pop();
      const parent = open.at(-1);
      if (!parent?.done) parent?.parts.push(group.parts.join(''));
    } else if (token === '|') group.done = true;
    else if (group.done || /^[*+?]/.test(token)) continue;
    else if (count) {
      const repeated = (group.parts.pop() ?? '').slice(0, LONGEST).repeat(Math.min(Number(count), LONGEST));
      group.parts.push(repeated.slice(0, LONGEST));
    } else if (/^\.[*+]/.test(token)) group.parts.push(group.name ? `sample ${group.name.toLowerCase()}` : 'sample');
    else group.parts.push(characterFor(token));
  }
  const example = root.parts.join('');
  return matches(source, example) ? example : undefined;
}
