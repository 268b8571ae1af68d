import { isBuiltIn } from './functions.ts';
import { lex, type Token } from './lex.ts';
import { readNumberLiteral, readString } from './read-literal.ts';
import {
  type Branch,
  type Command,
  type Dialect,
  type Pipeline,
  TemplateError,
  type TemplateNode,
  type Term,
} from './syntax.ts';

const MAX_DEPTH = 100;
/** These can neither be called nor have fields. */
const CONSTANTS: readonly Term['type'][] = ['literal', 'unsupported', 'dot', 'nil'];
const KEYWORDS = ['if', 'with', 'range', 'else', 'end', 'define', 'block', 'template', 'break', 'continue'];
const PLAIN: Dialect = {
  describeUnknown: (name) => `${name} is not a built-in function (a capture is written .${name})`,
};

/** Parses a Go text/template, or throws a `TemplateError` where Go's parser would refuse it. */
export function parse(source: string, dialect: Dialect = PLAIN): readonly TemplateNode[] {
  const parser = new Parser(lex(source, dialect.delimiters), dialect);
  try {
    return parser.document();
  } catch (error) {
    if (!(error instanceof TemplateError) || error.offset !== undefined) throw error;
    throw new TemplateError(error.message, error.failure, parser.offset);
  }
}

class Parser {
  private readonly tokens: readonly Token[];
  private readonly dialect: Dialect;
  private at = 0;
  private depth = 0;
  private loops = 0;
  private variables = ['$'];

  constructor(tokens: readonly Token[], dialect: Dialect) {
    this.tokens = tokens;
    this.dialect = dialect;
  }

  /** Of the last token read. */
  get offset(): number {
    return this.tokens[this.at - 1]?.offset ?? 0;
  }

  document(): TemplateNode[] {
    const nodes = this.list();
    const stray = this.peek() && this.peek(1);
    if (stray) throw new TemplateError(`{{ ${stray.text} }} belongs to no if, with or range`, 'invalid', stray.offset);
    return nodes;
  }

  private peek(ahead = 0): Token | undefined {
    const token = this.tokens[this.at + ahead];
    if (token?.type === 'error') throw new TemplateError(token.text, 'invalid', token.offset);
    return token;
  }

  private next(): Token {
    const token = this.peek();
    if (!token) throw new TemplateError('the text ends too early');
    this.at++;
    return token;
  }

  private take(text: string): boolean {
    const found = this.peek()?.text === text;
    if (found) this.at++;
    return found;
  }

  private expect(text: string): void {
    const token = this.next();
    if (token.text !== text) throw new TemplateError(`${token.text} stands where ${text} should be`);
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new TemplateError(`nesting deeper than ${MAX_DEPTH}`, 'unsupported');
    const result = read();
    this.depth--;
    return result;
  }

  /** Stops before `{{ else`, `{{ end` or the end of the text. */
  private list(): TemplateNode[] {
    const nodes: TemplateNode[] = [];
    for (let token = this.peek(); token; token = this.peek()) {
      if (token.type === 'open' && ['else', 'end'].includes(this.peek(1)?.text ?? '')) break;
      this.at++;
      nodes.push(token.type === 'text' ? { type: 'text', text: token.text } : this.action());
    }
    return nodes;
  }

  /** Reads up to and including the `{{` of the `else` or `end` that the keyword at `offset` needs. */
  private block(keyword: string, offset: number): TemplateNode[] {
    const nodes = this.list();
    if (!this.take('{{')) throw new TemplateError(`an {{ end }} is missing for ${keyword}`, 'invalid', offset);
    return nodes;
  }

  private action(): TemplateNode {
    const word = this.peek()?.text ?? '';
    if (!KEYWORDS.includes(word)) return { type: 'action', pipeline: this.pipeline('}}') };
    this.at++;
    if (word === 'if' || word === 'with' || word === 'range') return this.nested(() => this.branch(word));
    if (word !== 'break' && word !== 'continue') return this.named(word);
    if (!this.loops) throw new TemplateError(`{{ ${word} }} stands outside a range`);
    this.expect('}}');
    return { type: word };
  }

