import type { CelEnv } from '@bufbuild/cel';
import { OPTIONAL_MARK } from './mark-optionals.ts';
import {
  type Call,
  call,
  constant,
  dottedNameOf,
  type Expr,
  type Loop,
  list,
  loop,
  nameOf,
  type Select,
  type Struct,
} from './syntax-tree.ts';

/** The library evaluates these itself, so they are not among its functions. */
const CONTROL = new Set(['_&&_', '_||_', '_?_:_', '@not_strictly_false']);
export const TYPE_NAMES = new Set([
  'int',
  'uint',
  'double',
  'bool',
  'string',
  'bytes',
  'list',
  'map',
  'null_type',
  'type',
]);

/** The expression behind the `?` of `a[?k]`, `[?x]` or `{?k: v}`. */
export function behindMark(expr: Expr | undefined): Expr | undefined {
  const args = expr?.exprKind.case === 'callExpr' ? expr.exprKind.value.args : [];
  return nameOf(args[0]) === OPTIONAL_MARK ? args[2] : undefined;
}

/**
 * Turns a parsed rule into one that the library runs as Kubernetes would: field access, optional syntax and map literals
 * become calls of the functions in `library/access.ts`, and every loop pays for its turns.
 * It throws on a name that it does not know, so that no rule runs in part.
 */
export class Lowering {
  usesOldSelf = false;
  /** Operations met since the innermost loop began. */
  steps = 0;
  readonly #env: CelEnv;
  #variables: readonly string[] = [];

  constructor(env: CelEnv) {
    this.#env = env;
  }

  readonly lower = (expr: Expr): Expr => {
    const kind = expr.exprKind;
    if (kind.case === 'constExpr') return expr;
    this.steps++;
    switch (kind.case) {
      case 'identExpr':
        this.#checkName(kind.value.name);
        return expr;
      case 'selectExpr':
        return this.#isType(dottedNameOf(expr)) ? expr : this.#select(kind.value);
      case 'callExpr':
        return this.#call(kind.value);
      case 'listExpr':
        return this.#list(kind.value.elements);
      case 'structExpr':
        return this.#map(kind.value);
      case 'comprehensionExpr':
        return this.#loop(kind.value);
      default:
        return expr;
    }
  };

  #lowerPart(part: Expr | undefined): Expr {
    if (!part) throw new Error('it is incomplete');
    return this.lower(part);
  }

  #isType(name: string | undefined): boolean {
    return name !== undefined && (TYPE_NAMES.has(name) || this.#env.registry.getMessage(name) !== undefined);
  }

  #checkName(name: string): void {
    if (this.#variables.includes(name) || name === 'self' || this.#isType(name)) return;
    if (name !== 'oldSelf') throw new Error(`it uses the unknown name ${name}`);
    this.usesOldSelf = true;
  }

  #select({ operand, field, testOnly }: Select): Expr {
    const inner = operand?.exprKind.case === 'selectExpr' ? operand.exprKind.value : undefined;
    if (inner?.field === OPTIONAL_MARK)
      return call('__maybeField__', [this.#lowerPart(inner.operand), constant(field)]);
    return call(testOnly ? '__has__' : '__field__', [this.#lowerPart(operand), constant(field)]);
  }

  #call({ function: name, target, args }: Call): Expr {
    const [first, second] = args;
    if (name === '_[_]') {
      const key = behindMark(second);
      return call(key ? '__maybeIndex__' : '__index__', [this.#lowerPart(first), this.#lowerPart(key ?? second)]);
    }
    // The parser's `map` and `filter` add to their result one item at a time, which would copy it at every turn.
    if (name === '_+_' && nameOf(first) === '@result' && second?.exprKind.case === 'listExpr') {
      return call('__append__', args.map(this.lower));
    }
    const namespace = dottedNameOf(target);
    const qualified = `${namespace}.${name}`;
    if (this.#declares(qualified, false, args.length)) return call(qualified, args.map(this.lower));
    if (!CONTROL.has(name) && !this.#declares(name, target !== undefined, args.length)) {
      throw new Error(`it uses the unknown function ${name}`);
    }
    return call(name, args.map(this.lower), target && this.lower(target));
  }

  #declares(name: string, isMethod: boolean, arity: number): boolean {
    const overloads = [...(this.#env.funcs.find(name) ?? [])];
    return overloads.some((overload) => Boolean(overload.target) === isMethod && overload.arguments.length === arity);
  }

  #list(elements: readonly Expr[]): Expr {
    if (!elements.some(behindMark)) return list(elements.map(this.lower));
    const optionals = elements.map((element) => behindMark(element) ?? call('optional.of', [element]));
    return call('optional.unwrap', [list(optionals.map(this.lower))]);
  }

  #map({ messageName, entries }: Struct): Expr {
    if (messageName) throw new Error(`it builds a ${messageName}`);
    const parts = entries.map(({ keyKind, value }) => {
      const key = keyKind.case === 'mapKey' ? keyKind.value : undefined;
      const marked = behindMark(key);
      const held = this.#lowerPart(value);
      return call('__entry__', [this.#lowerPart(marked ?? key), marked ? held : call('optional.of', [held])]);
    });
    return call('__merge__', [list(parts)]);
  }

  #loop(written: Loop): Expr {
    const iterRange = this.#lowerPart(written.iterRange);
    const accuInit = this.#lowerPart(written.accuInit);
    const outer = this.#variables;
    this.#variables = [...outer, written.accuVar];
    const result = this.#lowerPart(written.result);

    const outerSteps = this.steps;
    this.steps = 0;
    this.#variables = [...this.#variables, written.iterVar];
    const loopStep = this.#lowerPart(written.loopStep);
    const loopCondition = call('__turn__', [this.#lowerPart(written.loopCondition), constant(this.steps)]);
    this.steps = outerSteps;
    this.#variables = outer;
    return loop({ ...written, iterRange, accuInit, loopCondition, loopStep, result });
  }
}
