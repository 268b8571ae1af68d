import { isBlank, tokenize } from '../../rule-syntax/tokenize.ts';

/** A rule's syntax. An operator, a function and a method are all calls; a method's receiver is its first argument. */
export type Term =
  | { readonly kind: 'atom'; readonly text: string }
  | { readonly kind: 'field'; readonly of: Term; readonly name: string; readonly optional: boolean }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Term[] };

const PRECEDENCE = [['||'], ['&&'], ['==', '!=', '<', '<=', '>', '>=', 'in'], ['+', '-'], ['*', '/', '%']];
/** Bounds the depth of the tree, and the work of judging it. */
const MAX_TOKENS = 4000;

const call = (name: string, ...args: Term[]): Term => ({ kind: 'call', name, args });

class Reader {
  readonly #tokens: readonly string[];
  #at = 0;

  constructor(tokens: readonly string[]) {
    this.#tokens = tokens;
  }

  whole(): Term {
    const term = this.#expression();
    if (this.#at < this.#tokens.length) throw new SyntaxError('expected the end');
    return term;
  }

  #take(...wanted: string[]): string | undefined {
    return wanted.includes(this.#tokens[this.#at] ?? '') ? this.#tokens[this.#at++] : undefined;
  }

  #expect(token: string): void {
    if (!this.#take(token)) throw new SyntaxError(`expected ${token}`);
  }

  #word(): string {
    const token = this.#tokens[this.#at++] ?? '';
    if (!/^[\w'"]/.test(token)) throw new SyntaxError('expected a name or a literal');
    return token;
  }

  #expression(): Term {
    const condition = this.#binary(0);
    if (!this.#take('?')) return condition;
    const then = this.#binary(0);
    this.#expect(':');
    return call('?:', condition, then, this.#expression());
  }

  #binary(level: number): Term {
    const operators = PRECEDENCE[level];
    if (!operators) return this.#unary();
    let left = this.#binary(level + 1);
    for (let operator = this.#take(...operators); operator; operator = this.#take(...operators)) {
      left = call(operator, left, this.#binary(level + 1));
    }
    return left;
  }

  #unary(): Term {
    const operator = this.#take('!', '-');
    if (operator) return call(operator === '!' ? '!' : 'negate', this.#unary());
    let term = this.#primary();
    for (let step = this.#take('.', '['); step; step = this.#take('.', '[')) {
      const optional = this.#take('?') !== undefined;
      term = step === '[' ? call('index', term, ...this.#until(']')) : this.#member(term, optional);
    }
    return term;
  }

  #member(of: Term, optional: boolean): Term {
    const name = this.#word();
    return this.#take('(') ? call(name, of, ...this.#until(')')) : { kind: 'field', of, name, optional };
  }

  #primary(): Term {
    if (this.#take('[')) return call('[]', ...this.#until(']'));
    if (this.#take('(')) {
      const inner = this.#expression();
      this.#expect(')');
      return inner;
    }
    const text = this.#word();
    return this.#take('(') ? call(text, ...this.#until(')')) : { kind: 'atom', text };
  }

  #until(closer: string): Term[] {
    const terms: Term[] = [];
    while (!this.#take(closer)) {
      terms.push(this.#expression());
      if (this.#tokens[this.#at] !== closer) this.#expect(',');
    }
    return terms;
  }
}

/**
 * Reads the part of CEL that rules about presence are written in, so that the form need not load the CEL library.
 * Undefined for any other rule, and for a transition rule, which says nothing of a new object.
 */
export function readRule(rule: string): Term | undefined {
  const tokens = tokenize(rule).filter((token) => !isBlank(token));
  if (tokens.length > MAX_TOKENS || tokens.includes('oldSelf')) return undefined;
  try {
    return new Reader(tokens).whole();
  } catch {
    return undefined;
  }
}