  private branch(type: Branch['type']): Branch {
    const { offset } = this;
    const declared = this.variables.length;
    const pipeline = this.pipeline('}}', type === 'range' ? 2 : 1);
    if (type === 'range') this.loops++;
    const body = this.block(type, offset);
    if (type === 'range') this.loops--;
    let otherwise: TemplateNode[] = [];
    if (!this.take('else')) this.end();
    else if (type !== 'range' && this.take(type)) otherwise = [this.nested(() => this.branch(type))];
    else {
      this.expect('}}');
      otherwise = this.block(type, offset);
      this.end();
    }
    this.variables.length = declared;
    return { type, pipeline, body, otherwise };
  }

  private end(): void {
    this.expect('end');
    this.expect('}}');
  }

  /** `define`, `block` and `template` are checked, and not rendered. */
  private named(word: string): TemplateNode {
    const { offset } = this;
    if (word === 'define' && this.depth > 0) throw new TemplateError('{{ define }} cannot stand inside another block');
    if (this.next().type !== 'string') throw new TemplateError(`${word} needs a name in quotes`);
    if (word === 'define') this.expect('}}');
    else if (word === 'block' || !this.take('}}')) this.pipeline('}}');
    if (word !== 'template') {
      const { variables, loops } = this;
      this.variables = ['$'];
      this.loops = 0;
      this.nested(() => this.block(word, offset));
      this.end();
      this.variables = variables;
      this.loops = loops;
    }
    return { type: 'unsupported', what: `{{ ${word} }}` };
  }

  private pipeline(closer: string, mostVariables = 1): Pipeline {
    const variables: string[] = [];
    let sign = ',';
    while (sign === ',' && this.peek()?.type === 'variable' && [':=', '=', ','].includes(this.peek(1)?.text ?? '')) {
      variables.push(this.next().text);
      sign = this.next().text;
    }
    if (variables.length > mostVariables) throw new TemplateError('too many variables are declared at once');
    if (variables.length && sign === ',') throw new TemplateError('a comma is out of place');
    this.variables.push(...variables);

    const commands: Command[] = [];
    while (!this.take(closer)) {
      const command = this.command();
      if (commands.length && CONSTANTS.includes(command[0].type)) {
        throw new TemplateError('only a function can follow a |');
      }
      commands.push(command);
    }
    if (!commands.length) throw new TemplateError(`a value is missing before ${closer}`);
    return { variables, assigns: sign === '=', commands };
  }

  private command(): Command {
    const terms: [Term, ...Term[]] = [this.operand()];
    for (let token = this.peek(); token && !this.take('|'); token = this.peek()) {
      if (token.type === 'close' || token.text === ')') break;
      if (!token.spaced) throw new TemplateError(`${token.text} is out of place`);
      terms.push(this.operand());
    }
    return terms;
  }

  private operand(): Term {
    let term = this.term();
    for (let length = 0; this.peek()?.type === 'field' && !this.peek()?.spaced; length++) {
      const { text } = this.next();
      if (text === '.' || CONSTANTS.includes(term.type)) throw new TemplateError('a dot is out of place');
      if (length > MAX_DEPTH) throw new TemplateError(`nesting deeper than ${MAX_DEPTH}`, 'unsupported');
      term = { type: 'field', of: term, name: text.slice(1) };
    }
    return term;
  }

  private term(): Term {
    const { type, text } = this.next();
    if (text === '.') return { type: 'dot' };
    if (text === 'nil') return { type: 'nil' };
    if (text === 'true' || text === 'false') return { type: 'literal', value: text === 'true' };
    if (text === '(') return { type: 'group', pipeline: this.nested(() => this.pipeline(')')) };
    if (type === 'field') return { type: 'field', of: { type: 'dot' }, name: text.slice(1) };
    if (type === 'string') return readString(text);
    if (type === 'number') return readNumberLiteral(text);
    if (type === 'character') return { type: 'unsupported', what: 'a character constant' };
    if (type === 'variable') {
      if (!this.variables.includes(text)) throw new TemplateError(`the variable ${text} is not declared`);
      return { type: 'variable', name: text };
    }
    if (type !== 'word' || KEYWORDS.includes(text)) throw new TemplateError(`${text} is out of place`);
    if (!isBuiltIn(text) && !this.dialect.functions?.has(text)) {
      throw new TemplateError(this.dialect.describeUnknown(text));
    }
    return { type: 'function', name: text };
  }
}
