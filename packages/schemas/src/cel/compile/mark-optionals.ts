import { isBlank, tokenize } from '../../rule-syntax/tokenize.ts';

/** This name cannot clash with a property, as Kubernetes escapes a double underscore. */
export const OPTIONAL_MARK = '__optional__';

/**
 * Respells optional syntax, which the parser lacks, as ordinary CEL that `lower` recognises.
 * `a.?b` becomes `a.MARK.b`. The `?` of `a[?k]`, `[?x]` and `{?k: v}` becomes `MARK ? MARK :`,
 * which binds loosest of all and so takes in the whole expression after it.
 */
export function markOptionals(expression: string): string {
  let previous = '';
  const respelt = tokenize(expression).map((token) => {
    // The parser takes no blank inside an empty argument list.
    if (isBlank(token)) return token.startsWith('//') || previous === '(' ? '' : token;
    const before = previous;
    previous = token;
    if (token !== '?') return token;
    if (before === '.') return `${OPTIONAL_MARK}.`;
    return ['[', '{', ','].includes(before) ? `${OPTIONAL_MARK} ? ${OPTIONAL_MARK} : ` : token;
  });
  return respelt.join('');
}
