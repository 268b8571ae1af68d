import { parse } from '@bufbuild/cel';
import { memoizeByText } from '../../memoize.ts';
import { bind, type Expr, mapChildren, nameOf } from './syntax-tree.ts';

const withPair = (body: string): string => `LET(A, __pair__[0], LET(B, __pair__[1], ${body}))`;
const overPairs = (macro: string, ...bodies: string[]): string =>
  `__pairs__(TARGET).${macro}(__pair__, ${bodies.map(withPair).join(', ')})`;
const ifPresent = (then: string, otherwise: string): string =>
  `LET(__held__, TARGET, __held__.hasValue() ? ${then} : ${otherwise})`;

/**
 * The macros that the parser lacks, by name and number of arguments, in terms of those that it has.
 * A to D stand for the arguments, and `LET(name, value, body)` names a value.
 */
const MACROS = new Map([
  ['all/3', overPairs('all', 'C')],
  ['exists/3', overPairs('exists', 'C')],
  ['exists_one/3', overPairs('exists_one', 'C')],
  ['existsOne/3', overPairs('exists_one', 'C')],
  ['transformList/3', overPairs('map', 'C')],
  ['transformList/4', overPairs('map', 'C', 'D')],
  ['transformMap/3', `__merge__(${overPairs('map', '{A: C}')})`],
  ['transformMap/4', `__merge__(${overPairs('map', 'C', '{A: D}')})`],
  ['transformMapEntry/3', `__merge__(${overPairs('map', 'C')})`],
  ['transformMapEntry/4', `__merge__(${overPairs('map', 'C', 'D')})`],
  ['sortBy/2', '__sortByKeys__(TARGET.map(__item__, [LET(A, __item__, B), __item__]))'],
  ['optMap/2', ifPresent('optional.of(LET(A, __held__.value(), B))', 'optional.none()')],
  ['optFlatMap/2', ifPresent('LET(A, __held__.value(), B)', 'optional.none()')],
  // These are called like functions, but evaluate their argument only when it is needed.
  ['or/1', ifPresent('__held__', 'A')],
  ['orValue/1', ifPresent('__held__.value()', 'A')],
]);

const parseTemplate = memoizeByText((template) => parse(template).expr);

function fill(template: Expr, holes: ReadonlyMap<string | undefined, Expr | undefined>): Expr {
  const given = holes.get(nameOf(template));
  if (given) return given;
  const filled = mapChildren(template, (child) => fill(child, holes));
  if (filled.exprKind.case !== 'callExpr' || filled.exprKind.value.function !== 'LET') return filled;
  const [variable, value, body] = filled.exprKind.value.args;
  const name = nameOf(variable);
  if (!name || !value || !body) throw new Error('a macro needs a plain name for its variable');
  return bind(name, value, body);
}

export function expandMacros(written: Expr): Expr {
  const expr = mapChildren(written, expandMacros);
  if (expr.exprKind.case !== 'callExpr') return expr;
  const { function: name, target, args } = expr.exprKind.value;
  const template = target && MACROS.get(`${name}/${args.length}`);
  if (!template) return expr;
  const holes = new Map(Object.entries({ TARGET: target, A: args[0], B: args[1], C: args[2], D: args[3] }));
  return fill(parseTemplate(template), holes);
}
