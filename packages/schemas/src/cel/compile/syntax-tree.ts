import type { parse } from '@bufbuild/cel';

export type Expr = ReturnType<typeof parse>['expr'];
type Kind<Case> = Extract<Expr['exprKind'], { case: Case }>['value'];
export type Call = Kind<'callExpr'>;
export type Loop = Kind<'comprehensionExpr'>;
export type Select = Kind<'selectExpr'>;
export type Struct = Kind<'structExpr'>;

function node(exprKind: Expr['exprKind']): Expr {
  return { $typeName: 'cel.expr.Expr', id: 0n, exprKind };
}

export function call(name: string, args: Expr[], target?: Expr): Expr {
  return node({ case: 'callExpr', value: { $typeName: 'cel.expr.Expr.Call', function: name, args, target } });
}

export function list(elements: Expr[]): Expr {
  return node({ case: 'listExpr', value: { $typeName: 'cel.expr.Expr.CreateList', elements, optionalIndices: [] } });
}

export function constant(value: string | number): Expr {
  const constantKind =
    typeof value === 'string' ? ({ case: 'stringValue', value } as const) : ({ case: 'doubleValue', value } as const);
  return node({ case: 'constExpr', value: { $typeName: 'cel.expr.Constant', constantKind } });
}

export function loop(value: Loop): Expr {
  return node({ case: 'comprehensionExpr', value });
}

/** Binds `name` to a value inside `body`. It is written as a loop over an empty list, with that name as accumulator. */
export function bind(name: string, value: Expr, body: Expr): Expr {
  return loop({
    $typeName: 'cel.expr.Expr.Comprehension',
    iterVar: '',
    iterVar2: '',
    iterRange: list([]),
    accuVar: name,
    accuInit: value,
    loopCondition: list([]),
    loopStep: list([]),
    result: body,
  });
}

export function nameOf(expr: Expr | undefined): string | undefined {
  return expr?.exprKind.case === 'identExpr' ? expr.exprKind.value.name : undefined;
}

/** The dotted name, such as `a.b.c`, if the expression is only a chain of fields. */
export function dottedNameOf(expr: Expr | undefined): string | undefined {
  if (expr?.exprKind.case !== 'selectExpr') return nameOf(expr);
  const { operand, field, testOnly } = expr.exprKind.value;
  const start = dottedNameOf(operand);
  return start && !testOnly ? `${start}.${field}` : undefined;
}

/** A copy of the node with each of its direct children replaced. */
export function mapChildren(expr: Expr, replace: (child: Expr) => Expr): Expr {
  const maybe = (child: Expr | undefined): Expr | undefined => child && replace(child);
  const kind = expr.exprKind;
  switch (kind.case) {
    case 'callExpr':
      return call(kind.value.function, kind.value.args.map(replace), maybe(kind.value.target));
    case 'listExpr':
      return list(kind.value.elements.map(replace));
    case 'selectExpr':
      return node({ case: kind.case, value: { ...kind.value, operand: maybe(kind.value.operand) } });
    case 'structExpr': {
      const entries = kind.value.entries.map(({ keyKind, value, ...entry }) => ({
        ...entry,
        keyKind: keyKind.case === 'mapKey' ? { case: keyKind.case, value: replace(keyKind.value) } : keyKind,
        value: maybe(value),
      }));
      return node({ case: kind.case, value: { ...kind.value, entries } });
    }
    case 'comprehensionExpr': {
      const copy = { ...kind.value };
      for (const part of ['iterRange', 'accuInit', 'loopCondition', 'loopStep', 'result'] as const) {
        copy[part] = maybe(copy[part]);
      }
      return loop(copy);
    }
    default:
      return expr;
  }
}
