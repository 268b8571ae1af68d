import { memoizeByText } from '../../memoize.ts';
import { isBlank, tokenize } from '../../rule-syntax/tokenize.ts';
import { unescapeName } from '../../rule-syntax/unescape-name.ts';
import { parseGoDuration } from '../../syntax/parse-duration.ts';
import { closest, quote } from '../../wording.ts';
import { parseExpression } from '../compile/compile-expression.ts';
import { expandMacros } from '../compile/expand-macros.ts';
import { behindMark, TYPE_NAMES } from '../compile/lower.ts';
import { OPTIONAL_MARK } from '../compile/mark-optionals.ts';
import {
  type Call,
  dottedNameOf,
  type Expr,
  type Loop,
  nameOf,
  type Select,
  type Struct,
} from '../compile/syntax-tree.ts';
import {
  CompileError,
  describe,
  differ,
  either,
  heldBy,
  listOf,
  NOTHING,
  optionalOf,
  type Scalar,
  type Type,
  typeOfSchema,
  UNKNOWN,
} from './type.ts';
import { isFunction, typeOfCall } from './type-of-call.ts';

type Scope = ReadonlyMap<string, Type>;

interface Verdict {
  /** Why the server certainly refuses the expression. It completes "does not compile:". */
  readonly problem?: string;
  /** The regular expressions that it spells out, which the server compiles with it. */
  readonly patterns: readonly string[];
  /** Undefined where the expression could not be followed to its end. */
  readonly usesOldSelf?: boolean;
}

/** The first words of the names of types, beyond the standard ones. */
const TYPE_PREFIXES = ['google', 'kubernetes', 'net', 'optional_type', 'dyn'];
const CONSTANTS = new Map<string | undefined, Scalar | 'null'>([
  ['nullValue', 'null'],
  ['boolValue', 'bool'],
  ['int64Value', 'int'],
  ['uint64Value', 'uint'],
  ['doubleValue', 'double'],
  ['stringValue', 'string'],
  ['bytesValue', 'bytes'],
]);

