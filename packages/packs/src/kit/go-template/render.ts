import { callBuiltIn, isTrue, show, sortedEntries } from './functions.ts';
import { parse } from './parse.ts';
import {
  type Branch,
  type Command,
  type Datum,
  type Failure,
  type Pipeline,
  TemplateError,
  type TemplateNode,
  type Term,
} from './syntax.ts';

export type Rendering = { readonly text: string } | { readonly failure: Failure; readonly reason: string };

/** Steps plus characters produced. Nested loops and doubled variables grow exponentially without it. */
const BUDGET = 1_000_000;
const MAX_ARGUMENTS = 1000;

/** Renders a Go text/template over a map of strings, as `text/template` does with its default options. */
export function render(source: string, data: ReadonlyMap<string, string>): Rendering {
  try {
    const renderer = new Renderer(data);
    renderer.list(parse(source), data);
    return { text: renderer.output };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    return { failure: error.failure, reason: error.message };
  }
}

type Jump = 'break' | 'continue' | undefined;

class Renderer {
  output = '';
  private spent = 0;
  private readonly variables: { readonly name: string; value: Datum }[];

  constructor(data: Datum) {
    this.variables = [{ name: '$', value: data }];
  }

  list(nodes: readonly TemplateNode[], dot: Datum): Jump {
    this.spend(undefined);
    for (const node of nodes) {
      const jump = this.node(node, dot);
      if (jump) return jump;
    }
    return undefined;
  }

  private spend<T extends Datum>(value: T): T {
    this.spent += 1 + (typeof value === 'string' ? value.length : 0);
    if (this.spent > BUDGET) throw new TemplateError('a template that does this much work', 'unsupported');
    return value;
  }

  private node(node: TemplateNode, dot: Datum): Jump {
    switch (node.type) {
      case 'text':
        this.output += this.spend(node.text);
        return undefined;
      case 'action': {
        const value = this.pipeline(node.pipeline, dot);
        if (!node.pipeline.variables.length) this.output += this.spend(show(value ?? '<no value>'));
        return undefined;
      }
      case 'break':
      case 'continue':
        return node.type;
      case 'unsupported':
        throw new TemplateError(node.what, 'unsupported');
      default:
        return this.scoped(() => this.branch(node, dot));
    }
  }

  private scoped(run: () => Jump): Jump {
    const declared = this.variables.length;
    const jump = run();
    this.variables.length = declared;
    return jump;
  }

  private branch({ type, pipeline, body, otherwise }: Branch, dot: Datum): Jump {
    const value = this.pipeline(pipeline, dot);
    if (type === 'range' && typeof value === 'number') throw new TemplateError('a range over a number', 'unsupported');
    if (type === 'range' && value !== undefined && typeof value !== 'object') {
      throw new TemplateError('range works only on the map of all captures');
    }
    if (!isTrue(value)) return this.list(otherwise, dot);
    if (type !== 'range' || typeof value !== 'object') return this.list(body, type === 'with' ? value : dot);
    for (const entry of sortedEntries(value)) {
      const offered = entry.slice(-pipeline.variables.length);
      for (const [i, name] of pipeline.variables.entries()) this.variable(name).value = offered[i];
      if (this.scoped(() => this.list(body, entry[1])) === 'break') break;
    }
    return undefined;
  }

  private variable(name: string): { value: Datum } {
    const variable = this.variables.findLast((candidate) => candidate.name === name);
    if (!variable) throw new TemplateError(`the variable ${name} is not declared`);
    return variable;
  }

  private pipeline({ variables, assigns, commands }: Pipeline, dot: Datum): Datum {
    let piped: Datum[] = [];
    for (const command of commands) piped = [this.command(command, dot, piped)];
    const [value] = piped;
    for (const name of variables) {
      if (assigns) this.variable(name).value = value;
      else this.variables.push({ name, value });
    }
    return value;
  }

  private command([head, ...rest]: Command, dot: Datum, piped: readonly Datum[]): Datum {
    if (rest.length > MAX_ARGUMENTS) throw new TemplateError('a call with this many values', 'unsupported');
    const thunks = [...rest.map((term) => () => this.spend(this.term(term, dot))), ...piped.map((v) => () => v)];
    if (head.type === 'function') return this.spend(callBuiltIn(head.name, thunks));
    if (head.type === 'nil') throw new TemplateError('nil cannot stand alone');
    // A field of a missing value is missing too, whatever follows it.
    if (head.type === 'field' && thunks.length && this.term(head.of, dot) === undefined) return undefined;
    if (thunks.length) throw new TemplateError('only a function takes arguments; put each value in its own {{ }}');
    return this.spend(this.term(head, dot));
  }

  private term(term: Term, dot: Datum): Datum {
    switch (term.type) {
      case 'dot':
        return dot;
      case 'nil':
        return undefined;
      case 'literal':
        return term.value;
      case 'variable':
        return this.variable(term.name).value;
      case 'function':
        return callBuiltIn(term.name, []);
      case 'group':
        return this.pipeline(term.pipeline, dot);
      case 'unsupported':
        throw new TemplateError(term.what, 'unsupported');
      case 'field': {
        const holder = this.term(term.of, dot);
        if (holder === undefined || typeof holder === 'object') return holder?.get(term.name);
        throw new TemplateError(`.${term.name} is looked up in a plain value, which has no fields`);
      }
    }
  }
}