/** CEL that the server reads and Formwork's parser does not: quoted names, spaced signs, and names such as `trueish`. */
function isBeyondParser(expression: string): boolean {
  const tokens = tokenize(expression).filter((token) => !isBlank(token));
  return tokens.some(
    (token, i) =>
      /^(`|(true|false|null)\w|[rR][bB]['"]|0X)/.test(token) || (/^[!-]$/.test(token) && tokens[i + 1] === token),
  );
}

function syntaxProblem(expression: string, { message }: Error): string {
  const tokens = tokenize(expression);
  if (tokens.includes('=')) return 'write == to compare.';
  if (tokens.includes('"') || tokens.includes("'")) return 'a quote is not closed.';
  const count = (...marks: string[]): number => tokens.filter((token) => marks.includes(token)).length;
  if (count('(', '[', '{') !== count(')', ']', '}')) return 'its brackets do not match.';
  // The parser names the last place from which it could not go on.
  const [, line, column, reason] = /:(\d+):(\d+): (reserved)?/.exec(message) ?? [];
  const rest = expression
    .split('\n')
    [Number(line) - 1]?.slice(Number(column) - 1)
    .trim();
  if (reason) return 'it uses a reserved word as a name. For a field, write it as in self.__in__.';
  return `its syntax is wrong${rest ? ` from ${quote(rest)} on` : ''}.`;
}

/** A text says what is wrong, and is empty where that is not certain. */
const read = memoizeByText((expression): Expr | string => {
  try {
    return expandMacros(parseExpression(expression));
  } catch (error) {
    const { cause, message } = error as Error;
    if (error instanceof RangeError || cause instanceof RangeError || isBeyondParser(expression)) return '';
    return cause instanceof Error ? syntaxProblem(expression, cause) : `${message}.`;
  }
});

function typeOfField(holder: Type, written: string): Type {
  if (holder.kind === 'unknown') return UNKNOWN;
  if (holder.kind === 'map') return holder.value;
  if (holder.kind !== 'object')
    throw new CompileError(`it reads the field ${written} of ${describe(holder)}, which has none.`);
  const name = unescapeName(written);
  const field = Object.hasOwn(holder.fields, name) ? holder.fields[name] : undefined;
  const type = field && typeOfSchema(field);
  if (type) return type;
  if (field) throw new CompileError(`${name} has no type, so a rule cannot read it.`);
  const meant = closest(name, Object.keys(holder.fields))?.replaceAll('-', '__dash__');
  throw new CompileError(`the schema has no field ${name} there.${meant ? ` Did you mean ${meant}?` : ''}`);
}

/** A format takes values of any types, and the expansion of `sortBy` pairs a key with its item. */
const TAKE_MIXED_LISTS = ['format', '__sortByKeys__'];

/** The server reads the text of a duration when it compiles the rule. */
function checkDuration(text: string): void {
  if (parseGoDuration(text) !== undefined) return;
  throw new CompileError(`${quote(text)} is no duration. Its units are h, m, s, ms, us and ns.`);
}

function rangeOf(type: Type): { readonly key: Type; readonly value: Type } {
  if (type.kind === 'unknown') return { key: UNKNOWN, value: UNKNOWN };
  if ('value' in type) return type;
  throw new CompileError(`it loops over ${describe(type)}, which is no list or map.`);
}

/** Works out an expression's type where that is certain, and throws a `CompileError` at a certain mistake. */
class TypeChecker {
  usesOldSelf = false;
  readonly patterns: string[] = [];
  #mayMix = false;

  typeOf(expr: Expr | undefined, scope: Scope): Type {
    const kind = expr?.exprKind;
    switch (kind?.case) {
      case 'constExpr':
        return { kind: CONSTANTS.get(kind.value.constantKind.case) ?? 'unknown' };
      case 'identExpr':
        return this.#name(kind.value.name, scope);
      case 'selectExpr':
        return this.#select(kind.value, scope);
      case 'callExpr':
        return this.#call(kind.value, scope);
      case 'listExpr':
        return listOf(this.#shared(kind.value.elements.map((item) => this.#entry(item, behindMark(item), scope))));
      case 'structExpr':
        return kind.value.messageName ? UNKNOWN : this.#map(kind.value, scope);
      case 'comprehensionExpr':
        return this.#loop(kind.value, scope);
      default:
        return UNKNOWN;
    }
  }

  /** An entry behind a `?` is an optional, and stands for what it holds. */
  #entry(plain: Expr | undefined, marked: Expr | undefined, scope: Scope): Type {
    return marked ? heldBy(this.typeOf(marked, scope)) : this.typeOf(plain, scope);
  }

  #shared(types: readonly Type[]): Type {
    const [first = NOTHING] = types;
    const other = types.find((type) => differ(first, type));
    if (!other) return types.reduce(either, NOTHING);
    if (this.#mayMix) return UNKNOWN;
    throw new CompileError(`a list or map mixes ${describe(first)} and ${describe(other)}.`);
  }

  #map({ entries }: Struct, scope: Scope): Type {
    const pairs = entries.map(({ keyKind, value }) => {
      const key = keyKind.case === 'mapKey' ? keyKind.value : undefined;
      const marked = behindMark(key);
      return { key: this.typeOf(marked ?? key, scope), value: this.#entry(value, marked && value, scope) };
    });
    const shared = (part: 'key' | 'value'): Type => this.#shared(pairs.map((pair) => pair[part]));
    return { kind: 'map', key: shared('key'), value: shared('value') };
  }

  #name(written: string, scope: Scope): Type {
    const name = written.replace(/^\./, '');
    if (name === 'oldSelf') this.usesOldSelf = true;
    const type = scope.get(name);
    if (type || name === OPTIONAL_MARK || TYPE_PREFIXES.includes(name)) return type ?? UNKNOWN;
    if (TYPE_NAMES.has(name)) return { kind: 'type' };
    const self = scope.get('self');
    const isField = self?.kind === 'object' && Object.hasOwn(self.fields, name);
    const meant = isField ? `self.${name}` : closest(name, [...scope.keys()]);
    throw new CompileError(
      `${name} is not defined. ${meant ? `Did you mean ${meant}?` : 'Start from self, or put a text in quotes.'}`,
    );
  }

  #select({ operand, field, testOnly }: Select, scope: Scope): Type {
    const inner = operand?.exprKind.case === 'selectExpr' ? operand.exprKind.value : undefined;
    const isOptional = inner?.field === OPTIONAL_MARK;
    const holder = this.typeOf(isOptional ? inner.operand : operand, scope);
    const type = typeOfField(heldBy(holder), field);
    if (testOnly) return { kind: 'bool' };
    return isOptional || holder.kind === 'optional' ? optionalOf(type) : type;
  }

  #call({ function: name, target, args }: Call, scope: Scope): Type {
    const qualified = target && `${dottedNameOf(target)}.${name}`;
    const isQualified = qualified !== undefined && isFunction(qualified);
    const receiver = target && !isQualified ? this.typeOf(target, scope) : undefined;
    // A macro that is left over was written wrongly, which says more than its undefined variable would.
    if (!isQualified && /^\w+$/.test(name) && !isFunction(name)) return typeOfCall(name, receiver, []);
    const first = args[0]?.exprKind.case === 'constExpr' ? args[0].exprKind.value.constantKind : undefined;
    if (target && /^(matches|find|findAll)$/.test(name) && first?.case === 'stringValue')
      this.patterns.push(first.value);
    if (name === 'duration' && first?.case === 'stringValue') checkDuration(first.value);
    if (name === '_[_]') return this.#index(args, scope);

    const outer = this.#mayMix;
    this.#mayMix ||= TAKE_MIXED_LISTS.includes(name);
    const types = args.map((arg) => this.typeOf(arg, scope));
    this.#mayMix = outer;
    // A loop with two variables runs over pairs, and each pair has the type of the whole.
    if (name === '__pairs__') return listOf(types[0] ?? UNKNOWN);
    return typeOfCall(isQualified ? qualified : name, receiver, types);
  }

  #index([holder, key]: readonly Expr[], scope: Scope): Type {
    const type = this.typeOf(holder, scope);
    if (nameOf(holder) === '__pair__' && key?.exprKind.case === 'constExpr') {
      return rangeOf(type)[key.exprKind.value.constantKind.value === 0n ? 'key' : 'value'];
    }
    const marked = behindMark(key);
    const operand = marked ? optionalOf(heldBy(type)) : type;
    return typeOfCall('_[_]', undefined, [operand, this.typeOf(marked ?? key, scope)]);
  }

  #loop({ iterRange, iterVar, accuVar, accuInit, loopStep, result }: Loop, scope: Scope): Type {
    const range = this.typeOf(iterRange, scope);
    const item = rangeOf(range)[range.kind === 'list' ? 'value' : 'key'];
    const start = this.typeOf(accuInit, scope);
    const outer = new Map(scope).set(accuVar, start);
    // A loop with no variable only names a value.
    if (iterVar) outer.set(accuVar, either(start, this.typeOf(loopStep, new Map(outer).set(iterVar, item))));
    return this.typeOf(result, outer);
  }
}

/** A part of the server's type check: it finds no fault that the server would not, and passes some that it would. */
export function checkTypes(expression: string, variables: Scope, result: Scalar): Verdict {
  const expr = read(expression);
  if (typeof expr === 'string') return { problem: expr, patterns: [] };
  const checker = new TypeChecker();
  try {
    const type = checker.typeOf(expr, variables);
    if (differ(type, { kind: result })) throw new CompileError(`it gives ${describe(type)}, and must give ${result}.`);
    return { patterns: checker.patterns, usesOldSelf: checker.usesOldSelf };
  } catch (error) {
    if (error instanceof RangeError) return { patterns: [] };
    if (error instanceof CompileError) return { problem: error.message, patterns: [] };
    throw error;
  }
}
